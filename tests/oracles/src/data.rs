//! The public test data, read in place. Games are read by pgn-reader, so that they do not depend on our own reader.

use std::{
    fs::File,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};

/// `path` within the folder that `ARBITER_TEST_DATA` names. A relative folder is taken from the repository's root.
pub fn data(path: &str) -> PathBuf {
    let folder = std::env::var_os("ARBITER_TEST_DATA").expect("ARBITER_TEST_DATA names the test data");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join(path)
}

/// The main line of a game from a PGN file.
#[derive(Clone, Debug, Default)]
pub struct RecordedGame {
    /// Its `FEN` tag.
    pub fen: Option<String>,
    /// Its moves, in SAN.
    pub moves: Vec<String>,
}

/// The games of one file of the data.
pub fn recorded_games(path: &str) -> Vec<RecordedGame> {
    let mut reader = Reader::new(File::open(data(path)).expect("the file is in the test data"));
    // A file that is an excerpt may end in the middle of a tag or comment.
    std::iter::from_fn(|| reader.read_game(&mut MainLine).ok().flatten()).collect()
}

/// Some 1,500 games of standard chess from the starting position, by masters and by amateurs.
pub fn real_games() -> Vec<RecordedGame> {
    let files = ["pgn/lichess-twic/twic1599_1000k.pgn", "pgn/lichess-twic/lichess_db_1000k.pgn"];
    files.into_iter().flat_map(recorded_games).filter(|game| game.fen.is_none()).collect()
}

struct MainLine;

impl Visitor for MainLine {
    type Tags = RecordedGame;
    type Movetext = RecordedGame;
    type Output = RecordedGame;

    fn begin_tags(&mut self) -> ControlFlow<RecordedGame, RecordedGame> {
        ControlFlow::Continue(RecordedGame::default())
    }

    fn tag(&mut self, game: &mut RecordedGame, name: &[u8], value: RawTag<'_>) -> ControlFlow<RecordedGame> {
        if name == b"FEN" {
            game.fen = Some(value.decode_utf8_lossy().into_owned());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, game: RecordedGame) -> ControlFlow<RecordedGame, RecordedGame> {
        ControlFlow::Continue(game)
    }

    fn san(&mut self, game: &mut RecordedGame, san: SanPlus) -> ControlFlow<RecordedGame> {
        game.moves.push(san.to_string());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, game: RecordedGame) -> RecordedGame {
        game
    }
}
