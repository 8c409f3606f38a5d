//! The mistakes that beginners make in setting up the board (2.1, 2.3).

use super::{Remark, RemarkCode};
use crate::{
    Bitboard, Board, Color, Piece, Square, Text,
    text::{Message, PlacedPiece},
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
            let message = Text::from(Message::QueensSuggestTurnedBoard).then(Message::LightCornerOnTheRight);
            let corners = Color::ALL.map(|color| Square::new(7 - color.rank(0), color.rank(0)));
            remarks.insert(0, Remark::new(RemarkCode::BoardTurned, message, self, corners));
        }
        remarks
    }
}

/// Both armies drawn up, but not on their own ranks.
fn wrong_edges(board: &Board) -> Option<Remark> {
    let fill = |white, black| board.side(Color::White) == white && board.side(Color::Black) == black;
    let (left, right) = (Bitboard::file(0) | Bitboard::file(1), Bitboard::file(6) | Bitboard::file(7));
    let (code, what) = if fill(home(Color::Black), home(Color::White)) {
        (RemarkCode::SidesSwapped, Text::from(Message::SidesSwapped))
    } else if fill(left, right) || fill(right, left) {
        (RemarkCode::BoardTurned, Text::from(Message::BoardSideways).then(Message::LightCornerOnTheRight))
    } else {
        return None;
    };
    let message = what.then(Message::WhereTheSidesStart);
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
        let message = Message::PawnsBehindPieces { side: color };
        return vec![Remark::new(RemarkCode::PawnsBehindPieces, message, board, pawns)];
    }
    let start = Board::standard();
    let mut wrong: Bitboard = home(color).into_iter().filter(|&square| board.at(square) != start.at(square)).collect();
    let queen = Message::WhereTheQueenStarts { square: Square::new(3, color.rank(0)) };
    let swaps = [
        (RemarkCode::KingAndQueenSwapped, King, Queen, queen),
        (RemarkCode::KnightAndBishopSwapped, Knight, Bishop, Message::WhereKnightsAndBishopsStart),
        (RemarkCode::RookAndKnightSwapped, Rook, Knight, Message::WhereRooksAndKnightsStart),
        (RemarkCode::RookAndBishopSwapped, Rook, Bishop, Message::WhereRooksAndBishopsStart),
    ];
    let mut remarks = Vec::new();
    for (code, one, other, rule) in swaps {
        let in_place_of = |piece, rightful| board.pieces(color, piece) & start.pieces(color, rightful);
        let (ones, others) = (in_place_of(one, other), in_place_of(other, one));
        if ones.any() && ones.len() == others.len() {
            let message = Text::from(Message::PiecesSwapped { side: color, one, ones, other, others }).then(rule);
            remarks.push(Remark::new(code, message, board, ones.into_iter().chain(others)));
            wrong &= !(ones | others);
        }
    }
    remarks.extend(wrong.into_iter().filter_map(|square| {
        let rightful = PlacedPiece { square, piece: Some(start.at(square)?) };
        let message = Message::PieceMisplaced { piece: board.placed(square), rightful };
        Some(Remark::new(RemarkCode::PieceMisplaced, message, board, [square]))
    }));
    remarks
}
