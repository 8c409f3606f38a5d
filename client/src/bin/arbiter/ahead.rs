//! `arbiter premoves` and `arbiter find-moves`.

use arbiter_client::{
    Client, Position,
    v1::{FindMovesRequest, FoundLine},
};
use clap::{ArgGroup, Args};

use crate::{
    arguments::Game,
    output::{Done, Exit, Output},
    rules::name,
};

pub async fn premoves(client: &Client, out: Output, position: Position) -> Done {
    let answer = client.premoves(position).await?;
    out.answer(&answer, &answer.repairs, &answer.premoves)?;
    Ok(Exit::Yes)
}

#[derive(Args)]
#[command(group(ArgGroup::new("seen").required(true)))]
pub struct FindMoves {
    /// What the board shows, as the first field of a FEN. An x is any piece
    #[arg(long, group = "seen")]
    placement: Option<String>,

    /// The squares with a piece on them, with commas between
    #[arg(long, group = "seen", value_name = "SQUARES", value_delimiter = ',')]
    occupied: Vec<String>,

    #[command(flatten)]
    game: Game,
}

impl FindMoves {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let (placement, occupied) = (self.placement.unwrap_or_default(), self.occupied);
        let answer = client.call(FindMovesRequest { placement, occupied, ..self.game.position()?.into() }).await?;
        let why = answer.illegal_move.iter().map(|refusal| &refusal.message).chain(&answer.summary).take(1);
        let advice = why.chain(answer.differences.iter().map(|difference| &difference.message)).cloned();
        out.answer(&answer, &answer.repairs, answer.lines.iter().map(in_words).chain(advice))?;
        Ok((!answer.lines.is_empty()).into())
    }
}

fn in_words(line: &FoundLine) -> String {
    if line.moves.is_empty() { "(no move)".into() } else { Vec::from_iter(line.moves.iter().map(name)).join(" ") }
}
