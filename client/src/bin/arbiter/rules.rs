//! The commands that are one call about the rules.

use arbiter_client::{
    Client, Position,
    v1::{GameStatusRequest, LegalMovesRequest, Move, StartPositionRequest, ValidateFenRequest},
};

use crate::{
    arguments::Reading,
    output::{Done, Exit, Failure, Output},
};

pub async fn moves(client: &Client, out: Output, position: Position, square: Option<String>, uci: bool) -> Done {
    let answer = client.call(LegalMovesRequest { square: square.unwrap_or_default(), ..position.into() }).await?;
    let names = answer.legal_moves.iter().map(|each| if uci { &each.uci } else { name(each) });
    out.answer(&answer, &answer.repairs, names)?;
    if let Some(state) = answer.state.filter(|state| state.game_over && !out.json) {
        out.note(state.summary);
    }
    Ok(Exit::Yes)
}

/// The FEN stands alone on standard output, so that a script can pass it on.
pub async fn apply(client: &Client, out: Output, mut position: Position) -> Done {
    let last = position.moves.pop().ok_or_else(|| Failure::Usage("Give a move, such as e4 or g1f3.".into()))?;
    let answer = client.apply_move(position, &last).await?;
    out.answer(&answer, &answer.repairs, [&answer.fen])?;
    if let (Some(played), Some(state), false) = (&answer.r#move, &answer.state, out.json) {
        out.note(format_args!("{}: {}", name(played), state.summary));
    }
    Ok(Exit::Yes)
}

pub async fn status(client: &Client, out: Output, position: Position, include_opening: bool) -> Done {
    let answer = client.call(GameStatusRequest { include_opening, ..position.into() }).await?;
    let opening = answer.opening.as_ref().map(|opening| format!("{} {}", opening.eco, opening.name));
    let summary = answer.state.iter().map(|state| &state.summary);
    out.answer(&answer, &answer.repairs, summary.chain([&answer.fen]).chain(&opening))?;
    Ok(Exit::Yes)
}

pub async fn validate(client: &Client, out: Output, fen: String, reading: Reading) -> Done {
    let (variant, strict) = (reading.variant().into(), reading.strict);
    let answer = client.call(ValidateFenRequest { fen, variant, strict, ..Default::default() }).await?;
    let valid = answer.valid.then(|| format!("valid: {}", answer.fen));
    let problems = answer.problems.iter().map(|problem| format!("problem: {}", problem.message));
    let remarks = answer.remarks.iter().map(|remark| format!("remark: {}", remark.message));
    out.answer(&answer, &answer.repairs, valid.into_iter().chain(problems).chain(remarks))?;
    Ok(answer.valid.into())
}

pub async fn start(client: &Client, out: Output, number: Option<u32>, reading: Reading) -> Done {
    let answer =
        client.call(StartPositionRequest { number, variant: reading.variant().into(), ..Default::default() }).await?;
    out.answer(&answer, &[], [&answer.fen])?;
    Ok(Exit::Yes)
}

/// The move in the letters that the user writes.
pub fn name(played: &Move) -> &str {
    played.local_san.as_ref().unwrap_or(&played.san)
}
