//! `arbiter explain`.

use arbiter_client::{
    Client,
    v1::{ExplainMoveResponse, ExplainPositionRequest, Finding},
};
use clap::Args;

use crate::{
    arguments::Game,
    output::{Done, Exit, Output},
};

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    game: Game,

    /// Explain this move, in place of the position
    #[arg(long = "move", value_name = "MOVE")]
    candidate: Option<String>,

    /// Also tell of the piece on this square, and who attacks and defends it
    #[arg(long, conflicts_with = "candidate")]
    square: Option<String>,
}

impl Explain {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let position = self.game.position()?;
        if let Some(text) = self.candidate {
            let answer = client.explain_move(position, &text).await?;
            out.answer(&answer, &answer.repairs, of_move(&answer))?;
        } else {
            let request = ExplainPositionRequest { square: self.square.unwrap_or_default(), ..position.into() };
            let answer = client.call(request).await?;
            out.answer(&answer, &answer.repairs, list(&answer.findings))?;
        }
        Ok(Exit::Yes)
    }
}

pub fn of_move(answer: &ExplainMoveResponse) -> impl Iterator<Item = String> {
    [answer.words.clone()].into_iter().chain(list(&answer.findings))
}

/// One line for each finding, with "!" before a warning.
pub fn list(findings: &[Finding]) -> impl Iterator<Item = String> {
    findings.iter().map(|finding| format!("{} {}", if finding.warning { '!' } else { '-' }, finding.message))
}
