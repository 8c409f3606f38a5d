//! What can be played, as puzzles are, although no game can reach it.

mod set_up;

use crate::{Bitboard, Board, Color, ColoredPiece, Piece, Position, Square, Text, Variant, attacks, text::Message};

/// Something odd about a position that can still be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What is odd.
    pub code: RemarkCode,
    /// The same in plain words.
    pub message: Text,
    /// The squares to highlight, each with the piece on it.
    pub squares: Vec<(Square, Option<ColoredPiece>)>,
}

/// The kinds of [`Remark`]. Each displays as its stable name: `TOO_MANY_PAWNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum RemarkCode {
    /// The board lies a quarter turn out, or seems to. Squares: h1 and a8, the light corners.
    BoardTurned,
    /// White is set up on Black's ranks, and Black on White's. Squares: the kings.
    SidesSwapped,
    /// A side's pawns are set up on its back rank. Squares: those pawns.
    PawnsBehindPieces,
    /// King and queen are set up on each other's squares. Squares: the king, the queen.
    KingAndQueenSwapped,
    /// Knights and bishops are set up on each other's squares. Squares: the knights, the bishops.
    KnightAndBishopSwapped,
    /// Rooks and knights are set up on each other's squares. Squares: the rooks, the knights.
    RookAndKnightSwapped,
    /// Rooks and bishops are set up on each other's squares. Squares: the rooks, the bishops.
    RookAndBishopSwapped,
    /// A piece is set up on another's square, and no swap explains it. Squares: the piece.
    PieceMisplaced,
    /// A side has more than eight pawns. Squares: those pawns.
    TooManyPawns,
    /// A side has more extra pieces than it has pawns missing. Squares: the pieces of the kinds in excess.
    TooManyPieces,
    /// The pawns need more captures than the opponent has lost pieces. Squares: those pawns.
    ImpossiblePawns,
    /// A bishop stands on its back rank behind unmoved pawns, away from where it starts. Squares: the bishop.
    ImpossibleBishop,
    /// No single move gives this check. Squares: the king, each checker.
    ImpossibleCheck,
    /// The halfmove clock contradicts the en passant square or the move number.
    ImpossibleClock,
}

impl Remark {
    pub(crate) fn new(
        code: RemarkCode,
        message: impl Into<Text>,
        board: &Board,
        on: impl IntoIterator<Item = Square>,
    ) -> Self {
        let squares = on.into_iter().map(|square| (square, board.at(square))).collect();
        Self { code, message: message.into(), squares }
    }
}

impl Position {
    /// [Mistakes in the set-up](Board::set_up_mistakes), and signs that no game can reach this position. An empty list
    /// does not prove that one can.
    ///
    /// ```
    /// use arbiter_rules::{Position, RemarkCode};
    ///
    /// let puzzle: Position = "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1".parse()?;
    /// assert_eq!(puzzle.remarks()[0].code, RemarkCode::TooManyPawns);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn remarks(&self) -> Vec<Remark> {
        if self.rules == Variant::Practice {
            return Vec::new();
        }
        let mut remarks = if self.rules == Variant::Standard { self.board.set_up_mistakes() } else { Vec::new() };
        // What follows from a mistake in the set-up, such as a walled-in bishop, would only hide it.
        let well_set_up = remarks.is_empty();
        for color in Color::ALL.into_iter().filter(|_| well_set_up) {
            remarks.extend(material(&self.board, color).or_else(|| pawn_files(&self.board, color)));
            if self.rules == Variant::Standard {
                remarks.extend(walled_in_bishops(&self.board, color));
            }
        }
        remarks.extend(check(self).into_iter().chain(clock(self)));
        remarks
    }
}

fn material(board: &Board, color: Color) -> Option<Remark> {
    let ours = |piece| board.pieces(color, piece);
    let pawns = ours(Piece::Pawn).len();
    if pawns > 8 {
        let message = Message::TooManyPawns { side: color, pawns };
        return Some(Remark::new(RemarkCode::TooManyPawns, message, board, ours(Piece::Pawn)));
    }
    let at_the_start = [
        (ours(Piece::Queen), 1),
        (ours(Piece::Rook), 2),
        (ours(Piece::Knight), 2),
        (ours(Piece::Bishop) & Bitboard::LIGHT, 1),
        (ours(Piece::Bishop) & !Bitboard::LIGHT, 1),
    ];
    let excess = at_the_start.into_iter().filter(|(pieces, count)| pieces.len() > *count);
    let promoted: u32 = excess.clone().map(|(pieces, count)| pieces.len() - count).sum();
    (promoted + pawns > 8).then(|| {
        let message = Message::TooManyPieces { side: color, promoted, pawns };
        Remark::new(RemarkCode::TooManyPieces, message, board, excess.flat_map(|(pieces, _)| pieces))
    })
}

/// Each pawn started on a file of its own, and changes file only by capturing, one rank at a time.
fn pawn_files(board: &Board, color: Color) -> Option<Remark> {
    let pawns = board.pieces(color, Piece::Pawn);
    let lost = 16_u32.saturating_sub(board.side(!color).len());
    (!can_have_started(pawns, color, 0, lost)).then(|| {
        let message = Message::ImpossiblePawns { side: color };
        Remark::new(RemarkCode::ImpossiblePawns, message, board, pawns)
    })
}

/// Whether `pawns` can each be given a starting file that is not `taken`, with no more than so many `captures`.
fn can_have_started(pawns: Bitboard, color: Color, taken: u8, captures: u32) -> bool {
    // The least advanced pawn has the fewest files to choose from.
    let Some(pawn) = (if color == Color::White { pawns.first() } else { pawns.last() }) else { return true };
    (0..color.rank(pawn.rank()).min(captures as u8 + 1)).any(|aside| {
        let files = [pawn.file().checked_sub(aside), Some(pawn.file() + aside).filter(|&file| aside > 0 && file < 8)];
        let mut free = files.into_iter().flatten().filter(|file| taken >> file & 1 == 0);
        free.any(|file| can_have_started(pawns ^ pawn.bit(), color, taken | 1 << file, captures - u32::from(aside)))
    })
}

fn walled_in_bishops(board: &Board, color: Color) -> impl Iterator<Item = Remark> {
    let away_from_home = Bitboard::rank(color.rank(0)) & !Bitboard::file(2) & !Bitboard::file(5);
    (board.pieces(color, Piece::Bishop) & away_from_home)
        .into_iter()
        .filter(move |bishop| (attacks::pawns(color, bishop.bit()) & !board.pieces(color, Piece::Pawn)).is_empty())
        .map(move |bishop| {
            let message = Message::ImpossibleBishop { bishop: board.placed(bishop) };
            Remark::new(RemarkCode::ImpossibleBishop, message, board, [bishop])
        })
}

fn check(position: &Position) -> Option<Remark> {
    let (board, checkers) = (&position.board, position.checkers());
    let (king, one, other) = (board.king(position.turn)?, checkers.first()?, checkers.last()?);
    // In a double check one piece uncovers the other, which must slide, and along another line.
    let sliders = checkers & (board.diagonal_sliders() | board.straight_sliders());
    let impossible_pair = one != other && (sliders.is_empty() || attacks::line(one, other).contains(king));
    let unmoved_pawn = checkers & board.all(Piece::Pawn) & Bitboard::rank(position.turn.rank(6));
    (checkers.len() > 2 || impossible_pair || unmoved_pawn.any()).then(|| {
        let message = Message::ImpossibleCheck { king: board.placed(king), checkers: board.all_placed(checkers) };
        Remark::new(RemarkCode::ImpossibleCheck, message, board, [king].into_iter().chain(checkers))
    })
}

fn clock(position: &Position) -> Option<Remark> {
    let (clock, number) = (position.halfmove_clock, position.fullmove_number);
    let plies = u64::from(number - 1) * 2 + position.turn as u64;
    let message = if clock > 0 && position.en_passant.is_some() {
        Message::ClockAfterDoubleStep { clock }
    } else if u64::from(clock) > plies {
        Message::ClockPastMoveNumber { clock, number, plies: plies as u32 }
    } else {
        return None;
    };
    Some(Remark::new(RemarkCode::ImpossibleClock, message, &position.board, None))
}
