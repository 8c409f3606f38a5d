//! Castling, promotion, en passant and the draws.

use super::{FindingCode::*, Findings};
use crate::{Bitboard, Color, Ending, Piece, Position, Square, State, Variant, Wing, text::Message};

pub(super) fn moves(position: &Position, findings: &mut Findings) {
    let (board, us, legal) = (&position.board, position.turn, position.legal_moves());
    for from in legal.ours(Piece::Pawn) & Bitboard::rank(us.rank(6)) {
        let targets = legal.targets(Piece::Pawn, from);
        if targets.any() {
            findings
                .add(board, CanPromote, us)
                .say(Message::CanPromote { pawn: board.placed(from), squares: targets })
                .on([from])
                .on(targets)
                .moves(targets.into_iter().flat_map(|to| legal.moves(Piece::Pawn, from, to)));
        }
    }
    if let Some(to) = position.en_passant {
        for capture in position.en_passant_capturers(to).into_iter().flat_map(|from| legal.moves(Piece::Pawn, from, to))
        {
            let victim = Square::new(to.file(), capture.from.rank());
            findings
                .add(board, CanTakeEnPassant, us)
                .say(Message::CanTakeEnPassant { pawn: board.placed(capture.from), victim: board.placed(victim), to })
                .say(Message::EnPassantOnlyNow)
                .on([capture.from, to, victim])
                .moves([capture]);
        }
    }
    castling(position, us, findings);
    castling(position, !us, findings);
}

fn castling(position: &Position, side: Color, findings: &mut Findings) {
    let board = &position.board;
    // A lesson that has no king and rook is not about castling.
    let has_both = board.king(side).is_some() && board.pieces(side, Piece::Rook).any();
    if position.variant() == Variant::Practice && !has_both {
        return;
    }
    let seen = position.seen_by(side);
    for wing in Wing::ALL {
        match seen.castle(wing) {
            Ok(castles) => {
                let may_castle = match side == position.turn {
                    true => Message::CanCastleNow { side, wing },
                    false => Message::CanCastleNextTurn { side, wing },
                };
                findings
                    .add(board, CanCastle, side)
                    .say(may_castle)
                    .on([castles.from])
                    .on(position.castling_rook(side, wing))
                    .moves([castles])
                    .wing(wing);
            }
            Err(refusal) => {
                findings.add(board, CannotCastle, side).because(&refusal).wing(wing);
            }
        }
    }
}

pub(super) fn draw(position: &Position, ending: Ending, findings: &mut Findings) {
    findings.add(&position.board, Draw, position.turn).say(ending.summary()).cause(ending.name());
}

pub(super) fn draw_claims(position: &Position, state: &State, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    // A lone piece on its tour has nobody to draw with.
    for claim in state.draw_claims.iter().filter(|_| board.side(!us).any()) {
        let why = match (claim.ending, claim.is_immediate()) {
            (Ending::FiftyMoves, true) => Message::CanClaimFiftyMoves { side: us },
            (Ending::FiftyMoves, false) => Message::CanAnnounceFiftyMoves { side: us },
            (_, true) => Message::CanClaimRepetition { side: us },
            (_, false) => Message::CanAnnounceRepetition { side: us },
        };
        findings.add(board, CanClaimDraw, us).say(why).moves(claim.moves.iter().copied()).cause(claim.ending.name());
    }
}
