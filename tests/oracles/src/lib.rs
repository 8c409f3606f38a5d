//! What the tests and benchmarks share: the public data, seeded random games, and a fair race.

mod data;
mod helpmate;
mod race;
mod random;
mod variants;

pub use data::{RecordedGame, data, real_games, recorded_games};
pub use helpmate::{Question, mates, questions, random_blocked, random_neighbour};
pub use race::{Runner, race};
pub use random::{random_game, random_start};
pub use variants::other_games;
