//! The searches that one explanation may make, and how its budget is shared among them.

use super::Trade;
use crate::{
    Budget, Color, Game, Move, Position,
    lookahead::{Analysis, Draws, Line, MateSolver, MaterialSearch},
};

/// What an explanation may draw on besides the game.
#[derive(Clone, Copy)]
pub struct ExplainOptions<'a> {
    /// The moves that led to the position, or the last few. They show that a capture only takes back.
    pub history: &'a [Move],
    /// The positions that the search may visit. More than [`NODES`](Self::NODES) are not used.
    pub budget: Budget<'a>,
}

impl ExplainOptions<'_> {
    /// The most positions that one explanation visits: a few milliseconds.
    pub const NODES: u64 = 32_000;
}

impl Default for ExplainOptions<'_> {
    fn default() -> Self {
        Self { history: &[], budget: Budget::of(Self::NODES) }
    }
}

/// The plies in which every move is tried, for the position itself and for a threat.
const DEPTH: i32 = 7;
const THREAT_DEPTH: i32 = 3;

/// A search may differ from a plain trade by this much, as when a pawn is loose elsewhere, and still bear it out.
pub(super) const SLACK: i32 = 1;

/// The fewest points for which a line of several moves is worth a learner's notice.
pub(super) const WORTH_A_TACTIC: i32 = 2;

pub(super) struct Study<'a> {
    search: MaterialSearch<'a>,
    draws: Draws,
    budget: Budget<'a>,
}

impl<'a> Study<'a> {
    pub fn new(game: &Game, budget: Budget<'a>) -> Self {
        let (draws, nodes) = (Draws::of(game), budget.nodes.min(ExplainOptions::NODES));
        Self { search: MaterialSearch::new(draws.clone(), budget.cancelled), draws, budget: Budget { nodes, ..budget } }
    }

    /// The best line, and that after `played`. There is none where the budget does not reach one ply.
    ///
    /// This takes five eighths of the budget and the two mate searches a sixteenth each, which leaves a quarter.
    pub fn analyse(&mut self, position: &Position, played: Option<Move>) -> Option<Analysis> {
        self.search.allow(self.budget.nodes / 8 * 5);
        let analysis = self.search.analyse(position, played, DEPTH);
        self.search.allow(self.budget.nodes / 4);
        let mut analysis = analysis?;
        // The material search overlooks a mate that comes about only because the defender has to move.
        if analysis.best.mate_in().is_none_or(|moves| moves > 2)
            && let Some(mate) = self.mate(position, position.turn, 2)
        {
            analysis.best = Line::mating(mate);
            if let Some(played) = played
                && let Some(rest) = self.mate(&position.after_unchecked(played), position.turn, 1)
            {
                analysis.played = Line::mating([vec![played], rest].concat());
            }
        }
        Some(analysis)
    }

    fn mate(&self, position: &Position, attacker: Color, most: u32) -> Option<Vec<Move>> {
        // A side with no king may be passed over, and a line needs the sides to take turns.
        position.board.king(attacker)?;
        let budget = Budget { nodes: self.budget.nodes / 16, ..self.budget };
        let mut solver = MateSolver::new(attacker, self.draws.clone(), budget);
        let moves = solver.distance(position, most).ok()??;
        solver.line(position, moves).ok()
    }

    /// The line after `trade` begins, if the search bears out its gain, and that is at least `least`.
    pub fn confirm(&mut self, position: &Position, trade: &Trade, least: i32, depth: i32) -> Option<Line> {
        self.search.confirm(position, trade.first(), least.max(trade.net() - SLACK).max(1), depth.max(1))
    }

    /// Whether `trade` would work, were it the turn of its side as it is in `passed`.
    pub fn is_threat(&mut self, passed: &Position, trade: &Trade) -> bool {
        // In a race of pawns a new queen is a threat, even if the other side gets one too.
        let points = if trade.is_capture() { (trade.net() - SLACK).max(1) } else { 0 };
        self.search.confirm(passed, trade.first(), points, THREAT_DEPTH).is_some()
    }
}
