//! `arbiter mate`.

use arbiter_client::{Client, v1::SolveMateRequest};
use clap::Args;

use crate::{
    arguments::Game,
    output::{Done, Output},
};

#[derive(Args)]
pub struct Mate {
    #[command(flatten)]
    game: Game,

    /// The most moves that the mate may take [default: 3]
    #[arg(long, visible_alias = "in", value_name = "NUMBER")]
    max_moves: Option<u32>,

    /// Try this first move, and keep the solution hidden
    #[arg(long = "move", value_name = "MOVE")]
    tried: Option<String>,
}

impl Mate {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let (max_moves, tried) = (self.max_moves, self.tried.unwrap_or_default());
        let answer = client.call(SolveMateRequest { max_moves, r#move: tried, ..self.game.position()?.into() }).await?;
        let mut lines = vec![answer.attempt.as_ref().map_or(&answer.summary, |attempt| &attempt.summary).clone()];
        if answer.attempt.is_none() && answer.mate_in.is_some() {
            lines.push(format!("Key moves: {}", answer.key_moves.join(" ")));
            lines.push(format!("Line: {}", answer.line.join(" ")));
        }
        out.answer(&answer, &answer.repairs, lines)?;
        Ok(answer.attempt.map_or(answer.mate_in.is_some(), |attempt| attempt.solves).into())
    }
}
