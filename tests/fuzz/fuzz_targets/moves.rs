//! Whatever is read as a move is legal, and needs no repair only if it is that move's SAN or UCI.
#![no_main]

use arbiter_rules::{AnyRules, Language, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some((code, fen)) = lines.next().and_then(|line| line.split_once(' ')) else { return };
    let language: Language = code.parse().unwrap_or_default();
    for rules in AnyRules::ALL {
        let Ok(mut position) = Position::read_fen(fen, rules).map(|reading| reading.value) else { continue };
        for text in lines.clone() {
            let Ok(reading) = position.read_move_in(text, language) else { continue };
            let played = reading.value;
            assert!(position.legal_moves().to_vec().contains(&played));
            let onto_rook = played.castling().map(|castling| format!("{}{}", castling.king_from, castling.rook_from));
            let standard = [Some(played.to_string()), Some(language.localize(position.notate(played).san)), onto_rook];
            // A drop has further standard forms: `P@e4+`, and the English letter in any language.
            let is_standard =
                standard.contains(&Some(text.into())) || played.origin().is_none() && reading.repairs.is_empty();
            assert_eq!(reading.repairs.is_empty(), is_standard, "{text} at {position}");
            position.play(played);
        }
    }
});
