//! What a search finds: moves, and what comes of them.

use std::{cmp::Reverse, ops::Neg};

use crate::Move;

/// What a line is worth to the side that starts it. A greater score is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Score {
    /// The side is mated after so many plies.
    Mated(u32),
    /// The side gains so many points, or loses them. A draw is worth level material.
    Points(i32),
    /// The side mates after so many plies, and the fewer the better.
    Mates(Reverse<u32>),
}

impl Score {
    pub const LEVEL: Self = Self::Points(0);
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Mated(plies) => Self::Mates(Reverse(plies)),
            Self::Points(points) => Self::Points(-points),
            Self::Mates(plies) => Self::Mated(plies.0),
        }
    }
}

/// The best play for both sides, as far as it was searched.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The sides take turns. There is at least one move.
    pub moves: Vec<Move>,
    pub score: Score,
}

impl Line {
    /// A line that ends in checkmate by the side that starts it.
    pub fn mating(moves: Vec<Move>) -> Self {
        Self { score: Score::Mates(Reverse(moves.len() as u32)), moves }
    }

    pub fn first(&self) -> Move {
        self.moves[0]
    }

    /// The number of its own moves in which the first side mates, if it does.
    pub fn mate_in(&self) -> Option<u32> {
        if let Score::Mates(plies) = self.score { Some(plies.0.div_ceil(2)) } else { None }
    }

    /// The points that the first side comes out ahead, where both the score and the moves say so. They differ where
    /// the line ends in a draw.
    pub fn gain(&self) -> Option<u32> {
        let Score::Points(score) = self.score else { return None };
        let shown = balance(&self.moves);
        (score > 0 && shown > 0).then_some(shown.unsigned_abs())
    }

    /// The line after its first move, as the opponent sees it.
    pub fn reply(&self) -> Option<Self> {
        let score = match -self.score {
            Score::Mated(plies) => Score::Mated(plies.saturating_sub(1)),
            Score::Points(points) => Score::Points(points + self.first().points() as i32),
            Score::Mates(plies) => Score::Mates(Reverse(plies.0 - 1)),
        };
        (self.moves.len() > 1).then(|| Self { moves: self.moves[1..].to_vec(), score })
    }

    /// The moves that show the point: up to the mate, or until the material stands as it will stay.
    pub fn shown(&self) -> &[Move] {
        let (moves, whole) = (&self.moves[..], balance(&self.moves));
        let is_settled = |&end: &usize| balance(&moves[..end]) == whole && moves[end].points() == 0;
        match self.score {
            Score::Points(_) => &moves[..(1..moves.len()).find(is_settled).unwrap_or(moves.len())],
            _ => moves,
        }
    }
}

/// The points that the side to start gains by these moves.
pub(crate) fn balance(moves: &[Move]) -> i32 {
    moves.iter().rev().fold(0, |theirs, played| played.points() as i32 - theirs)
}
