//! Check and the three ways out of it; mate and stalemate, with why each square is closed to the king.

use super::{
    FindingCode::*,
    Findings,
    phrase::{List, Owned, The, all},
};
use crate::{Bitboard, Move, Piece, Position, Square, attacks, moves::illegal::Attempt};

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
    finding.say((Owned(king), " is in check from ", all(checkers))).on([king]).on(checkers);
    if checkers.several() {
        finding.say("only a king move can escape a double check");
    }
    ways_out(position, king, findings);
}

pub(super) fn checkmate(position: &Position, findings: &mut Findings) {
    let (board, us, checkers) = (&position.board, position.turn, position.checkers());
    let Some(king) = board.king(us) else { return };
    findings
        .add(board, Checkmate, us)
        .say(("it is checkmate: ", Owned(king), " is in check from ", all(checkers), ", and there is no way out"))
        .say((!us, " wins"))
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
            .say(("it is stalemate: ", Owned(king), " is not in check, but ", us, " has no move"))
            .say("the game is a draw")
            .on([king]);
        closed_squares(position, king, findings);
    } else {
        no_moves_left(position, findings);
    }
    let pinned = position.legal_moves().pinned();
    for piece in board.side(us) & !board.all(Piece::King) {
        let why = match board.piece_at(piece) {
            _ if pinned.contains(piece) => "it has to keep shielding its king",
            Some(Piece::Pawn) => "its way is blocked, and there is nothing that it can take",
            _ => "pieces of its own side are in the way",
        };
        findings.add(board, PieceStuck, us).say((The(piece), " cannot move: ", why)).on([piece]);
    }
}

/// A side with no king is left to move only when the other side is stuck too.
pub(super) fn no_moves_left(position: &Position, findings: &mut Findings) {
    findings.add(&position.board, NoMovesLeft, position.turn).say("neither side can move, so the game is over");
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
        finding.say(("the king can move out of check, to ", List(targets(), " or ")));
        finding.on([king]).on(targets()).moves(by(Escape::KingMove));
    } else {
        findings.add(board, CannotMoveKing, us).say("the king has no safe square to run to").on([king]);
    }

    if movers(Escape::Block).any() {
        let ways = movers(Escape::Block).into_iter().map(|from| {
            let targets = distinct(Escape::Block).filter(move |each| each.from == from).map(Move::to);
            (The(from), " to ", List(targets, " or "))
        });
        let mut finding = findings.add(board, EscapeByBlock, us);
        finding.say((us, " can block the check by moving ", List(ways, ", or ")));
        finding.on(ends(Escape::Block)).moves(by(Escape::Block));
    } else {
        let (mut finding, between) = (findings.add(board, CannotBlock, us), attacks::between(king, checker));
        if checkers.several() {
            finding.say("one move cannot block two checks");
        } else if board.all(Piece::Knight).contains(checker) {
            finding.say("a knight's check cannot be blocked, because a knight jumps");
        } else if between.is_empty() {
            finding.say(("there is no room to block: ", The(checker), " is right next to the king"));
        } else {
            finding.say((us, " has no piece that can block the check on ", List(between, " or "))).on(between);
        }
    }

    if movers(Escape::Capture).any() {
        let victims: Bitboard = by(Escape::Capture).filter_map(Move::victim).collect();
        let [victims, takers] = [victims, movers(Escape::Capture)].map(|set| List(set.into_iter().map(The), " or "));
        let how = by(Escape::Capture).all(|each| each.en_passant_capture().is_some()).then_some(" en passant");
        let mut finding = findings.add(board, EscapeByCapture, us);
        finding.say((us, " can end the check by taking ", victims, how, " with ", takers));
        finding.on(ends(Escape::Capture)).moves(by(Escape::Capture));
    } else {
        let mut finding = findings.add(board, CannotCapture, us);
        if checkers.several() {
            finding.say((us, " has no capture that ends both checks"));
        } else {
            finding.say((us, " has no piece that can take ", The(checker)));
        }
        finding.on(checkers);
    }
}
