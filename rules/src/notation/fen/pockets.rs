//! The pockets of crazyhouse: `[Qp]` after the placement or, as lichess has it, a ninth rank. A `~` follows each piece
//! that was a pawn.

use super::placement;
use crate::{
    Bitboard, Board, Cause, Color, Error, FenPart, Piece, Pockets, Repair, Repairs, Square, Text,
    text::{Message, quoted},
};

/// As [`placement::read`], with the pockets.
pub(super) fn read<'a>(
    text: &'a str,
    repairs: &mut Repairs,
    problems: &mut Vec<Error>,
) -> (Option<(Board, Pockets)>, &'a str) {
    let (mut field, mut rest) = text.split_once(' ').unwrap_or((text, ""));
    let mut held = None;
    if let Some((ranks, inside)) = field.strip_suffix(']').and_then(|field| field.split_once('[')) {
        (field, held) = (ranks, Some(inside));
    } else if let Some((inside, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        repairs.add(Repair::WhiteSpace);
        (held, rest) = (Some(inside), after.trim_start());
    } else if let Some((slash, _)) = field.trim_start_matches('/').match_indices('/').nth(7) {
        let (ranks, ninth) = field.trim_start_matches('/').split_at(slash);
        (field, held) = (ranks, Some(&ninth[1..]));
    }
    let (board, promoted) = match field.contains('~') {
        true => (placement::read(&field.replace('~', ""), repairs, problems).0, promoted(field)),
        false => (placement::read(field, repairs, problems).0, Some(Bitboard::EMPTY)),
    };
    let Some(board) = board else { return (None, rest) };
    repairs.add_if(held.is_none() && board.occupied().len() < 32, Repair::MissingPockets);
    let pockets = pockets(held.unwrap_or_default(), promoted).unwrap_or_else(|message| {
        problems.push(Error::new(Cause::InvalidPockets, message).in_part(FenPart::Placement));
        Pockets::default()
    });
    (Some((board, pockets)), rest)
}

/// The squares that have a `~`, unless one follows no piece.
fn promoted(field: &str) -> Option<Bitboard> {
    let (mut promoted, mut covered, mut last) = (Bitboard::EMPTY, 0, ' ');
    for character in field.chars() {
        match character {
            '~' if last.is_ascii_alphabetic() => promoted |= Square::from_index((covered - 1) ^ 56).bit(),
            '~' => return None,
            '/' => {}
            _ => covered += character.to_digit(10).unwrap_or(1),
        }
        last = character;
    }
    Some(promoted)
}

fn pockets(held: &str, promoted: Option<Bitboard>) -> Result<Pockets, Text> {
    let mut pockets =
        Pockets { promoted: promoted.ok_or_else(|| Text::from(Message::MisplacedTilde))?, ..Pockets::default() };
    let letters = if held == "-" { "" } else { held };
    for letter in letters.bytes() {
        let piece = Piece::ALL[..5].iter().find(|piece| piece.letter() == letter.to_ascii_uppercase());
        let piece = piece.ok_or_else(|| Text::from(Message::InvalidPockets { text: quoted(held) }))?;
        let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let count = &mut pockets.counts[side as usize][*piece as usize];
        *count = count.saturating_add(1);
    }
    Ok(pockets)
}
