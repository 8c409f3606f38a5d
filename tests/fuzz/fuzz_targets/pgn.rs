//! A game that is read without a fault can be written, and then reads back with all that it held.
#![no_main]

use arbiter_rules::{
    AnyRules, RuleSet,
    pgn::{AnyRecord, Options, Reader, Record},
};

fn read(text: &str, strict: bool) -> Reader<'_, AnyRules> {
    Reader::new(
        text,
        Options { strict, allow_null_moves: true, ..Options::default() }.with_variant(AnyRules::default()),
    )
}

/// All of a game without a fault but its tags, and the game as it is written.
fn contents(record: Record<impl RuleSet>) -> Option<(String, String)> {
    let score = record.fault.is_none().then_some(record.score)?;
    let annotations: Vec<_> = score.main_line.plies.iter().map(|ply| ply.annotations()).collect();
    let held = format!("{} {:?} {:?} {annotations:?}", score.start, score.given_result(), score.main_line);
    Some((held, score.write().unwrap()))
}

fn contents_of_any(record: AnyRecord) -> Option<(String, String)> {
    match record {
        AnyRecord::Orthodox(record) => contents(record),
        AnyRecord::Other(record) => contents(record),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (held, written) in read(text, false).filter_map(contents_of_any) {
        let again: Vec<_> = read(&written, true).map(contents_of_any).collect();
        assert_eq!(again, [Some((held, written))]);
    }
});
