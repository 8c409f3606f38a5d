//! Short ways to say what a text of PGN is read as.

use arbiter_rules::pgn::{Line, Options, Reader, Record};

pub fn games(text: &str) -> Vec<Record<'_>> {
    Reader::new(text, Options::default()).collect()
}

#[track_caller]
pub fn game(text: &str) -> Record<'_> {
    let [game] = games(text).try_into().unwrap_or_else(|all| panic!("{text:?} is not one game: {all:#?}"));
    game
}

/// The moves in UCI, each with its NAGs, clock, comments and variations.
pub fn sketch(line: &Line) -> String {
    let mut words: Vec<String> = line.comments.iter().map(|text| format!("{{{text}}}")).collect();
    for ply in &line.plies {
        words.push(ply.played.to_string());
        words.extend(ply.nags.iter().map(|nag| format!("${nag}")));
        words.extend(ply.clock_ms.map(|clock| format!("{clock}ms")));
        words.extend(ply.comments.iter().map(|text| format!("{{{text}}}")));
        words.extend(ply.variations.iter().map(|variation| format!("({})", sketch(variation))));
    }
    words.join(" ")
}

pub fn repairs(record: &Record) -> String {
    record.repairs.iter().map(|repair| repair.kind.to_string()).collect::<Vec<_>>().join(" ")
}

/// Each text is one good game with these moves and these repairs, and strict reading refuses just those with a repair.
pub fn reads_as(cases: &[(&str, &str, &str)]) {
    for &(text, moves, repaired) in cases {
        let record = game(text);
        assert_eq!(record.fault, None, "{text:?}");
        assert_eq!(
            (sketch(&record.score.main_line).as_str(), repairs(&record).as_str()),
            (moves, repaired),
            "{text:?}"
        );
        let refused: Vec<bool> = Reader::new(text, Options { strict: true, ..Options::default() })
            .map(|record| record.fault.is_some())
            .collect();
        assert_eq!(refused, [!repaired.is_empty()], "{text:?}");
    }
}
