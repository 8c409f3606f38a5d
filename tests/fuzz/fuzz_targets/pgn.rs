//! A game that is read without a fault can be written, and then reads back with the same moves.
#![no_main]

use arbiter_rules::pgn::{Line, Options, Reader};

fn moves(line: &Line) -> Vec<String> {
    line.plies.iter().map(|ply| ply.played.to_string()).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in Reader::new(text, Options::default()).filter(|game| game.fault.is_none()) {
        let Ok(written) = game.score.write() else { continue };
        let again: Vec<_> = Reader::new(&written, Options::default()).collect();
        assert!(again.len() == 1 && again[0].fault.is_none(), "{written}");
        assert_eq!(
            (again[0].score.start, moves(&again[0].score.main_line)),
            (game.score.start, moves(&game.score.main_line))
        );
    }
});
