//! `arbiter review`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use arbiter_client::{
    Client,
    v1::{Color, Move, ReviewGameRequest},
};
use clap::Args;

use crate::{
    arguments::Game,
    explain,
    output::{Done, Exit, Failure, Output},
};

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    game: Game,

    /// Read the game from this PGN file, or with - from standard input
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    pgn: Option<PathBuf>,

    /// Also list the findings of every move
    #[arg(long)]
    all: bool,
}

impl Review {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let mut request = ReviewGameRequest::from(self.game.position()?);
        if let Some(file) = &self.pgn {
            let bytes =
                if file == Path::new("-") { io::read_to_string(io::stdin()).map(Vec::from) } else { fs::read(file) };
            let bytes = bytes.map_err(|problem| Failure::file(file, &problem))?;
            // Only names and comments have letters that another encoding could spoil, and a review reads neither.
            (request.fen, request.pgn) = (String::new(), String::from_utf8_lossy(&bytes).into_owned());
        }
        let answer = client.call(request).await?;
        let mut lines = Vec::new();
        for ply in answer.plies.iter().filter(|_| self.all) {
            lines.push(numbered(ply.move_number, ply.side(), ply.r#move.as_ref()));
            lines.extend(explain::list(&ply.findings).map(|line| format!("  {line}")));
        }
        for moment in &answer.moments {
            let played = numbered(moment.move_number, moment.side(), moment.r#move.as_ref());
            lines.push(format!("{played}? {}", moment.message));
        }
        let judged = answer.habits.iter().filter_map(|habit| Some((habit.kept?, &habit.message)));
        lines.extend(judged.map(|(kept, message)| format!("{} {message}", if kept { '-' } else { '!' })));
        out.answer(&answer, &answer.repairs, lines)?;
        Ok(Exit::Yes)
    }
}

/// "12. Nf3" or "12... Nf6".
fn numbered(number: u32, side: Color, played: Option<&Move>) -> String {
    let san = played.map_or("", |played| played.local_san.as_deref().unwrap_or(&played.san));
    format!("{number}{} {san}", if side == Color::White { "." } else { "..." })
}
