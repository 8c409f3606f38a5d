//! The games that are not orthodox chess, under the tags that sites and programs give them.

use arbiter_rules::{
    AnyRules, Cause, DrawPolicy, Game, Position,
    pgn::{AnyRecord, Line, Options, Reader, Record, Score},
};
use fastrand::Rng;

#[track_caller]
fn read(text: &str) -> Record<'_, AnyRules> {
    let options = Options { strict: true, ..Options::default() }.with_variant(AnyRules::default());
    match Reader::new(text, options).next() {
        Some(AnyRecord::Other(record)) => record,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn each_game_has_the_names_of_lichess_chess_com_and_python_chess() {
    let names = [
        &["Crazyhouse", "Crazy House", "House", "ZH"][..],
        &["Atomic", "Atom", "Atomic chess"],
        &["Antichess", "Anti chess", "Anti"],
        &["Horde", "Horde chess"],
        &["King of the Hill", "KOTH", "kingOfTheHill"],
        &["Three-check", "3-check", "Three check chess", "threeCheck", "3check"],
        &["Racing Kings", "racingKings", "Racing", "Race"],
    ];
    for (names, rules) in names.into_iter().zip(&AnyRules::ALL[3..]) {
        for name in names {
            let text = format!("[Variant \"{name}\"]\n\n*");
            let score = read(&text).score;
            assert_eq!(score.start, Position::start(*rules));
            assert!(score.write().unwrap().ends_with(&format!("[Result \"*\"]\n[Variant \"{}\"]\n\n*\n\n", names[0])));
        }
    }
}

#[test]
fn a_game_with_other_rules_is_refused_by_name() {
    for (tags, named) in [
        ("[Variant \"Suicide\"]", "Suicide"),
        ("[Variant \"Giveaway\"]", "Giveaway"),
        ("[Variant \"losers\"]", "losers"),
        ("[Variant \"Bughouse\"]", "Bughouse"),
        ("[Variant \"Atomic\"][Site \"ICC\"]", "ICC"),
        ("[Site \"https://www.chess.com/variants/atomic\"][Variant \"Atomic\"]", "chess.com"),
        ("[Variant \"Horde\"][StartFen4 \"2PC\"]", "Horde"),
    ] {
        let text = format!("{tags} 1. e3 *");
        let fault = match Reader::new(&text, Options::default().with_variant(AnyRules::default())).next().unwrap() {
            AnyRecord::Orthodox(record) => record.fault.map(|fault| fault.error),
            AnyRecord::Other(record) => record.fault.map(|fault| fault.error),
        };
        assert!(
            fault.is_some_and(|error| error.cause == Cause::UnsupportedVariant && error.to_string().contains(named)),
            "{tags}"
        );
    }
    assert_eq!(read("[Site \"Chess.com\"][Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *").fault, None);
    assert_eq!(read("[Site \"FICS freechess.org\"][Variant \"atomic\"] 1. e4 *").fault, None);
}

#[test]
fn random_games_come_back_through_pgn() {
    let mut random = Rng::with_seed(1);
    for &rules in &AnyRules::ALL[3..] {
        let mut ended = 0;
        for round in 0..30 {
            let (mut game, mut main_line) = (Game::new(Position::start(rules), DrawPolicy::Fide), Line::default());
            let mut start = *game.position();
            for ply in 0..300 {
                // Some games start in the middle, with pockets, promoted pieces or checks in their FEN.
                if ply == 30 && round % 3 == 0 {
                    (start, main_line) = (*game.position(), Line::default());
                    game = Game::new(start, DrawPolicy::Fide);
                }
                let moves = game.position().legal_moves().to_vec();
                let Some(played) = random.choice(moves).filter(|_| game.ending().is_none()) else { break };
                game.play(played);
                main_line.plies.push(played.into());
            }
            ended += usize::from(game.ending().is_some());
            let score =
                Score { tags: Vec::new(), start, main_line, result: game.state().outcome(), irregular_result: None };
            let written = score.write().unwrap();
            let record = read(&written);
            assert_eq!((record.fault, record.remarks), (None, vec![]), "{written}");
            assert_eq!(Score { tags: Vec::new(), ..record.score }, score, "{written}");
            assert_eq!(record.game.unwrap().state(), game.state(), "{written}");
        }
        assert!(ended > 0, "no game of {rules:?} came to its end");
    }
}
