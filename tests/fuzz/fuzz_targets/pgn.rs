//! A game that is read without a fault can be written, and then reads back with all that it held.
#![no_main]

use arbiter_rules::pgn::{Options, Reader, Score};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in Reader::new(text, Options::default()).filter(|game| game.fault.is_none()) {
        let written = game.score.write().unwrap();
        let again: Vec<_> = Reader::new(&written, Options { strict: true, ..Options::default() }).collect();
        assert!(again.len() == 1 && again[0].fault.is_none(), "{written}");
        let untagged = |score| Score { tags: Vec::new(), ..score };
        assert_eq!(untagged(again[0].score.clone()), untagged(game.score), "{written}");
    }
});
