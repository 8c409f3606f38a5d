//! Checking games: our reader beside pgn-reader with shakmaty, each playing every move of the same text.
//!
//! The rival only plays the main line. Ours also keeps the tags, counts lines and repetitions, and judges the check
//! marks, the move numbers and the result.

use std::ops::ControlFlow;

use arbiter_oracles::{data, race};
use arbiter_rules::pgn::{Detail, Options, Reader};
use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

fn main() {
    for file in ["lichess-twic/twic1599_1000k.pgn", "lichess-twic/lichess_db_1000k.pgn"] {
        let text = std::fs::read_to_string(data("pgn").join(file)).expect("the file is in the test data");
        let ours = || {
            let games = Reader::new(&text, Options { detail: Detail::Verdict, ..Options::default() });
            games.map(|record| u64::from(record.ply_count)).sum()
        };
        let rival = || {
            let mut reader = pgn_reader::Reader::new(text.as_bytes());
            std::iter::from_fn(|| reader.read_game(&mut Validator).unwrap()).sum()
        };
        race(&format!("{file}, for each ply"), ours() as usize, 101, &[("arbiter", &ours), ("pgn-reader", &rival)]);
    }
}

/// Counts a game's legal plies.
struct Validator;

impl Visitor for Validator {
    type Tags = Option<Chess>;
    type Movetext = (Chess, u64);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        if name == b"FEN" {
            *start = Fen::from_ascii(value.as_bytes()).unwrap().into_position(CastlingMode::Chess960).ok();
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<u64, Self::Movetext> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(&mut self, (position, plies): &mut Self::Movetext, san: SanPlus) -> ControlFlow<u64> {
        let Ok(played) = san.san.to_move(position) else { return ControlFlow::Break(*plies) };
        position.play_unchecked(played);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> u64 {
        plies
    }
}
