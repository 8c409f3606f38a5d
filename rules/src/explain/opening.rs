//! The habits of the opening: take the centre, knights and bishops before the queen, castle early.

use super::{FindingCode::*, Findings};
use crate::{Bitboard, Board, Color, Move, Piece, Position, Square, attacks, text::Message};

/// d4, e4, d5 and e5.
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

pub(super) const OPENING_MOVES: u32 = 12;

/// The count of pieces keeps out puzzles and endings, whose FEN often says move 1.
pub(super) fn is_opening(position: &Position) -> bool {
    let board = &position.board;
    position.fullmove_number <= OPENING_MOVES && board.occupied().len() >= 26 && board.all(Piece::King).several()
}

fn minor_pieces(board: &Board, side: Color) -> Bitboard {
    board.pieces(side, Piece::Knight) | board.pieces(side, Piece::Bishop)
}

/// The knights and bishops on the back rank.
pub(super) fn at_home(board: &Board, side: Color) -> Bitboard {
    minor_pieces(board, side) & back_rank(side)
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
pub(super) fn habits_of_move(
    before: &Position,
    played: Move,
    after: &Board,
    has_reason: bool,
    findings: &mut Findings,
) {
    let (us, to) = (before.turn, played.to);
    let comes_out = back_rank(us).contains(played.from) && !back_rank(us).contains(to);
    match played.piece {
        _ if !is_opening(before) => {}
        Piece::Pawn if CENTRE.contains(to) && !CENTRE.contains(played.from) => {
            findings.add(after, TakesCentre, us).say(Message::TakesCentre { pawn: after.placed(to) }).on([to]);
        }
        Piece::Knight | Piece::Bishop if comes_out => {
            findings.add(after, DevelopsPiece, us).say(Message::DevelopsPiece { piece: after.placed(to) }).on([to]);
        }
        Piece::Queen if comes_out && played.captured.is_none() && !has_reason => {
            early_queen(after, us, to, findings);
        }
        _ => {}
    }
}

fn centre(board: &Board, side: Color, findings: &mut Findings) {
    let held = CENTRE & board.side(side);
    let attacked = CENTRE & !held & board.attacked(side, board.occupied());
    let (pieces, squares) = (board.all_placed(held), attacked);
    let share = match (held.any(), attacked.any()) {
        (true, true) => Message::HoldsAndAttacksCentre { side, pieces, squares },
        (true, false) => Message::HoldsCentre { side, pieces },
        (false, true) => Message::AttacksCentre { side, squares },
        (false, false) => Message::NothingInCentre { side },
    };
    findings.add(board, Centre, side).say(share).on(held).on(attacked);
}

fn development(board: &Board, side: Color, findings: &mut Findings) {
    let minors = minor_pieces(board, side);
    let at_home = at_home(board, side);
    if at_home.any() {
        let pieces = board.all_placed(at_home);
        findings.add(board, Undeveloped, side).say(Message::Undeveloped { side, pieces }).on(at_home);
    } else if minors.any() {
        findings.add(board, Developed, side).say(Message::Developed { side }).on(minors);
    }
}

fn early_queen(board: &Board, side: Color, queen: Square, findings: &mut Findings) {
    let at_home = at_home(board, side);
    if at_home.len() >= 3 {
        findings
            .add(board, QueenOutEarly, side)
            .say(Message::QueenOutEarly { queen: board.placed(queen), at_home: at_home.len() })
            .on([queen])
            .on(at_home);
    }
}

fn king_safety(position: &Position, side: Color, findings: &mut Findings) {
    let board = &position.board;
    let Some(king) = board.king(side) else { return };
    let (placed, near_home) = (board.placed(king), side.rank(king.rank()) <= 1);
    if near_home && (3..=5).contains(&king.file()) {
        let may_castle = (position.castling_rooks & board.side(side)).any();
        let state = match may_castle {
            true => Message::KingNotCastledYet { king: placed },
            false => Message::KingStuckInMiddle { king: placed },
        };
        findings.add(board, KingInMiddle, side).say(state).on([king]);
        return;
    }
    // The three files of the king's wing, from its own rank to two ranks ahead.
    let ahead = Square::new(if king.file() < 4 { 1 } else { 6 }, side.rank(side.rank(king.rank()) + 1));
    let cover = (attacks::king(ahead) | ahead.bit()) & board.pieces(side, Piece::Pawn);
    let cover = if near_home { cover } else { Bitboard::EMPTY };
    let (code, shelter) = match cover.first() {
        _ if !near_home => (KingExposed, Message::KingInTheOpen { king: placed }),
        _ if cover.several() => (KingSheltered, Message::KingSheltered { king: placed, pawns: cover }),
        Some(pawn) => (KingExposed, Message::KingWithOnePawn { king: placed, pawn: board.placed(pawn) }),
        None => (KingExposed, Message::KingWithoutShelter { king: placed }),
    };
    // Pawns are no shelter to a king that is under attack.
    if code == KingSheltered && (position.checkers_of(side).any() || findings.has_mate_against(side)) {
        return;
    }
    findings.add(board, code, side).say(shelter).on([king]).on(cover);
}
