//! Castling, promotion, en passant and the draws.

use super::{FindingCode::*, Findings};
use crate::{Bitboard, Castling, Color, Ending, Piece, Position, Square, State, Variant, Wing, text::Message};

pub(super) fn moves(position: &Position, asked: Option<Square>, findings: &mut Findings) {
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
    castling(position, us, asked, findings);
    castling(position, !us, asked, findings);
}

/// That a side cannot castle is said only where a child would ask: where it looks possible, or of the king `asked`
/// about while that stands at home.
fn castling(position: &Position, side: Color, asked: Option<Square>, findings: &mut Findings) {
    let board = &position.board;
    let Some(king) = board.king(side) else { return };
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
                let at_home = position.variant() != Variant::Chess960 && king == Square::new(4, side.rank(0));
                let corner =
                    Some(wing.corner(side)).filter(|&at| at_home && board.pieces(side, Piece::Rook).contains(at));
                let Some(rook) = position.castling_rook(side, wing).or(corner) else { continue };
                if asked == Some(king) || (Castling::new(king, rook).must_be_empty() & board.occupied()).is_empty() {
                    findings.add(board, CannotCastle, side).because(&refusal).wing(wing);
                }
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
