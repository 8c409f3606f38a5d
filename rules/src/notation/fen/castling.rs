//! The castling field: `KQkq`, with a file letter for an inner rook (X-FEN) or for every rook (Shredder).

use crate::{
    Bitboard, Board, Cause, Color, Error, FenPart, Piece, Repair, Repairs, RuleSet, Square, Wing,
    rule_set::CastlingStyle,
    text::{Message, quoted},
};

/// Whether the caller named the game, or standard chess was only taken for granted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    Stated,
    Presumed,
}

fn refuse(cause: Cause, message: Message) -> Error {
    Error::new(cause, message).in_part(FenPart::Castling)
}

/// Refuses a field with characters that are no castling rights.
#[inline]
pub(super) fn check_letters(field: &str) -> Result<(), Error> {
    if field.bytes().all(|byte| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h' | b'-')) {
        return Ok(());
    }
    let message = Message::InvalidCastling { text: quoted(field) };
    Err(refuse(Cause::InvalidCastling, message))
}

/// The rooks to which `field` gives the right to castle. Its letters have been checked.
#[inline]
pub(super) fn rooks(
    field: &str,
    board: &Board,
    rules: impl RuleSet,
    certainty: Certainty,
    repairs: &mut Repairs,
) -> Result<Bitboard, Error> {
    if field == "-" {
        return Ok(Bitboard::EMPTY);
    }
    let Some(style) = rules.castling() else {
        repairs.add(Repair::CastlingNotPlayed);
        return Ok(Bitboard::EMPTY);
    };
    let is_shuffled = style == CastlingStyle::Shuffled;
    let (mut granted, mut unusual) = (Bitboard::EMPTY, Bitboard::EMPTY);
    // By colour: whether some right fits no rook at all.
    let mut stale = [false; 2];
    let mut last_place = None;
    for letter in field.bytes() {
        if letter == b'-' {
            repairs.add(Repair::CastlingLetters);
            continue;
        }
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let Some((king, rook)) = named_rook(letter, color, board) else {
            stale[color as usize] = true;
            continue;
        };
        let wing = Wing::of(rook, king);
        let place = Some((color as u8, wing as u8));
        let by_file = !matches!(letter.to_ascii_lowercase(), b'k' | b'q');
        repairs.add_if(place <= last_place || by_file && style == CastlingStyle::Standard, Repair::CastlingLetters);
        last_place = place;
        if !is_shuffled && !wing.is_standard(color, king, rook) {
            unusual |= rook.bit();
        } else if (granted & wing.beside(king) & !rook.bit()).any() {
            return Err(refuse(Cause::InvalidCastling, Message::TwoCastlingRooks { side: color, wing }));
        } else {
            granted |= rook.bit();
        }
    }
    repairs.add_if(stale != [false; 2], Repair::StaleCastlingRights);
    if unusual.is_empty() {
        return Ok(granted);
    }
    // With one right plainly stale, as after castling, the other is left over too, and no sign of Chess960.
    let doubtful = Color::ALL.into_iter().filter(|&side| !stale[side as usize]);
    let doubtful = doubtful.fold(Bitboard::EMPTY, |rooks, side| rooks | unusual & board.side(side));
    if doubtful.any() && fit_one_set_up(board, granted | doubtful) {
        if style == CastlingStyle::Either {
            return Ok(granted | doubtful);
        }
        if certainty == Certainty::Presumed {
            let side = if (doubtful & board.side(Color::White)).any() { Color::White } else { Color::Black };
            let rooks = doubtful & board.side(side);
            let refusal = refuse(Cause::Chess960Castling, Message::CastlingFitsOnlyChess960 { side, rooks });
            return Err(refusal.on(board, board.king(side)).on(board, rooks));
        }
    }
    repairs.add(Repair::StaleCastlingRights);
    Ok(granted)
}

/// Whether `rooks` and their kings can all stand where one Chess960 set-up put them: the two sides mirror each other,
/// and the king has one rook on either side.
#[cold]
fn fit_one_set_up(board: &Board, rooks: Bitboard) -> bool {
    let on_first_rank = |squares: Bitboard| squares.into_iter().map(|square| Square::new(square.file(), 0)).collect();
    let castlers = Color::ALL.into_iter().filter(|&side| (rooks & board.side(side)).any());
    let kings: Bitboard = on_first_rank(castlers.filter_map(|side| board.king(side)).collect());
    let rooks: Bitboard = on_first_rank(rooks);
    kings.first().is_some_and(|king| {
        !kings.several()
            && (1..7).contains(&king.file())
            && Wing::ALL.iter().all(|wing| !(rooks & wing.beside(king)).several())
    })
}

/// The king and the rook that a castling letter speaks of, if both stand on their back rank.
#[inline]
fn named_rook(letter: u8, color: Color, board: &Board) -> Option<(Square, Square)> {
    let back_rank = Bitboard::rank(color.rank(0));
    let king = (board.pieces(color, Piece::King) & back_rank).first()?;
    let rooks = board.pieces(color, Piece::Rook) & back_rank;
    let rook = match letter.to_ascii_lowercase() {
        b'k' => Wing::Kingside.outermost(king, rooks),
        b'q' => Wing::Queenside.outermost(king, rooks),
        file => (rooks & Bitboard::file(file - b'a')).first(),
    };
    Some((king, rook?))
}

/// A FEN may leave the field out only where no side could have the right.
pub(super) fn check_not_needed(board: &Board, rules: impl RuleSet) -> Result<(), Error> {
    let Some(style) = rules.castling() else { return Ok(()) };
    let mut at_home = Bitboard::EMPTY;
    for (letter, color) in [(b'k', Color::White), (b'q', Color::White), (b'k', Color::Black), (b'q', Color::Black)] {
        if let Some((king, rook)) = named_rook(letter, color, board)
            && (style == CastlingStyle::Shuffled || Wing::of(rook, king).is_standard(color, king, rook))
        {
            at_home |= rook.bit();
        }
    }
    if at_home.is_empty() {
        return Ok(());
    }
    let message = Message::MissingCastling { rooks: at_home };
    Err(refuse(Cause::MissingCastling, message).on(board, at_home))
}
