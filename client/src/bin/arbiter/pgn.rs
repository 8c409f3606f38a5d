//! `arbiter pgn check` and `arbiter pgn write`.

use std::path::{Path, PathBuf};

use arbiter_client::{
    Client, Error,
    v1::{Outcome, ReadPgnRequest, ReadPgnResponse, Tag, WritePgnRequest},
};
use clap::{Args, Subcommand};
use futures_util::TryStreamExt;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tokio::{fs::File, io::AsyncRead};

use crate::{
    arguments::{Game, Language, RESULTS, Reading, choice},
    output::{Done, Exit, Failure, Output, is_ruling},
};

#[derive(Subcommand)]
pub enum Pgn {
    /// Check every move of every game, and print FILE:LINE for each fault
    Check(Check),
    /// Print a game as PGN
    Write(Write),
}

#[derive(Args)]
pub struct Check {
    /// PGN files of any size, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Of the files, such as windows-1252 [default: UTF-8, or what a byte order mark says]
    #[arg(long)]
    encoding: Option<String>,

    /// Take a pass, -- or Z0, in the main line too, as lessons need
    #[arg(long)]
    allow_null_moves: bool,

    /// Print errors only: no warnings, notes, progress or totals
    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    language: Language,
}

#[derive(Args)]
pub struct Write {
    #[command(flatten)]
    game: Game,

    /// A tag, such as "White=Menchik, Vera"; may be repeated
    #[arg(long = "tag", value_name = "NAME=VALUE", value_parser = tag)]
    tags: Vec<Tag>,

    /// The result, if the board does not show it
    #[arg(long, value_parser = choice(RESULTS))]
    result: Option<Outcome>,

    /// A comment after the last move, such as "White resigns"
    #[arg(long, value_name = "TEXT")]
    closing_comment: Option<String>,

    /// Take a pass, Z0 or 0000, among the moves
    #[arg(long)]
    allow_null_moves: bool,

    /// Write the piece letters of the notation language, for a score sheet. Other programs read only English ones
    #[arg(long)]
    local_letters: bool,
}

fn tag(text: &str) -> Result<Tag, &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected a name, = and a value")?;
    Ok(Tag { name: name.trim().into(), value: value.trim().into() })
}

impl Pgn {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        match self {
            Self::Check(check) => check.run(client, out).await,
            Self::Write(Write { game, tags, result, closing_comment, allow_null_moves, local_letters }) => {
                let request = WritePgnRequest {
                    tags,
                    local_letters,
                    allow_null_moves,
                    closing_comment: closing_comment.unwrap_or_default(),
                    result: result.unwrap_or_default().into(),
                    ..game.position()?.into()
                };
                let answer = client.call(request).await?;
                out.answer(&answer, &answer.repairs, answer.pgn.lines())?;
                Ok(Exit::Yes)
            }
        }
    }
}

impl Check {
    /// A file that cannot be read does not keep the others from being checked.
    async fn run(&self, client: &Client, out: Output) -> Done {
        let mut exit = Exit::Yes;
        for path in &self.files {
            exit = exit.max(match self.check(client, out, path).await {
                Err(Failure::Call(Error::File(problem))) => out.report(&Failure::file(path, &problem)),
                Err(Failure::Call(Error::Refused(refusal))) if is_ruling(&refusal) => {
                    let (file, (line, why)) = (path.display().to_string(), split_line(&refusal.message));
                    let words = format!("{file}{line}: error: {why} The check of this file stopped early.");
                    out.answer(&json!({"file": file, "error": *refusal}), &[], [words])?;
                    Exit::No
                }
                done => done?,
            });
        }
        Ok(exit)
    }

    async fn check(&self, client: &Client, out: Output, path: &Path) -> Done {
        let (input, size) = open(path).await.map_err(|problem| Error::File(problem.into()))?;
        let file = path.display().to_string();
        let progress = if self.quiet { ProgressBar::hidden() } else { progress_bar(size) };
        let request = ReadPgnRequest {
            variant: self.reading.variant().into(),
            strict: self.reading.strict,
            encoding: self.encoding.clone().unwrap_or_default(),
            notation_language: self.language.code.clone().unwrap_or_default(),
            allow_null_moves: self.allow_null_moves,
            omit_plies: true,
            ..Default::default()
        };
        let mut answers = client.read_pgn_file(progress.wrap_async_read(input), request);
        let (mut games, mut plies, mut faults) = (0u64, 0u64, 0u64);
        while let Some(game) = answers.try_next().await? {
            games += 1;
            plies += u64::from(game.ply_count);
            faults += u64::from(game.error.is_some());
            let lines = self.findings(&file, &game);
            if out.json {
                progress.suspend(|| out.answer(&json!({"file": file, "game": game}), &[], lines))?;
            } else if !lines.is_empty() {
                progress.suspend(|| out.lines(lines))?;
            }
        }
        progress.finish_and_clear();
        // An export that failed leaves such a file.
        if games == 0 {
            let (message, reason) = ("The file holds no games.", arbiter_client::Reason::InvalidPgn.name());
            let answer = json!({"file": file, "error": {"reason": reason, "message": message}});
            out.answer(&answer, &[], [format!("{file}:1: error: {message}")])?;
            return Ok(Exit::No);
        }
        if !self.quiet && !out.json {
            let [games, plies] = [count(games, "game", "games"), count(plies, "ply", "plies")];
            out.line(format_args!("{file}: {games}, {plies}, {}", count(faults, "error", "errors")))?;
        }
        Ok((faults == 0).into())
    }

    /// In the form of a compiler's messages, which editors can jump to.
    fn findings(&self, file: &str, game: &ReadPgnResponse) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.quiet {
            // A note in English need not begin with its line again.
            let repairs = game.repairs.iter().map(|repair| (repair.line(), split_line(&repair.message).1));
            lines.extend(repairs.map(|(line, what)| format!("{file}:{line}: note: {what}")));
            lines.extend(game.remarks.iter().map(|odd| format!("{file}:{}: warning: {}", odd.line, odd.message)));
        }
        if let Some(error) = &game.error {
            let line = game.error_place.as_ref().map_or(game.line, |place| place.line);
            lines.push(format!("{file}:{line}: error: {}", error.message));
        }
        lines
    }
}

/// `:12` for a message that begins "Line 12", and the message, less that beginning where it can do without.
fn split_line(message: &str) -> (String, &str) {
    let rest = message.strip_prefix("Line ").unwrap_or_default();
    match rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0)) {
        ("", _) => (String::new(), message),
        (line, rest) => (format!(":{line}"), rest.strip_prefix(": ").unwrap_or(message)),
    }
}

fn count(number: u64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

async fn open(path: &Path) -> std::io::Result<(Box<dyn AsyncRead + Send + Unpin>, Option<u64>)> {
    if path == "-" {
        return Ok((Box::new(tokio::io::stdin()), None));
    }
    let file = File::open(path).await?;
    let size = Some(file.metadata().await?).filter(|about| about.is_file()).map(|about| about.len());
    Ok((Box::new(file), size))
}

/// It is drawn only where standard error is a terminal.
fn progress_bar(size: Option<u64>) -> ProgressBar {
    let template = if size.is_some() { "{wide_bar} {bytes} of {total_bytes}, {eta} left" } else { "{spinner} {bytes}" };
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    size.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style).with_finish(ProgressFinish::AndClear)
}
