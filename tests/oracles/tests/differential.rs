//! Seeded random games of both variants, ply by ply beside shakmaty.

use std::collections::BTreeSet;

use arbiter_oracles::{random_game, random_start};
use arbiter_rules::{DrawPolicy, Ending, Game, Variant};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus, uci::UciMove};

#[test]
fn moves_san_fen_and_endings_agree_with_shakmaty() {
    let mut random = fastrand::Rng::with_seed(2027);
    let mut endings = BTreeSet::new();
    for _ in 0..150 {
        let start = random_start(&mut random);
        let mode = CastlingMode::from_chess960(start.variant() == Variant::Chess960);
        let mut theirs: Chess = start.to_string().parse::<Fen>().unwrap().into_position(mode).unwrap();
        let mut game = Game::new(start, DrawPolicy::ClaimsOnly);
        for (position, played) in random_game(&mut random, start, 400) {
            let mut ours = BTreeSet::new();
            position.legal_moves().for_each_notated(|each| {
                ours.insert((each.played.to_string(), each.san.to_string()));
            });
            let notate = |each| {
                (UciMove::from_move(each, mode).to_string(), SanPlus::from_move(theirs.clone(), each).to_string())
            };
            assert_eq!(ours, theirs.legal_moves().into_iter().map(notate).collect(), "{position}");
            assert_eq!(position.legal_moves().count() as usize, ours.len(), "{position}");

            game.play(played);
            theirs.play_unchecked(played.to_string().parse::<UciMove>().unwrap().to_move(&theirs).unwrap());
            let fen = Fen::from_position(&theirs, EnPassantMode::Legal).to_string();
            assert_eq!(game.position().to_string(), fen);
            let expected = match () {
                () if theirs.is_checkmate() => "mate",
                () if theirs.is_stalemate() => "stalemate",
                () if theirs.is_insufficient_material() => "material",
                () => "none",
            };
            let found = match game.ending() {
                Some(Ending::Checkmate { .. }) => "mate",
                Some(Ending::Stalemate) => "stalemate",
                Some(Ending::InsufficientMaterial) => "material",
                // shakmaty knows no other dead positions.
                Some(Ending::DeadPosition) | None => "none",
                Some(other) => panic!("{other:?} at {fen}"),
            };
            assert_eq!(found, expected, "{fen}");
            endings.insert(found);
        }
    }
    assert_eq!(endings.len(), 4, "{endings:?}");
}
