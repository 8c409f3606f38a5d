//! Seeded random games of the seven other games, ply by ply beside shakmaty.

use std::collections::BTreeSet;

use arbiter_oracles::{data, other_games, random_game};
use arbiter_rules::{
    AnyRules, Bitboard, Budget, Color, DrawPolicy, Event, Game, MateTest, Outcome, Position, Reason, games::Horde,
};
use shakmaty::{
    CastlingMode::Standard, EnPassantMode, Position as _, fen::Fen, san::SanPlus, uci::UciMove,
    variant::VariantPosition,
};

/// shakmaty writes pockets as a ninth rank or in another order, so FENs are compared as it reads them.
fn assert_same_position(ours: &Position<AnyRules>, theirs: &VariantPosition) {
    let read = ours.to_string().parse::<Fen>().unwrap();
    assert_eq!(read.to_string(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
    assert_eq!(Position::read_fen(&read.to_string(), ours.rules().at_start()).unwrap().strict().as_ref(), Ok(ours));
}

fn wins_on_time(position: Position<AnyRules>, side: Color) -> bool {
    let mut game = Game::new(position, DrawPolicy::ClaimsOnly);
    game.adjudicate(Event::Timeout(!side), MateTest::Fide, Budget::default()).unwrap().outcome == Outcome::Win(side)
}

#[test]
fn moves_san_fen_and_endings_agree_with_shakmaty() {
    let mut random = fastrand::Rng::with_seed(2027);
    let mut endings = BTreeSet::new();
    for (rules, variant) in other_games() {
        for _ in 0..40 {
            let mut theirs = VariantPosition::new(variant);
            let mut game = Game::new(Position::start(rules), DrawPolicy::ClaimsOnly);
            for (position, played) in random_game(&mut random, *game.position(), 250) {
                let mut ours = BTreeSet::new();
                position.legal_moves().for_each_notated(|each| {
                    ours.insert((each.played.to_string(), each.san.to_string()));
                });
                let notate = |each| {
                    let san = SanPlus::from_move(theirs.clone(), each);
                    (UciMove::from_move(each, Standard).to_string(), san.to_string())
                };
                assert_eq!(ours, theirs.legal_moves().into_iter().map(notate).collect(), "{position:?}");
                assert_eq!(position.legal_moves().count() as usize, ours.len(), "{position:?}");
                for text in [played.uci(), position.notate(played).san] {
                    let reading = position.read_move_in(text.as_str(), Default::default()).unwrap();
                    assert_eq!(reading.strict(), Ok(played), "{text} in {position:?}");
                }

                game.play(played);
                theirs.play_unchecked(played.to_string().parse::<UciMove>().unwrap().to_move(&theirs).unwrap());
                assert_same_position(game.position(), &theirs);
                let outcome = match game.state().outcome() {
                    Outcome::Ongoing => "*",
                    Outcome::Draw => "1/2-1/2",
                    Outcome::Win(Color::White) => "1-0",
                    Outcome::Win(Color::Black) => "0-1",
                };
                assert_eq!(outcome, theirs.outcome().to_string(), "{:?}", game.position());
                endings.extend(game.ending().map(|ending| ending.name()));
                for (side, their_side) in Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black]) {
                    let can_win = !theirs.has_insufficient_material(their_side);
                    assert!(outcome != "*" || wins_on_time(*game.position(), side) == can_win, "{:?}", game.position());
                }
            }
        }
    }
    let own = ["KING_EXPLODED", "ALL_PIECES_LOST", "NO_MOVES_LEFT", "KING_OF_THE_HILL", "THREE_CHECKS"];
    assert!(own.iter().chain(&["RACE_WON", "CHECKMATE"]).all(|name| endings.contains(name)), "{endings:?}");
}

#[test]
fn every_refused_move_has_a_cause_that_fits_its_piece() {
    let mut random = fastrand::Rng::with_seed(7);
    for (rules, _) in other_games() {
        for (position, _) in random_game(&mut random, Position::start(rules), 120).into_iter().step_by(2) {
            for from in position.board().side(position.turn()) {
                for to in Bitboard::FULL {
                    match position.read_move(&format!("{from}{to}")) {
                        Ok(played) => assert!(position.is_legal(played)),
                        Err(error) if error.reason() == Reason::PromotionRequired => {}
                        Err(error) => {
                            assert_eq!(error.reason(), Reason::IllegalMove, "{from}{to} in {position:?}");
                            assert!(!error.to_string().contains("has no"), "{from}{to} in {position:?}: {error}");
                        }
                    }
                }
            }
        }
    }
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn the_horde_wins_on_time_just_where_lichess_says_that_it_can_mate() {
    let mut checked = 0;
    for line in std::fs::read_to_string(data("variants/horde_insufficient_material.csv")).unwrap().lines() {
        let [fen, is_insufficient, ..] = line.split(',').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = Position::read_fen(fen, AnyRules::from(Horde)).expect(line).value;
        assert_eq!(position.can_win(Color::White), is_insufficient == "false", "{line}");
        checked += 1;
    }
    assert!(checked > 10_000);
}
