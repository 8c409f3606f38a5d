//! The null move, with which annotators let one side move twice to show a threat.

use std::fmt;

use crate::{Cause, Color, DrawPolicy, Error, Game, Move, Position, RuleSet, text::Message};

/// What was played at a ply. It displays as UCI, in which the null move is `0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Played {
    /// A legal move.
    Move(Move),
    /// The turn passes, and nothing moves.
    Null,
}

impl Played {
    /// The null move in UCI.
    pub const NULL_UCI: &str = "0000";
    /// The null move in PGN.
    pub const NULL_SAN: &str = "--";
}

impl From<Move> for Played {
    #[inline]
    fn from(played: Move) -> Self {
        Self::Move(played)
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Null => f.pad(Self::NULL_UCI),
        }
    }
}

impl<R: RuleSet> Position<R> {
    /// The position after a ply of PGN. A null move counts as a quiet move, and is refused if the mover is in check
    /// or the game is over.
    #[inline]
    pub fn after_ply(&self, played: Played) -> Result<Self, Error> {
        match played {
            Played::Move(played) => Ok(self.after(played)),
            Played::Null => self.after_null_move(),
        }
    }

    #[cold]
    fn after_null_move(&self) -> Result<Self, Error> {
        Game::new(*self, DrawPolicy::ClaimsOnly).require_in_play()?;
        let in_check = || Error::new(Cause::NullMove, Message::PgnNullMoveInCheck { side: self.turn });
        let mut next = self.after_pass().ok_or_else(in_check)?;
        next.halfmove_clock = next.halfmove_clock.saturating_add(1);
        next.fullmove_number = next.fullmove_number.saturating_add(u32::from(self.turn == Color::Black));
        if next.rules.skips_stuck_side() {
            next.skip_stuck_side();
        }
        Ok(next)
    }
}

impl<R: RuleSet> Game<R> {
    /// Plays a ply of PGN. No position from before a null move counts towards a repetition.
    pub fn play_ply(&mut self, played: Played) -> Result<(), Error> {
        match played {
            Played::Move(played) => self.play(played),
            Played::Null => *self = Self::new(self.position().after_null_move()?, self.policy()),
        }
        Ok(())
    }
}
