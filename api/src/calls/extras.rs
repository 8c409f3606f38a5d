//! The opening and the material, which ApplyMove and GameStatus tell only when they are asked.

use arbiter_rules::{Color, Losses, Move, Position, RuleSet};

use super::opening::LastOpening;
use crate::{error::Error, pb, spelling};

/// Follows a game move by move, for those of the extras that need more than its last position.
pub struct Extras {
    opening: Option<LastOpening>,
    wants_material: bool,
    /// Known from the first move on.
    losses: Option<Losses>,
}

impl Extras {
    #[inline]
    pub fn new(include_opening: bool, include_material: bool) -> Result<Self, Error> {
        Ok(Self { opening: LastOpening::if_asked(include_opening)?, wants_material: include_material, losses: None })
    }

    /// Whether [`before_move`](Self::before_move) must be told of every move.
    #[inline]
    pub fn follows_moves(&self) -> bool {
        self.opening.is_some() || self.wants_material
    }

    pub fn before_move<R: RuleSet>(&mut self, position: &Position<R>, played: Move) {
        if let Some(opening) = &mut self.opening {
            opening.pass_through(position);
        }
        if self.wants_material {
            self.losses.get_or_insert_with(|| Losses::before(position)).record(position, played);
        }
    }

    /// The opening of the game that has reached `position`.
    #[inline]
    pub fn opening<R: RuleSet>(&self, position: &Position<R>) -> Option<Box<pb::Opening>> {
        self.opening?.at_end(position).map(Box::new)
    }

    /// The material of the game that has reached `position`.
    #[inline]
    pub fn material<R: RuleSet>(&self, position: &Position<R>) -> Option<Box<pb::MaterialCount>> {
        self.wants_material.then(|| material(position, self.losses.unwrap_or_else(|| Losses::before(position))))
    }
}

fn material<R: RuleSet>(position: &Position<R>, losses: Losses) -> Box<pb::MaterialCount> {
    let [white, black] = Color::ALL.map(|side| {
        let in_hand = position.pockets().into_iter().flat_map(|pockets| pockets.of(side));
        let in_hand: u32 = in_hand.map(|(piece, count)| piece.points() * u32::from(count)).sum();
        let lost = losses.of(side).map(spelling::piece).collect();
        Some(pb::SideMaterial { points: position.board().points(side) + in_hand, lost })
    });
    Box::new(pb::MaterialCount { white, black, lost_is_exact: losses.is_exact() })
}
