//! Castling, promotion, en passant and the draws.

use super::{
    FindingCode::*,
    Findings,
    phrase::{List, The},
};
use crate::{Bitboard, Color, Ending, Piece, Position, State, Variant, Wing};

pub(super) fn moves(position: &Position, findings: &mut Findings) {
    let (board, us, legal) = (&position.board, position.turn, position.legal_moves());
    for from in legal.ours(Piece::Pawn) & Bitboard::rank(us.rank(6)) {
        let targets = legal.targets(Piece::Pawn, from);
        if targets.any() {
            findings
                .add(board, CanPromote, us)
                .say((The(from), " can reach ", List(targets, " or "), " and become a queen, rook, bishop or knight"))
                .on([from])
                .on(targets)
                .moves(targets.into_iter().flat_map(|to| legal.moves(Piece::Pawn, from, to)));
        }
    }
    if let Some(to) = position.en_passant {
        for capture in position.en_passant_capturers(to).into_iter().flat_map(|from| legal.moves(Piece::Pawn, from, to))
        {
            findings
                .add(board, CanTakeEnPassant, us)
                .say((The(capture.from), " can take ", capture.victim().map(The), " en passant, landing on ", to))
                .say("this is allowed only now, straight after that pawn's double step")
                .on([capture.from, to])
                .on(capture.victim())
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
                let when = if side == position.turn { " now" } else { " next turn, if nothing changes" };
                findings
                    .add(board, CanCastle, side)
                    .say((side, " can castle ", wing, when))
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
    findings
        .add(&position.board, Draw, position.turn)
        .say(ending.summary().to_string().trim_end_matches('.'))
        .cause(name(ending));
}

pub(super) fn draw_claims(position: &Position, state: &State, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    // A lone piece on its tour has nobody to draw with.
    for claim in state.draw_claims.iter().filter(|_| board.side(!us).any()) {
        let why = match (claim.ending, claim.is_immediate()) {
            (Ending::FiftyMoves, true) => ": each side has made 50 moves with no capture and no pawn move",
            (Ending::FiftyMoves, false) => " with a move that completes 50 moves each with no capture and no pawn move",
            (_, true) => ": the same position has come up three times",
            (_, false) => " with a move that brings up the same position for the third time",
        };
        findings
            .add(board, CanClaimDraw, us)
            .say((us, " may claim a draw", why))
            .moves(claim.moves.iter().copied())
            .cause(name(claim.ending));
    }
}

fn name(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate { .. } => "CHECKMATE",
        Ending::Stalemate => "STALEMATE",
        Ending::InsufficientMaterial => "INSUFFICIENT_MATERIAL",
        Ending::DeadPosition => "DEAD_POSITION",
        Ending::ThreefoldRepetition => "THREEFOLD_REPETITION",
        Ending::FivefoldRepetition => "FIVEFOLD_REPETITION",
        Ending::FiftyMoves => "FIFTY_MOVES",
        Ending::SeventyFiveMoves => "SEVENTY_FIVE_MOVES",
    }
}
