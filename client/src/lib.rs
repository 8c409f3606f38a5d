//! The client of Arbiter, the chess rules service.
//!
//! ```no_run
//! use arbiter_client::{Client, Error};
//!
//! #[tokio::main(flavor = "current_thread")]
//! async fn main() -> Result<(), Error> {
//!     let client = Client::new("http://127.0.0.1:8080")?;
//!     let mut game = client.game("startpos").await?;
//!     for text in ["f3", "e5", "Ke3", "g4", "Qh4"] {
//!         match game.play(text).await {
//!             Ok(played) => println!("{}", played.san),
//!             Err(Error::Refused(refusal)) => println!("{}: {refusal}", refusal.cause),
//!             Err(other) => return Err(other),
//!         }
//!     }
//!     println!("{}", game.state().summary);
//!     Ok(())
//! }
//! ```
//!
//! [`Client`] has a method for each call, and [`Game`] keeps a game's history so that repetition counts. [`Builder`]
//! sets deadlines, retries, keys, TLS and balancing. The client holds no chess logic: every ruling is the server's.

#![warn(missing_docs)]

mod attempts;
mod batch;
mod builder;
mod calls;
mod client;
mod error;
mod game;
mod pgn;
mod position;
mod replicas;
mod stream;

pub use arbiter_proto::Reason;
pub use arbiter_proto::v1;
pub use batch::Batchable;
pub use builder::Builder;
pub use calls::Call;
pub use client::Client;
pub use error::{Error, Refusal};
pub use game::Game;
pub use position::Position;
