//! The command line.

use arbiter_client::{
    Position,
    v1::{Color, DrawPolicy, Outcome, Variant},
};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use crate::{
    adjudicate::Adjudicate, ahead::FindMoves, connection::Connection, diagram::Diagram, explain::Explain, mate::Mate,
    output::Failure, pgn::Pgn, review::Review,
};

pub const SIDES: &[(&str, Color)] = &[("white", Color::White), ("black", Color::Black)];

pub const RESULTS: &[(&str, Outcome)] =
    &[("1-0", Outcome::WhiteWins), ("0-1", Outcome::BlackWins), ("1/2-1/2", Outcome::Draw), ("*", Outcome::Ongoing)];

const AFTER_HELP: &str = "\
Examples:
  arbiter moves e4 e5
  arbiter move \"4k3/P7/8/8/8/8/8/4K3 w - - 0 1\" a8=Q
  arbiter pgn check games.pgn
  arbiter play

Exit codes:
  0  Yes: the move is legal, the FEN is valid, the server is ready
  1  No: an illegal move, a bad FEN, a fault in a file, a claim turned down, a failed health check
  2  The command line is wrong, or a file cannot be read
  3  No ruling: the server is not there, is busy, or wants a key";

/// Asks an Arbiter server about the rules of chess.
#[derive(Parser)]
#[command(name = "arbiter", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// Print answers and errors as JSON, as the REST API gives them
    #[arg(long, global = true)]
    pub json: bool,

    #[command(flatten)]
    pub connection: Connection,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the legal moves
    Moves {
        #[command(flatten)]
        game: Game,
        /// Only those of the piece on this square
        #[arg(long)]
        square: Option<String>,
        /// As e2e4 and g1f3, in place of e4 and Nf3
        #[arg(long)]
        uci: bool,
    },
    /// Play the last of the moves, and print the FEN that follows or why it is illegal
    Move {
        #[command(flatten)]
        game: Game,
    },
    /// Tell how the game stands
    Status {
        #[command(flatten)]
        game: Game,
        /// Also name the opening
        #[arg(long)]
        opening: bool,
    },
    /// List the moves that the waiting side may have after the next move
    Premoves {
        #[command(flatten)]
        game: Game,
    },
    /// Find the moves that lead to what a real board shows, or else what to put back
    FindMoves(FindMoves),
    /// Find every problem of a FEN
    Validate {
        /// The FEN, with or without quotes
        #[arg(required = true)]
        fen: Vec<String>,
        #[command(flatten)]
        reading: Reading,
    },
    /// Print the FEN of the starting position
    Start {
        /// The number of a Chess960 set-up, from 0 to 959
        number: Option<u32>,
        #[command(flatten)]
        reading: Reading,
    },
    /// Rule on a flag fall, a resignation, a draw claim or an agreed draw
    Adjudicate(Adjudicate),
    /// Tell what a learner should notice in a position or a move
    Explain(Explain),
    /// Solve a mate problem, or judge a try at it
    Mate(Mate),
    /// Tell which moments of a game mattered most, and how each side kept the five habits
    Review(Review),
    /// Draw the board, in text or as SVG
    Board(Diagram),
    /// Check or write PGN
    #[command(subcommand)]
    Pgn(Pgn),
    /// Play a game in the terminal
    Play {
        #[command(flatten)]
        game: Game,
    },
    /// Check that the server is ready; exits with 0 or 1, as container engines expect
    Health {
        /// Ask /readyz in plain HTTP at this address instead: the metrics port needs no TLS
        #[arg(long, env = "ARBITER_PROBE", value_name = "ADDRESS")]
        probe: Option<String>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Reading {
    /// Which game is played: standard chess unless given
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = choice(&[
        ("standard", Variant::Standard),
        ("chess960", Variant::Chess960),
        ("practice", Variant::Practice),
        ("crazyhouse", Variant::Crazyhouse),
        ("atomic", Variant::Atomic),
        ("antichess", Variant::Antichess),
        ("horde", Variant::Horde),
        ("king-of-the-hill", Variant::KingOfTheHill),
        ("three-check", Variant::ThreeCheck),
        ("racing-kings", Variant::RacingKings),
    ]))]
    variant: Option<Variant>,

    /// Refuse input that would need a repair
    #[arg(long)]
    pub strict: bool,
}

impl Reading {
    pub fn variant(&self) -> Variant {
        self.variant.unwrap_or_default()
    }
}

#[derive(Args)]
pub struct Language {
    /// The language of the piece letters, such as de or fr. With auto, they follow --language
    #[arg(long = "notation-language", value_name = "CODE", default_value = "auto")]
    pub code: Option<String>,
}

#[derive(Args)]
pub struct Game {
    /// A FEN in quotes, unless the game began as usual; then the moves since, in SAN or UCI
    #[arg(value_name = "FEN|MOVE")]
    words: Vec<String>,

    #[command(flatten)]
    reading: Reading,

    /// What repetition and the fifty-move count do
    #[arg(long, value_name = "POLICY", default_value = "fide", ignore_case = true)]
    #[arg(value_parser = choice(&[
        ("fide", DrawPolicy::Fide),
        ("automatic", DrawPolicy::Automatic),
        ("claims-only", DrawPolicy::ClaimsOnly),
    ]))]
    draw_policy: DrawPolicy,

    #[command(flatten)]
    language: Language,
}

impl Game {
    pub fn position(self) -> Result<Position, Failure> {
        let (fen, words) = match self.words.split_first() {
            Some((fen, rest)) if fen.contains('/') || matches!(fen.as_str(), "startpos" | "start") => (&**fen, rest),
            _ => ("startpos", &self.words[..]),
        };
        if words.first().is_some_and(|word| matches!(word.as_str(), "w" | "b")) {
            return Err(Failure::Usage("Put the FEN in quotes, so that it is not taken for moves.".into()));
        }
        Ok(Position {
            fen: fen.into(),
            moves: split_moves(&words.join(" ")),
            variant: self.reading.variant(),
            draw_policy: self.draw_policy,
            strict: self.reading.strict,
            notation_language: self.language.code.unwrap_or_default(),
        })
    }
}

/// The moves of `e4 e5`, `e4,e5` or `1. e4 e5 2.Nf3`. What a move means is left to the server.
pub fn split_moves(text: &str) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in text.split(|letter: char| letter == ',' || letter.is_whitespace()) {
        let after_number = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word =
            if after_number.starts_with(['.', '…']) { after_number.trim_start_matches(['.', '…']) } else { word };
        match moves.last_mut() {
            Some(capture) if word.starts_with("e.p") => *capture = format!("{capture} {word}"),
            _ if word.is_empty() => {}
            _ => moves.push(word.into()),
        }
    }
    moves
}

/// One of the API's enums, by names that the help and the completions list. The API's own `claims_only` is read too.
pub fn choice<T: Copy + Send + Sync>(names: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let values = names.iter().map(|(name, _)| PossibleValue::new(name).alias(name.replace('-', "_")));
    PossibleValuesParser::new(values).try_map(|given| {
        let given = given.replace('_', "-");
        names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)).map(|(_, value)| *value).ok_or("unknown")
    })
}
