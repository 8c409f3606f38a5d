//! The mistakes that beginners make in setting up the board (2.1, 2.3).

use super::{Remark, RemarkCode};
use crate::{
    Bitboard, Board, Color, Piece, Position, Square, Variant,
    words::{list, the},
};

impl Board {
    /// What is wrong with this board as the set-up of standard chess. It says nothing of a side whose pieces do not
    /// fill two ranks, so a game in progress has no mistakes.
    ///
    /// ```
    /// use arbiter_rules::{Board, RemarkCode};
    ///
    /// let board: Board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR".parse()?;
    /// assert_eq!(board.set_up_mistakes()[0].code, RemarkCode::KingAndQueenSwapped);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn set_up_mistakes(&self) -> Vec<Remark> {
        if let Some(remark) = wrong_edges(self) {
            return vec![remark];
        }
        let mut remarks: Vec<Remark> = Color::ALL.into_iter().flat_map(|color| one_side(self, color)).collect();
        // A queen put on her own colour lands on the e-file when the board lies a quarter turn out.
        if remarks.iter().filter(|remark| remark.code == RemarkCode::KingAndQueenSwapped).count() == 2 {
            let message = "Both queens are on the wrong side of their kings, so the board may be turned the wrong way. \
                           Each player needs a light square in the corner on their right.";
            let corners = Color::ALL.map(|color| Square::new(7 - color.rank(0), color.rank(0)));
            remarks.insert(0, Remark::new(RemarkCode::BoardTurned, message.into(), self, corners));
        }
        remarks
    }
}

/// Both armies drawn up, but not on their own ranks.
fn wrong_edges(board: &Board) -> Option<Remark> {
    let fill = |white, black| board.side(Color::White) == white && board.side(Color::Black) == black;
    let (left, right) = (Bitboard::file(0) | Bitboard::file(1), Bitboard::file(6) | Bitboard::file(7));
    let (code, what) = if fill(home(Color::Black), home(Color::White)) {
        (RemarkCode::SidesSwapped, "White and Black have swapped ends.")
    } else if fill(left, right) || fill(right, left) {
        (
            RemarkCode::BoardTurned,
            "The board is turned sideways. Each player needs a light square in the corner on their right.",
        )
    } else {
        return None;
    };
    let message = format!("{what} White starts on ranks 1 and 2, and Black on ranks 7 and 8.");
    let squares = if code == RemarkCode::BoardTurned {
        vec![Square::new(7, 0), Square::new(0, 7)]
    } else {
        board.all(Piece::King).into_iter().collect()
    };
    Some(Remark::new(code, message, board, squares))
}

fn home(color: Color) -> Bitboard {
    Bitboard::rank(color.rank(0)) | Bitboard::rank(color.rank(1))
}

fn one_side(board: &Board, color: Color) -> Vec<Remark> {
    use Piece::*;
    let (back_rank, pawns) = (Bitboard::rank(color.rank(0)), board.pieces(color, Pawn));
    if board.side(color) != home(color) {
        return Vec::new();
    }
    if pawns == back_rank {
        let message = format!("{color}'s pawns are behind the other pieces. The pawns go in the front row.");
        return vec![Remark::new(RemarkCode::PawnsBehindPieces, message, board, pawns)];
    }
    let start = Position::start(Variant::Standard).board;
    let mut wrong: Bitboard = home(color).into_iter().filter(|&square| board.at(square) != start.at(square)).collect();
    let queen = format!(
        "The queen starts on her own colour, the {} square d{}.",
        if color == Color::White { "light" } else { "dark" },
        color.rank(0) + 1
    );
    let swaps = [
        (RemarkCode::KingAndQueenSwapped, King, Queen, queen.as_str()),
        (
            RemarkCode::KnightAndBishopSwapped,
            Knight,
            Bishop,
            "Knights start next to the rooks, and bishops next to the king and queen.",
        ),
        (RemarkCode::RookAndKnightSwapped, Rook, Knight, "Rooks start in the corners, with the knights next to them."),
        (
            RemarkCode::RookAndBishopSwapped,
            Rook,
            Bishop,
            "Rooks start in the corners, and bishops next to the king and queen.",
        ),
    ];
    let mut remarks = Vec::new();
    for (code, one, other, rule) in swaps {
        let in_place_of = |piece, rightful| board.pieces(color, piece) & start.pieces(color, rightful);
        let (ones, others) = (in_place_of(one, other), in_place_of(other, one));
        if ones.any() && ones.len() == others.len() {
            let plural = if ones.several() { "s" } else { "" };
            let [at, other_at] = [ones, others].map(|squares| list(squares, "and"));
            let message = format!(
                "{color}'s {one}{plural} on {at} and {other}{plural} on {other_at} have swapped places. {rule}"
            );
            remarks.push(Remark::new(code, message, board, ones.into_iter().chain(others)));
            wrong &= !(ones | others);
        }
    }
    remarks.extend(wrong.into_iter().filter_map(|square| {
        let message = format!("{} is in the wrong place: a {} starts there.", the(board, square), start.at(square)?);
        Some(Remark::new(RemarkCode::PieceMisplaced, message, board, [square]))
    }));
    remarks
}
