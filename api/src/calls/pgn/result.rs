//! What a WritePgn request says of how its game ended.

use arbiter_proto::Cause;
use arbiter_rules::{
    Color, Ending, Ground, Outcome,
    pgn::{Contradiction, GameResult},
};

use crate::{calls::convert, error::Error, pb};

pub fn read_result(number: i32, field: &str) -> Result<Option<GameResult>, Error> {
    Ok(Some(GameResult::Regular(match convert::known(number, field)? {
        pb::Outcome::Unspecified => return Ok(None),
        pb::Outcome::Ongoing => Outcome::Ongoing,
        pb::Outcome::WhiteWins => Outcome::Win(Color::White),
        pb::Outcome::BlackWins => Outcome::Win(Color::Black),
        pb::Outcome::Draw => Outcome::Draw,
    })))
}

/// The result of a game as ReadPgn gave it. In PGN a `*` also stands for a result that nobody wrote down.
pub fn read_recorded_result(game: &pb::ReadPgnResponse) -> Result<Option<GameResult>, Error> {
    let result = read_result(game.result, "game.result")?.filter(|&result| result != GameResult::UNKNOWN);
    let irregular = game.irregular_result.as_deref().map(str::parse::<GameResult>).transpose().map_err(|_| {
        let message = "Expected one of 0-0, 1/2-0, 0-1/2, +/-, -/+ or -/-.";
        Error::new(Cause::InvalidValue, message).in_field("game.irregularResult")
    })?;
    // A caller who has changed `result` need not know of the other field.
    Ok(irregular.filter(|irregular| result.is_none_or(|result| result.outcome() == irregular.outcome())).or(result))
}

pub fn read_ending(number: i32) -> Result<Option<Ground>, Error> {
    // The request's ending names no winner, and `Stated` takes that from the board.
    let winner = Color::White;
    Ok(Some(match convert::known(number, "ending")? {
        pb::Ending::Unspecified => return Ok(None),
        pb::Ending::Checkmate => Ground::Board(Ending::Checkmate { winner }),
        pb::Ending::Stalemate => Ground::Board(Ending::Stalemate),
        pb::Ending::InsufficientMaterial => Ground::Board(Ending::InsufficientMaterial),
        pb::Ending::DeadPosition => Ground::Board(Ending::DeadPosition),
        pb::Ending::ThreefoldRepetition => Ground::Board(Ending::ThreefoldRepetition),
        pb::Ending::FivefoldRepetition => Ground::Board(Ending::FivefoldRepetition),
        pb::Ending::FiftyMoves => Ground::Board(Ending::FiftyMoves),
        pb::Ending::SeventyFiveMoves => Ground::Board(Ending::SeventyFiveMoves),
        pb::Ending::KingExploded => Ground::Board(Ending::KingExploded { winner }),
        pb::Ending::AllPiecesLost => Ground::Board(Ending::AllPiecesLost { winner }),
        pb::Ending::NoMovesLeft => Ground::Board(Ending::NoMovesLeft { winner }),
        pb::Ending::KingOfTheHill => Ground::Board(Ending::KingOfTheHill { winner }),
        pb::Ending::ThreeChecks => Ground::Board(Ending::ThreeChecks { winner }),
        pb::Ending::RaceWon => Ground::Board(Ending::RaceWon { winner }),
        pb::Ending::HordeCaptured => Ground::Board(Ending::HordeCaptured),
        pb::Ending::RaceDrawn => Ground::Board(Ending::RaceDrawn),
        pb::Ending::Timeout => Ground::Timeout,
        pb::Ending::Resignation => Ground::Resignation,
        pb::Ending::Agreement => Ground::Agreement,
    }))
}

/// The error for a contradiction, where the result came from `result_field`.
pub fn refusal(contradiction: Contradiction, result_field: &str) -> Error {
    let (cause, field, message) = match contradiction {
        Contradiction::Result(message) => (Cause::InvalidValue, result_field, message),
        Contradiction::Ending(message) => (Cause::InvalidValue, "ending", message),
        Contradiction::NoResult(message) => (Cause::MissingField, "result", message),
    };
    Error::contradiction(cause, message).in_field(field)
}
