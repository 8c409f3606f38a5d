//! Whatever is read as a position, in any game, can be played, and its FEN reads back with no repair.
#![no_main]

use arbiter_rules::{AnyRules, Board, DrawPolicy, Game, Position, diagram::Diagram};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in AnyRules::ALL {
        let Ok(reading) = Position::read_fen(text, rules) else { continue };
        let position = reading.value;
        if let Some(orthodox) = position.orthodox() {
            assert_eq!(text.parse::<Board>().as_ref(), Ok(position.board()));
            assert_eq!(orthodox.legal_moves().to_vec(), position.legal_moves().to_vec());
            assert_eq!(orthodox.legal_moves().count(), position.legal_moves().count());
            orthodox.remarks();
        }
        Game::from_reading(&reading, DrawPolicy::Fide).state();
        Diagram::of(&position).draw();
        let moves = position.legal_moves().to_vec();
        assert_eq!(moves.len() as u32, position.legal_moves().count());
        position.legal_moves().for_each_notated(|each| assert_eq!(each, position.notate(each.played)));
        for each in moves.into_iter().map(|each| position.after(each)).chain([position]) {
            assert_eq!(Position::read_fen(each.fen().as_str(), rules).and_then(|again| again.strict()), Ok(each));
        }
    }
});
