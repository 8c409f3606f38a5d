//! Lists moves with the most promising first, on which the speed of both searches rests.

use crate::{Bitboard, LegalMoves, Move, Piece, Position, Promotion, Square, Wing, attacks, notation::Checks};

/// Which moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Captures, and promotions to a queen.
    Captures,
    CapturesAndChecks,
    /// Checks, with some moves that turn out not to be.
    Checks,
    All,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    /// False only where the move is sure not to give check.
    pub may_check: bool,
    /// For a capture or a check: whether the captures on its target look like costing the mover more than it takes.
    pub hangs: bool,
    rank: i16,
}

/// Appends the `wanted` moves to `list`. Those among `favourites` were best before: the first in this very position,
/// the others at the same distance from the start.
#[inline(always)]
pub(super) fn list(legal: &LegalMoves, wanted: Wanted, favourites: [Option<Move>; 3], list: &mut Vec<Candidate>) {
    let (position, start) = (legal.position, list.len());
    let (board, us) = (&position.board, position.turn);
    let checks = Checks::new(position);
    let attacked = if wanted == Wanted::All { board.attacked(!us, board.occupied()) } else { Bitboard::FULL };
    let favoured: Bitboard = favourites.iter().flatten().map(|each| each.to).collect();
    let mut add = |played: Move, may_check: bool| {
        let (taken, worth) = (played.points() as i16, played.piece.points() as i16);
        let is_exposed = attacked.contains(played.to) && (taken < worth || played.promotion().is_some());
        let hangs = is_exposed && (taken > 0 || may_check) && loses_exchange(position, played);
        let is_favoured = favoured.contains(played.to) && favourites.contains(&Some(played));
        let rank = match () {
            _ if is_favoured && Some(played) == favourites[0] => 2000,
            _ if taken > 0 && !hangs => 1000 + 16 * taken - worth,
            _ if is_favoured => 900,
            _ if may_check => 500 - 300 * i16::from(hangs) + taken,
            _ if is_exposed => taken - worth,
            _ if attacked.contains(played.from) => worth,
            _ => 0,
        };
        // An insertion sort: most moves rank 0, and stay where they are.
        let (candidate, mut at) = (Candidate { played, may_check, hangs, rank }, list.len());
        list.push(candidate);
        while at > start && list[at - 1].rank < rank {
            list[at] = list[at - 1];
            at -= 1;
        }
        list[at] = candidate;
    };

    let passed = position.en_passant.map_or(Bitboard::EMPTY, |square| square.bit());
    let special = Bitboard::rank(us.rank(7)) | passed;
    for piece in [Piece::Knight, Piece::Bishop, Piece::Pawn, Piece::Rook, Piece::Queen, Piece::King] {
        let special = if piece == Piece::Pawn { special } else { Bitboard::EMPTY };
        for from in legal.ours(piece) {
            let checking = checks.possible(piece, from) | special;
            let among = match wanted {
                Wanted::Captures => board.side(!us) | special,
                Wanted::CapturesAndChecks => board.side(!us) | checking,
                Wanted::Checks => checking,
                Wanted::All => Bitboard::FULL,
            };
            // Pawns and kings are the dearest to ask about, and most often have nothing within reach.
            let ahead = from.bit().forward(us);
            let reach = match piece {
                Piece::Pawn => {
                    attacks::pawns(us, from.bit()) & (board.side(!us) | passed)
                        | (ahead | ahead.forward(us)) & !board.occupied()
                }
                Piece::King => attacks::king(from) & !board.side(us),
                _ => among,
            };
            if (reach & among).is_empty() {
                continue;
            }
            for to in legal.targets(piece, from) & among {
                if !special.contains(to) {
                    add(legal.plain(piece, from, to), checking.contains(to));
                    continue;
                }
                for each in legal.moves(piece, from, to) {
                    if wanted != Wanted::Captures || each.promotion().is_none_or(|to| to == Promotion::Queen) {
                        add(each, true);
                    }
                }
            }
        }
    }
    if wanted != Wanted::Captures && (position.castling_rooks & board.side(us)).any() {
        Wing::ALL.into_iter().filter_map(|wing| legal.castling(wing)).for_each(|castles| add(castles, true));
    }
}

/// Whether a quiet move safely attacks something new, bears on the other king, or brings a pawn near to promoting.
#[inline(always)]
pub(super) fn may_threaten(position: &Position, played: Move) -> bool {
    let (board, us) = (&position.board, position.turn);
    let targets = board.side(!us) | board.king(!us).map_or(Bitboard::EMPTY, attacks::king);
    let seen_from = |from| attacks::of(played.piece.of(us), from, board.occupied()) & targets;
    let seen = seen_from(played.to);
    let is_ending = (board.occupied() & !board.all(Piece::Pawn)).len() <= 4;
    let advances = played.piece == Piece::Pawn && us.rank(played.to.rank()) >= 5;
    (is_ending || advances || seen.any() && (seen & !seen_from(played.from)).any()) && !loses_exchange(position, played)
}

/// Whether the mover comes out behind if each side takes on the target with its cheapest piece. It is a guess, made
/// without playing a move, and so it overlooks pins.
pub(crate) fn loses_exchange(position: &Position, played: Move) -> bool {
    if played.piece == Piece::King {
        return false;
    }
    let (board, us) = (&position.board, position.turn);
    let mut occupied = board.occupied() ^ played.from.bit();
    let mut standing = played.promotion().map_or(played.piece, Promotion::piece).points() as i32;
    let (mut balance, mut side) = (played.points() as i32, !us);
    // A side that is content with the balance stops, and so does one that has nothing to take with.
    while (side == us) == (balance < 0) {
        let takers = board.attackers_through(played.to, side, occupied) & occupied;
        let cheapest = |piece| Some((piece, (takers & board.all(piece)).first()?));
        let Some((piece, from)) = Piece::ALL.into_iter().find_map(cheapest) else { break };
        balance += if side == us { standing } else { -standing };
        standing = if piece == Piece::King { 100 } else { piece.points() as i32 };
        (occupied, side) = (occupied ^ from.bit(), !side);
    }
    balance < 0
}

/// Where moves are worth the same, the one that is named is the one that a beginner would most readily play.
pub(super) fn plainest_first(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&each| -plainness(position, each));
    moves
}

fn plainness(position: &Position, played: Move) -> i32 {
    let us = position.turn;
    let off_centre =
        |square: Square| (2 * i32::from(square.file()) - 7).abs() + (2 * i32::from(square.rank()) - 7).abs();
    let inwards = off_centre(played.from) - off_centre(played.to);
    let leaves_home = played.from.rank() == us.rank(0) && played.to.rank() != us.rank(0);
    match played.piece {
        _ if loses_exchange(position, played) => -100,
        _ if played.points() > 0 => 100 + 16 * played.points() as i32 - played.piece.points() as i32,
        _ if played.castling().is_some() => 20,
        Piece::King if position.board.pieces(!us, Piece::Queen).any() => -20,
        Piece::Knight | Piece::Bishop if leaves_home => 10 + inwards,
        Piece::Pawn => 4 - off_centre(played.to),
        _ => inwards / 2,
    }
}
