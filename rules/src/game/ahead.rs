//! One move ahead of the game: the positions that can follow, and the moves that the waiting side may then have.

use super::{Count, Ending, Game};
use crate::{Bitboard, Move, MoveText, Piece, Position, RuleSet};

/// A legal move, and what it leads to.
pub(crate) struct Continuation<R> {
    pub played: Move,
    pub position: Position<R>,
    /// Whether repetition or the count of quiet moves ends the game there.
    pub is_drawn_by_count: bool,
}

impl<R: RuleSet> Game<R> {
    /// One for each move that may be played now, in their usual order.
    pub(crate) fn continuations(&self) -> Vec<Continuation<R>> {
        let moves = self.position.legal_moves().to_vec();
        let Some(&any) = moves.first().filter(|_| !self.ending().is_some_and(Ending::stops_play)) else {
            return Vec::new();
        };
        // Every move has the same history behind it, so one copy serves all. After a capture it is longer than it
        // need be, which changes no count.
        let mut trial = self.clone();
        trial.earlier.push((self.position, any));
        let try_out = |played| {
            (trial.position, trial.count) = (self.position.after_unchecked(played), self.count);
            trial.recount();
            Continuation {
                played,
                position: trial.position,
                is_drawn_by_count: matches!(trial.count, Count::Reached(_)),
            }
        };
        moves.into_iter().map(try_out).collect()
    }

    /// The moves of the waiting side that are legal after at least one move of the side to play, in UCI, and in the
    /// order of [`LegalMoves`](crate::LegalMoves). A move that ends the game has no reply.
    ///
    /// ```
    /// use arbiter_rules::{DrawPolicy, Game};
    ///
    /// // Black can take en passant, but only if White plays b4.
    /// let game = Game::new("7k/8/6K1/8/p7/8/1P6/8 w - - 0 1".parse()?, DrawPolicy::Fide);
    /// assert!(game.premoves().iter().any(|each| each.as_str() == "a4b3"));
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn premoves(&self) -> Vec<MoveText> {
        // The targets that are listed already, by starting square or dropped piece, and by promotion.
        let mut listed = [[Bitboard::EMPTY; 6]; 64 + Piece::ALL.len()];
        let mut premoves = Vec::with_capacity(64);
        for next in self.continuations() {
            // On a practice board the same side may move again.
            if next.is_drawn_by_count || next.position.turn == self.position.turn {
                continue;
            }
            next.position.legal_moves().for_each(|reply| {
                let source = reply.origin().map_or(64 + reply.piece as usize, |from| from.index());
                let targets = &mut listed[source][reply.promotion().map_or(0, |choice| 1 + choice as usize)];
                if !targets.contains(reply.to) {
                    *targets |= reply.to.bit();
                    premoves.push(reply);
                }
            });
        }
        premoves.sort_unstable_by_key(|each| {
            let castling = each.castling().map(|castling| castling.wing as u8);
            let promotion = each.promotion().map(|choice| choice as u8);
            (each.origin().is_none(), castling, each.piece, each.from, each.to, promotion)
        });
        premoves.into_iter().map(Move::uci).collect()
    }
}
