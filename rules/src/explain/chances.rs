//! What the side to move can do, and what the opponent threatens: what it could do if it were its turn.

use super::{
    FindingCode::*,
    Findings,
    study::{SLACK, Study, WORTH_A_TACTIC},
};
use crate::{
    Check, Color, Move, Piece, Position, attacks,
    lookahead::{Analysis, Score},
    text::Message,
};

impl Position {
    /// The moves that checkmate.
    pub(super) fn mates_in_one(&self) -> Vec<Move> {
        let mut mates = Vec::new();
        self.legal_moves().for_each_notated(|each| {
            if each.check == Some(Check::Mate) {
                mates.push(each.played);
            }
        });
        mates
    }
}

/// Beside a mate no piece matters, and beside a piece no pawn does.
pub(super) fn chances_and_threats(position: &Position, history: &[Move], study: &mut Study, findings: &mut Findings) {
    let (board, us, mates) = (&position.board, position.turn, position.mates_in_one());
    stalemates(position, findings);
    for &mate in &mates {
        findings.about_king(board, MateInOne, us, mate).say(Message::CanMate { side: us, mate: mate.by(us) });
    }
    let passed = position.after_pass();
    let mate_threat = passed.and_then(|passed| passed.mates_in_one().first().copied());
    if let Some(mate) = mate_threat {
        findings.about_king(board, MateThreat, us, mate).say(Message::ThreatensMate { side: !us, mate: mate.by(!us) });
    }
    let Some(analysis) = mates.is_empty().then(|| study.analyse(position, None)).flatten() else { return };
    if let Some(moves) = analysis.best.mate_in() {
        let sentence = Message::CanForceMate { side: us, moves, first: analysis.best.first().by(us) };
        return findings.about_line(position, ForcedMate, us, &analysis.best, sentence);
    }
    gains(position, history, &analysis, study, findings);
    if let Some(passed) = passed.filter(|_| mate_threat.is_none()) {
        for trade in passed.winning_trades().iter().filter(|trade| study.is_threat(&passed, trade)) {
            findings.danger(board, us, trade);
        }
    }
    findings.drop_pawns_beside_pieces();
}

fn gains(position: &Position, history: &[Move], analysis: &Analysis, study: &mut Study, findings: &mut Findings) {
    let (board, us, best) = (&position.board, position.turn, &analysis.best);
    let Score::Points(most @ 1..) = best.score else { return };
    let mut captures = position.winning_trades();
    captures.retain(|trade| {
        let is_best = trade.first() == best.first() && most >= trade.net() - SLACK;
        trade.is_capture() && (is_best || study.confirm(position, trade, 1, analysis.depth).is_some())
    });
    // Of captures that look alike, the one that the search prefers goes first.
    captures.sort_by_key(|trade| trade.first() != best.first());
    let is_plain = captures.iter().any(|trade| trade.net() >= most - i32::from(trade.first() == best.first()) * SLACK);
    if let Some(points) = best.gain().filter(|_| !is_plain && most >= WORTH_A_TACTIC) {
        let sentence = Message::CanWinByTactic { side: us, points, first: best.first().by(us) };
        findings.about_line(position, Tactic, us, best, sentence);
        captures.retain(|trade| trade.first() != best.first());
    }
    for trade in &captures {
        let ((victim, taker, en_passant), points) = (trade.parties(board), trade.net().unsigned_abs());
        findings.about_trade(board, PieceCanBeWon, us, trade).say(match trade.moves.len() {
            _ if trade.with_history(history).is_some_and(|whole| whole.net() <= 0) => {
                Message::CanTakeBack { side: us, capture: trade.first().by(us) }
            }
            1 => Message::CanWinPiece { side: us, victim, taker, en_passant },
            _ => Message::CanGainPoints { side: us, opponent: !us, capture: trade.first().by(us), points },
        });
    }
}

fn stalemates(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    if board.king(!us).is_none() {
        return;
    }
    position.legal_moves().for_each(|each| {
        let next = position.after_unchecked(each);
        let replies = next.legal_moves();
        if replies.checkers().is_empty() && replies.is_empty() {
            findings
                .about_king(board, StalemateInOne, us, each)
                .say(Message::WouldStalemate { played: each.by(us) })
                .say(Message::WhyItWouldStalemate { side: !us });
        }
    });
}

pub(super) fn pins(position: &Position, side: Color, findings: &mut Findings) {
    let (board, seen) = (&position.board, position.seen_by(side));
    let Some(king) = board.king(side) else { return };
    let legal = seen.legal_moves();
    for pinner in board.sliders_facing(king, !side) {
        let shield = attacks::between(king, pinner) & board.occupied();
        let Some(square) = (shield & legal.pinned()).first().filter(|_| !shield.several()) else { continue };
        let (piece, by) = (board.placed(square), board.placed(pinner));
        let can_take = legal.targets(board.piece_at(square).unwrap_or(Piece::Pawn), square).contains(pinner);
        findings.add(board, Pin, side).on([square, pinner, king]).say(match can_take {
            true => Message::IsPinnedButCanTake { piece, pinner: by },
            false => Message::IsPinned { piece, pinner: by },
        });
    }
}
