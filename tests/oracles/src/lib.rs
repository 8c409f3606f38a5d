//! What the tests and benchmarks share: the public data, seeded random games, and a fair race.

mod data;
mod helpmate;
mod puzzles;
mod race;
mod random;
mod stockfish;
mod variants;

pub use data::{RecordedGame, data, real_games, recorded_games};
pub use helpmate::{Question, mates, questions, random_blocked, random_neighbour};
pub use puzzles::{Puzzle, puzzles};
pub use race::{Runner, race};
pub use random::{random_game, random_start};
pub use stockfish::{Stockfish, cpu_time};
pub use variants::other_games;
