//! Whatever is read as a position can be played, and its FEN reads back with no repair.
#![no_main]

use arbiter_rules::{Board, DrawPolicy, Game, Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = text.parse::<Board>();
    for variant in [Variant::Standard, Variant::Chess960, Variant::Practice] {
        let Ok(reading) = Position::read_fen(text, variant) else { continue };
        let position = reading.value;
        assert_eq!(board.as_ref(), Ok(position.board()));
        position.remarks();
        Game::from_reading(&reading, DrawPolicy::Fide).state();
        let moves = position.legal_moves().to_vec();
        assert_eq!(moves.len() as u32, position.legal_moves().count());
        for each in moves.into_iter().map(|each| position.after(each)).chain([position]) {
            assert_eq!(Position::read_fen(each.fen().as_str(), variant).and_then(|again| again.strict()), Ok(each));
        }
    }
});
