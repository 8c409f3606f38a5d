//! What the command prints, and its exit codes.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use arbiter_client::{Error, Reason, Refusal, v1::Repair};
use serde::Serialize;
use serde_json::json;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Yes = 0,
    No = 1,
    Usage = 2,
    NoRuling = 3,
}

impl From<bool> for Exit {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

pub type Done = Result<Exit, Failure>;

pub enum Failure {
    Call(Error),
    Usage(String),
    Terminal(io::Error),
}

impl Failure {
    pub fn file(file: &Path, problem: &io::Error) -> Self {
        Self::Usage(format!("{}: {problem}", file.display()))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Settings(problem) => Self::Usage(problem),
            error => Self::Call(error),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(problem: io::Error) -> Self {
        Self::Terminal(problem)
    }
}

/// Whether the server ruled on the chess, and did not merely turn the call away.
pub fn is_ruling(refusal: &Refusal) -> bool {
    exit_for(refusal.reason()) == Exit::No
}

fn exit_for(reason: Reason) -> Exit {
    use Reason::*;
    match reason {
        InvalidFen | IllegalPosition | UnreadableMove | AmbiguousMove | PromotionRequired | IllegalMove | GameOver
        | InvalidPgn | LimitExceeded => Exit::No,
        InvalidRequest => Exit::Usage,
        _ => Exit::NoRuling,
    }
}

/// Answers go to standard output, as text or JSON, and all else to standard error.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `answer` as JSON or, after notes on its `repairs`, the `lines` that say it in words.
    pub fn answer(
        self,
        answer: &impl Serialize,
        repairs: &[Repair],
        lines: impl IntoIterator<Item = impl Display>,
    ) -> io::Result<()> {
        if self.json {
            return self.raw(&(serde_json::to_string(answer)? + "\n"));
        }
        repairs.iter().for_each(|repair| self.note(format_args!("note: {}", repair.message)));
        self.lines(lines)
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.line(line))
    }

    pub fn line(self, line: impl Display) -> io::Result<()> {
        self.raw(&(printable(line) + "\n"))
    }

    pub fn raw(self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    pub fn note(self, line: impl Display) {
        writeln!(io::stderr(), "{}", printable(line)).ok();
    }

    pub fn report(self, failure: &Failure) -> Exit {
        let (exit, reason, message) = match failure {
            Failure::Call(Error::Refused(refusal)) => return self.report_refusal(refusal),
            Failure::Call(error @ Error::TimedOut(_)) => {
                (Exit::NoRuling, Reason::DeadlineExceeded.name(), error.to_string())
            }
            Failure::Call(error) => (Exit::NoRuling, "UNREACHABLE", error.to_string()),
            Failure::Usage(problem) => (Exit::Usage, Reason::InvalidRequest.name(), problem.clone()),
            // As after `| head`. There is no one to tell, but the work was not finished.
            Failure::Terminal(problem) if problem.kind() == io::ErrorKind::BrokenPipe => return Exit::Usage,
            Failure::Terminal(problem) => (Exit::Usage, Reason::InvalidRequest.name(), problem.to_string()),
        };
        self.error(&json!({"reason": reason, "message": message}), &message);
        if !self.json && matches!(failure, Failure::Call(Error::Unreachable { .. })) {
            self.note("Start one with arbiter-server, or check --server (ARBITER_SERVER) and its http:// or https://.");
        }
        exit
    }

    fn report_refusal(self, refusal: &Refusal) -> Exit {
        let index = refusal.field.strip_prefix("moves[").and_then(|rest| rest.strip_suffix(']')?.parse::<u32>().ok());
        let message = match (index, refusal.reason()) {
            (Some(index), _) => format!("Ply {}: {refusal}", index.saturating_add(1)),
            (_, Reason::Unauthenticated) => format!("{refusal} Give the key in ARBITER_API_KEY."),
            _ => refusal.to_string(),
        };
        self.error(&**refusal, &message);
        exit_for(refusal.reason())
    }

    fn error(self, detail: &impl Serialize, message: &str) {
        if self.json { drop(self.answer(&json!({"error": detail}), &[], [message])) } else { self.note(message) }
    }
}

/// Text from a file comes back in messages, and must not steer the terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}
