//! The habits of the opening: take the centre, knights and bishops before the queen, castle early.

use super::{
    FindingCode::*,
    Findings,
    phrase::{List, Owned, The, all},
};
use crate::{Bitboard, Board, Color, Move, Piece, Position, Square, attacks};

/// d4, e4, d5 and e5.
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// The first twelve moves. The count of pieces keeps out puzzles and endings, whose FEN often says move 1.
fn is_opening(position: &Position) -> bool {
    let board = &position.board;
    position.fullmove_number <= 12 && board.occupied().len() >= 26 && board.all(Piece::King).several()
}

fn minor_pieces(board: &Board, side: Color) -> Bitboard {
    board.pieces(side, Piece::Knight) | board.pieces(side, Piece::Bishop)
}

fn back_rank(side: Color) -> Bitboard {
    Bitboard::rank(side.rank(0))
}

pub(super) fn habits(position: &Position, findings: &mut Findings) {
    let board = &position.board;
    for side in [position.turn, !position.turn].into_iter().filter(|_| is_opening(position)) {
        centre(board, side, findings);
        development(board, side, findings);
        if let Some(queen) = (board.pieces(side, Piece::Queen) & !back_rank(side)).first() {
            early_queen(board, side, queen, findings);
        }
        king_safety(position, side, findings);
    }
}

/// The habits that `played` follows or breaks.
pub(super) fn habits_of_move(before: &Position, played: Move, after: &Board, findings: &mut Findings) {
    let (us, to) = (before.turn, played.to);
    let comes_out = back_rank(us).contains(played.from) && !back_rank(us).contains(to);
    match played.piece {
        _ if !is_opening(before) => {}
        Piece::Pawn if CENTRE.contains(to) && !CENTRE.contains(played.from) => {
            findings.add(after, TakesCentre, us).say((The(to), " now stands in the centre")).on([to]);
        }
        Piece::Knight | Piece::Bishop if comes_out => {
            findings.add(after, DevelopsPiece, us).say((The(to), " has come out to join the game")).on([to]);
        }
        // A queen that captures, or answers a check, has a reason to come out.
        Piece::Queen if comes_out && played.captured.is_none() && !before.in_check() => {
            early_queen(after, us, to, findings);
        }
        _ => {}
    }
}

fn centre(board: &Board, side: Color, findings: &mut Findings) {
    let held = CENTRE & board.side(side);
    let attacked = CENTRE & !held & board.attacked(side, board.occupied());
    let mut finding = findings.add(board, Centre, side);
    match (held.any(), attacked.any()) {
        (true, attacks) => {
            let attacks = attacks.then_some((", and attacks ", List(attacked, " and ")));
            finding.say(("in the centre, ", side, " has ", all(held), attacks))
        }
        (false, true) => finding.say((side, " has nothing in the centre, but attacks ", List(attacked, " and "))),
        (false, false) => finding.say((side, " has nothing in the centre, and attacks none of its four squares")),
    };
    finding.on(held).on(attacked);
}

fn development(board: &Board, side: Color, findings: &mut Findings) {
    let minors = minor_pieces(board, side);
    let at_home = minors & back_rank(side);
    if at_home.any() {
        findings.add(board, Undeveloped, side).say((side, " still has to bring out ", all(at_home))).on(at_home);
    } else if minors.any() {
        findings.add(board, Developed, side).say(("all of ", side, "'s knights and bishops have come out")).on(minors);
    }
}

fn early_queen(board: &Board, side: Color, queen: Square, findings: &mut Findings) {
    let at_home = minor_pieces(board, side) & back_rank(side);
    if at_home.len() >= 3 {
        findings
            .add(board, QueenOutEarly, side)
            .say((Owned(queen), " has come out early, while ", at_home.len(), " knights and bishops are still at home"))
            .on([queen])
            .on(at_home);
    }
}

fn king_safety(position: &Position, side: Color, findings: &mut Findings) {
    let board = &position.board;
    let Some(king) = board.king(side) else { return };
    let near_home = side.rank(king.rank()) <= 1;
    if near_home && (3..=5).contains(&king.file()) {
        let may_castle = (position.castling_rooks & board.side(side)).any();
        let state = if may_castle {
            " is still in the middle: it has not castled yet"
        } else {
            " is in the middle, and can no longer castle"
        };
        findings.add(board, KingInMiddle, side).say((Owned(king), state)).on([king]);
        return;
    }
    // The three files of the king's wing, from its own rank to two ranks ahead.
    let ahead = Square::new(if king.file() < 4 { 1 } else { 6 }, side.rank(side.rank(king.rank()) + 1));
    let cover = (attacks::king(ahead) | ahead.bit()) & board.pieces(side, Piece::Pawn);
    let cover = if near_home { cover } else { Bitboard::EMPTY };
    let mut finding = findings.add(board, if cover.several() { KingSheltered } else { KingExposed }, side);
    match cover.len() {
        _ if !near_home => finding.say((Owned(king), " has walked out into the open")),
        0 => finding.say((Owned(king), " has no pawn close by to shelter it")),
        1 => finding.say((Owned(king), " has only ", all(cover), " close by to shelter it")),
        _ => finding.say((Owned(king), " is sheltered by the pawns on ", List(cover, " and "))),
    };
    finding.on([king]).on(cover);
}
