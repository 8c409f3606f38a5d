//! The `arbiter` command.

mod adjudicate;
mod ahead;
mod arguments;
mod board;
mod connection;
mod diagram;
mod explain;
mod health;
mod mate;
mod output;
mod pgn;
mod play;
mod review;
mod rules;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use output::{Done, Exit, Output};

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Arguments { command, connection, json } = Arguments::parse();
    let out = Output { json };
    let exit = run(command, &connection, out).await.unwrap_or_else(|failure| out.report(&failure));
    ExitCode::from(exit as u8)
}

async fn run(command: Command, connection: &connection::Connection, out: Output) -> Done {
    let client = || connection.client();
    match command {
        Command::Moves { game, square, uci } => rules::moves(&client()?, out, game.position()?, square, uci).await,
        Command::Move { game } => rules::apply(&client()?, out, game.position()?).await,
        Command::Status { game, opening } => rules::status(&client()?, out, game.position()?, opening).await,
        Command::Premoves { game } => ahead::premoves(&client()?, out, game.position()?).await,
        Command::FindMoves(find) => find.run(&client()?, out).await,
        Command::Validate { fen, reading } => rules::validate(&client()?, out, fen.join(" "), reading).await,
        Command::Start { number, reading } => rules::start(&client()?, out, number, reading).await,
        Command::Adjudicate(adjudicate) => adjudicate.run(&client()?, out).await,
        Command::Explain(explain) => explain.run(&client()?, out).await,
        Command::Mate(mate) => mate.run(&client()?, out).await,
        Command::Review(review) => review.run(&client()?, out).await,
        Command::Board(diagram) => diagram.run(&client()?, out).await,
        Command::Pgn(pgn) => pgn.run(&client()?, out).await,
        Command::Play { game } => play::play(&client()?, out, game.position()?).await,
        Command::Health { probe } => health::check(connection, out, probe).await,
        Command::Completions { shell } => {
            // The generator panics if its writer fails, as a closed pipe does.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "arbiter", &mut script);
            out.raw(&String::from_utf8_lossy(&script))?;
            Ok(Exit::Yes)
        }
    }
}
