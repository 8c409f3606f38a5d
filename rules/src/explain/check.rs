//! Check and the three ways out of it; mate and stalemate, with why each square is closed to the king.

use super::{FindingCode::*, Findings};
use crate::{Bitboard, Move, Piece, Position, Square, Text, attacks, moves::illegal::Attempt, text::Message};

/// A way out of check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub(super) enum Escape {
    KingMove,
    Block,
    Capture,
}

impl Escape {
    /// The way that a legal move takes. A king that takes a checker counts as a capture.
    pub fn of(played: Move, checkers: Bitboard) -> Self {
        match played.victim() {
            Some(victim) if checkers.contains(victim) => Self::Capture,
            _ if played.piece == Piece::King => Self::KingMove,
            _ => Self::Block,
        }
    }
}

pub(super) fn check(position: &Position, findings: &mut Findings) {
    let (board, us, checkers) = (&position.board, position.turn, position.checkers());
    let Some(king) = board.king(us).filter(|_| checkers.any()) else { return };
    let mut finding = findings.add(board, if checkers.several() { DoubleCheck } else { Check }, us);
    finding.say(Message::KingInCheck { king: board.placed(king), checkers: board.all_placed(checkers) });
    finding.on([king]).on(checkers);
    if checkers.several() {
        finding.say(Message::OnlyTheKingEscapes);
    }
    ways_out(position, king, findings);
}

pub(super) fn checkmate(position: &Position, findings: &mut Findings) {
    let (board, us, checkers) = (&position.board, position.turn, position.checkers());
    let Some(king) = board.king(us) else { return };
    findings
        .add(board, Checkmate, us)
        .say(Message::IsCheckmate { king: board.placed(king), checkers: board.all_placed(checkers) })
        .say(Message::SideWins { side: !us })
        .on([king])
        .on(checkers);
    ways_out(position, king, findings);
    closed_squares(position, king, findings);
}

pub(super) fn stalemate(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    if let Some(king) = board.king(us) {
        findings
            .add(board, Stalemate, us)
            .say(Message::IsStalemate { king: board.placed(king), side: us })
            .say(Message::GameIsADraw)
            .on([king]);
        closed_squares(position, king, findings);
    } else {
        no_moves_left(position, findings);
    }
    let pinned = position.legal_moves().pinned();
    for square in board.side(us) & !board.all(Piece::King) {
        let piece = board.placed(square);
        let why = match board.piece_at(square) {
            _ if pinned.contains(square) => Message::StuckByPin { piece },
            Some(Piece::Pawn) => Message::StuckPawn { piece },
            _ => Message::StuckBehindOwnPieces { piece },
        };
        findings.add(board, PieceStuck, us).say(why).on([square]);
    }
}

/// A side with no king is left to move only when the other side is stuck too.
pub(super) fn no_moves_left(position: &Position, findings: &mut Findings) {
    findings.add(&position.board, NoMovesLeft, position.turn).say(Message::NeitherSideCanMove);
}

fn closed_squares(position: &Position, king: Square, findings: &mut Findings) {
    for to in attacks::king(king) {
        if let Err(refusal) = (Attempt { position, piece: Piece::King, from: king, to, promotion: None }).judge() {
            findings.add(&position.board, KingSquareClosed, position.turn).because(&refusal);
        }
    }
}

fn ways_out(position: &Position, king: Square, findings: &mut Findings) {
    let (board, us, legal) = (&position.board, position.turn, position.legal_moves());
    let (checkers, moves) = (legal.checkers(), legal.to_vec());
    let Some(checker) = checkers.first() else { return };
    let by = |way| moves.iter().copied().filter(move |&each| Escape::of(each, checkers) == way);
    // The four promotions of a pawn are one way out.
    let distinct = |way| by(way).filter(|each| each.promotion().is_none_or(|to| to.piece() == Piece::Queen));
    let ends = |way| distinct(way).flat_map(|each| [each.from, each.to]);
    let movers = |way| by(way).map(Move::from).collect::<Bitboard>();

    if movers(Escape::KingMove).any() {
        let targets = || by(Escape::KingMove).map(Move::to);
        let mut finding = findings.add(board, EscapeByKingMove, us);
        finding.say(Message::KingCanStepAway { side: us, squares: targets().collect() });
        finding.on([king]).on(targets()).moves(by(Escape::KingMove));
    } else if !movers(Escape::Capture).contains(king) {
        findings.add(board, CannotMoveKing, us).say(Message::KingCannotStepAway { side: us }).on([king]);
    }

    if movers(Escape::Block).any() {
        let ways = movers(Escape::Block).into_iter().map(|from| {
            let squares = by(Escape::Block).filter(|each| each.from == from).map(Move::to).collect();
            Text::from(Message::WayToBlock { mover: board.placed(from), squares })
        });
        let last = movers(Escape::Block).len() as usize - 1;
        let ways = ways.enumerate().reduce(|(_, ways), (place, next)| match place == last {
            true => (place, Message::LastWayToBlock { ways, last: next }.into()),
            false => (place, Message::MoreWaysToBlock { ways, next }.into()),
        });
        let mut finding = findings.add(board, EscapeByBlock, us);
        finding.say(Message::CanBlock { side: us, ways: ways.unwrap_or_default().1 });
        finding.on(ends(Escape::Block)).moves(by(Escape::Block));
    } else {
        let (mut finding, between) = (findings.add(board, CannotBlock, us), attacks::between(king, checker));
        if checkers.several() {
            finding.say(Message::CannotBlockTwo);
        } else if board.all(Piece::Knight).contains(checker) {
            finding.say(Message::CannotBlockKnight);
        } else if between.is_empty() {
            finding.say(Message::NoRoomToBlock { checker: board.placed(checker) });
        } else {
            finding.say(Message::NothingToBlockWith { side: us, squares: between }).on(between);
        }
    }

    if movers(Escape::Capture).any() {
        let victims: Bitboard = by(Escape::Capture).filter_map(Move::victim).collect();
        let [checkers, takers] = [victims, movers(Escape::Capture)].map(|set| board.all_placed(set));
        let en_passant = by(Escape::Capture).all(|each| each.en_passant_capture().is_some());
        let mut finding = findings.add(board, EscapeByCapture, us);
        finding.say(Message::CanTakeChecker { side: us, checkers, takers, en_passant });
        finding.on(ends(Escape::Capture)).moves(by(Escape::Capture));
    } else {
        let mut finding = findings.add(board, CannotCapture, us);
        if checkers.several() {
            finding.say(Message::CannotTakeBothCheckers { side: us });
        } else {
            finding.say(Message::CannotTakeChecker { side: us, checker: board.placed(checker) });
        }
        finding.on(checkers);
    }
}
