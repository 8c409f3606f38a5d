//! What must hold of every position, tried on seeded random games.

use arbiter_oracles::{random_game, random_start};
use arbiter_rules::{Bitboard, Board, DrawPolicy, Game, Language, Move, Position, Reason, Variant};
use fastrand::Rng;

fn positions(seed: u64, games: usize) -> Vec<(Position, Move)> {
    let mut random = Rng::with_seed(seed);
    let mut game = |_| {
        let start = random_start(&mut random);
        random_game(&mut random, start, 200)
    };
    (0..games).flat_map(&mut game).collect()
}

#[test]
fn what_is_written_reads_back_with_no_repair() {
    let languages: Vec<Language> = Language::all().collect();
    assert!(languages.len() >= 20);
    for (index, (position, _)) in positions(1, 40).into_iter().enumerate() {
        assert_eq!(Position::read_fen(position.fen().as_str(), position.variant()).unwrap().strict(), Ok(position));
        let language = languages[index % languages.len()];
        position.legal_moves().for_each_notated(|each| {
            assert_eq!(position.notate(each.played), each);
            for text in [each.played.to_string(), language.localize(each.san)] {
                let read = position.read_move_in(&text, language).and_then(|reading| reading.strict());
                assert_eq!(read, Ok(each.played), "{text} in {language} at {position}");
            }
        });
    }
}

#[test]
fn changing_the_case_of_a_move_never_makes_it_another_move() {
    for (position, played) in positions(2, 60) {
        let san = position.notate(played).san.to_string();
        for text in [san.to_uppercase(), played.to_string().to_uppercase()] {
            match position.read_move(&text) {
                Ok(read) => assert_eq!(read, played, "{text} at {position}"),
                Err(error) => assert!(error.candidates.contains(&played), "{text} at {position}: {error}"),
            }
        }
    }
}

#[test]
fn exactly_the_listed_moves_are_accepted_and_every_other_has_a_cause() {
    for (position, _) in positions(3, 20).into_iter().step_by(23) {
        let mut accepted = Vec::new();
        for (from, to) in
            Bitboard::FULL.into_iter().flat_map(|from| Bitboard::FULL.into_iter().map(move |to| (from, to)))
        {
            match position.read_move(&format!("{from}{to}")) {
                Ok(played) => accepted.push(played),
                Err(error) if error.reason() == Reason::PromotionRequired => accepted.extend(&error.candidates),
                Err(error) => {
                    assert_eq!(error.reason(), Reason::IllegalMove, "{from}{to} at {position}");
                    assert!(
                        error.squares[0].0 == from || error.message.to_string().contains("castle"),
                        "{from}{to}: {error:?}"
                    );
                    assert!(!error.message.to_string().contains("has no"), "{from}{to} at {position}: {error}");
                }
            }
        }
        let listed = position.legal_moves().to_vec();
        assert!(accepted.iter().all(|each| listed.contains(each)), "{position}");
        assert!(listed.iter().all(|each| accepted.contains(each)), "{position}");
    }
}

#[test]
fn no_position_of_a_game_is_remarked_on_as_impossible() {
    for (position, _) in positions(4, 60) {
        let remarks = position.remarks();
        let impossible = |name: &str| name.starts_with("IMPOSSIBLE") || name.starts_with("TOO_MANY");
        assert!(!remarks.iter().any(|remark| impossible(remark.code.into())), "{position}: {remarks:?}");
    }
}

#[test]
fn a_game_resumed_at_every_ply_has_the_state_of_one_played_whole() {
    let mut random = Rng::with_seed(5);
    let mut claims = 0;
    for round in 0..60 {
        let policy = [DrawPolicy::Fide, DrawPolicy::Automatic, DrawPolicy::ClaimsOnly][round % 3];
        let mut whole = Game::new(random_start(&mut random), policy);
        let (mut resumed, mut played) = (whole.clone(), Vec::<Move>::new());
        while played.len() < 250 && whole.require_in_play().is_ok() {
            // Moves are often taken back, so that positions repeat.
            let legal = whole.position().legal_moves().to_vec();
            let last = played.len().checked_sub(2).map(|index| played[index]);
            let back =
                legal.iter().find(|each| last.is_some_and(|last| (each.from(), each.to()) == (last.to(), last.from())));
            let next = *back.filter(|_| random.u8(..3) > 0).or(random.choice(&legal)).unwrap();
            whole.play(next);
            played.push(next);

            let (start, moves) = resumed.resume();
            let mut again =
                Game::from_reading(&Position::read_fen(start.fen().as_str(), start.variant()).unwrap(), policy);
            for each in moves.chain([next]) {
                again.play(again.read_move(each.uci().as_str(), Language::ENGLISH).unwrap().value);
            }
            resumed = again;
            assert_eq!((resumed.position(), resumed.state()), (whole.position(), whole.state()));
            claims += whole.state().draw_claims.len();
        }
    }
    assert!(claims > 100, "only {claims} claims arose");
}

#[test]
fn arbitrary_text_is_refused_or_read_as_something_legal() {
    let mut random = Rng::with_seed(6);
    let alphabet: Vec<char> = "abcdefgh12345678KQRBNPkqrbnpwxO0-=+#/ _;.:()!?\"♘–Кр\u{feff}\0é9".chars().collect();
    let mut mangle = |text: String| {
        let mut characters: Vec<char> = text.chars().collect();
        for _ in 0..random.u8(1..4) {
            let at = random.usize(..=characters.len());
            let new = if random.u8(..20) == 0 { random.char(..) } else { *random.choice(&alphabet).unwrap() };
            characters.splice(at..characters.len().min(at + random.usize(..3)), random.bool().then_some(new));
        }
        String::from_iter(characters)
    };
    let languages: Vec<Language> = Language::all().collect();
    let mut read = [0, 0];
    for (index, (position, played)) in positions(7, 200).into_iter().enumerate() {
        let (text, variant) =
            (mangle(position.to_string()), [Variant::Standard, Variant::Chess960, Variant::Practice][index % 3]);
        if let Ok(reading) = Position::read_fen(&text, variant) {
            assert_eq!(text.parse::<Board>().as_ref(), Ok(reading.value.board()));
            assert_eq!(
                Position::read_fen(reading.value.fen().as_str(), variant).unwrap().strict(),
                Ok(reading.value),
                "{text}"
            );
            assert_eq!(reading.value.perft(1), reading.value.legal_moves().to_vec().len() as u64);
            read[0] += 1;
        }
        let text = mangle(if index % 2 == 0 { position.notate(played).san } else { played.uci() }.to_string());
        if let Ok(reading) = position.read_move_in(&text, languages[index % languages.len()]) {
            assert!(position.legal_moves().to_vec().contains(&reading.value), "{text} at {position}");
            read[1] += 1;
        }
    }
    assert!(read.iter().all(|&count| count > 1000), "{read:?}");
}
