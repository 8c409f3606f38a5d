//! Our PGN reader and writer beside pgn-reader, on the public games.

use arbiter_oracles::{data, recorded_games};
use arbiter_rules::{
    AnyRules, Cause, RuleSet,
    pgn::{AnyRecord, Options, Reader, Record, Score},
};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen, san::SanPlus};

fn text(path: &str) -> String {
    std::fs::read_to_string(data(path)).unwrap()
}

/// Every PGN file of the data, by its path there.
fn files() -> Vec<String> {
    let list = |folder: &str| {
        let names = data(folder).read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.map(|name| format!("{folder}/{name}")).collect::<Vec<_>>()
    };
    let mut files: Vec<String> =
        list("pgn").iter().flat_map(|folder| list(folder)).filter(|path| path.ends_with(".pgn")).collect();
    files.sort();
    files
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn moves_are_those_that_pgn_reader_and_shakmaty_find() {
    for path in [
        "pgn/lichess-twic/twic1599_1000k.pgn",
        "pgn/lichess-twic/lichess_db_1000k.pgn",
        "pgn/chess960/chess960.pgn",
        "pgn/chesslib/longest.pgn",
    ] {
        let (text, theirs) = (text(path), recorded_games(path));
        let ours: Vec<_> = Reader::new(&text, Options::default()).collect();
        assert_eq!(ours.len(), theirs.len(), "{path}");
        for (ours, theirs) in ours.into_iter().zip(theirs) {
            let mode = CastlingMode::from_chess960(ours.score.start.variant() == arbiter_rules::Variant::Chess960);
            let set_up = |fen: String| fen.parse::<Fen>().unwrap().into_position(mode).unwrap();
            let mut position: Chess = theirs.fen.map(set_up).unwrap_or_default();
            let play = |san: &String| {
                let played = san.parse::<SanPlus>().unwrap().san.to_move(&position).unwrap();
                position.play_unchecked(played);
                played.to_uci(mode).to_string()
            };
            let expected: Vec<String> = theirs.moves.iter().map(play).collect();
            let read: Vec<String> = ours.score.main_line.plies.iter().map(|ply| ply.played.to_string()).collect();
            assert_eq!(read, expected, "{path}:{}", ours.start.line);
        }
    }
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn only_the_known_bad_games_are_refused_and_the_rest_survive_writing() {
    let mut faults = Vec::new();
    for path in files() {
        for record in read_any(&text(&path), false) {
            let (held, written) = match contents(record) {
                Ok(contents) => contents,
                Err(cause) => {
                    faults.push((path.rsplit('/').next().unwrap().to_owned(), cause));
                    continue;
                }
            };
            assert_eq!(contents(read_any(&written, true).next().unwrap()), Ok((held, written.clone())));
        }
    }
    let expected = [("classical.pgn", Cause::NoPromotionPiece)];
    assert_eq!(faults, expected.map(|(file, cause)| (file.to_owned(), cause)));
}

fn read_any(text: &str, strict: bool) -> Reader<'_, AnyRules> {
    Reader::new(
        text,
        Options { strict, allow_null_moves: true, ..Options::default() }.with_variant(AnyRules::default()),
    )
}

/// All of a game but its tags, and the game as it is written; or else the cause of its fault.
fn contents(record: AnyRecord) -> Result<(String, String), Cause> {
    fn of(Record { score, fault, .. }: Record<impl RuleSet>) -> Result<(String, String), Cause> {
        fault.map_or(Ok(()), |fault| Err(fault.error.cause))?;
        let written = score.write().unwrap();
        Ok((format!("{:?}", Score { tags: Vec::new(), ..score }), written))
    }
    match record {
        AnyRecord::Orthodox(record) => of(record),
        AnyRecord::Other(record) => of(record),
    }
}
