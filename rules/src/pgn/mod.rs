//! Whole games in Portable Game Notation: read as people really have them, written in export format.
//!
//! ```
//! use arbiter_rules::pgn::{Options, Reader};
//!
//! let mut games = Reader::new("1. e4 nf6 2. Ke3 1-0\n\n1. d4 {solid} d5 ½-½", Options::default());
//!
//! let fault = games.next().unwrap().fault.unwrap();
//! assert_eq!((fault.place.line, fault.place.ply), (1, 3));
//!
//! let score = games.next().unwrap().score;
//! assert!(score.write()?.ends_with("\n\n1. d4 { solid } 1... d5 1/2-1/2\n\n"));
//! # Ok::<(), arbiter_rules::Error>(())
//! ```

mod annotations;
mod comment;
mod null_move;
mod result;
mod score;
mod tags;
mod variant_tag;

mod lexer;
mod lines;
mod lookahead;
mod phrases;
mod scan;
mod signs;
mod spaced_move;
mod trial;

mod branch;
mod game_end;
mod game_reader;
mod header;
mod movetext;
mod readable;
mod reader;
mod record;
mod variation;
mod word;

mod export_tags;
mod stated;
mod write;

pub use annotations::{Advantage, Annotations, Evaluation, MAX_SHAPES};
pub use export_tags::TagRepair;
pub use lines::count_line_ends;
pub use null_move::Played;
pub use reader::{Bookmark, Detail, Extent, Options, Reader};
pub use record::{AnyRecord, Fault, Forgiven, Notice, Oddity, Place, Record};
pub use result::{GameResult, IrregularResult, NotAResult};
pub use score::{ClockPlace, Line, MAX_NOTE_BYTES, MAX_VARIATION_DEPTH, Ply, Score, Tag};
pub use stated::{Contradiction, Stated};
