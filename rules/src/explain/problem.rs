//! Mate problems: the shortest forced mate, and why a try fails.

use crate::{
    Budget, Cause, Error, Game, Move, Position, Text,
    lookahead::{Draws, MAX_MATE_MOVES, MateSolver, OutOfBudget},
    text::Message,
};

/// Whether the side to move can force mate within so many moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MateSolution {
    /// The fewest moves in which it can. Where there is none, every line has been tried.
    pub mate_in: Option<u32>,
    /// Every first move that mates that fast.
    pub key_moves: Vec<Move>,
    /// The first key move, and the play against the longest defence.
    pub line: Vec<Move>,
    /// The same in words.
    pub summary: Text,
    /// What comes of the move that was tried, if one was.
    pub attempt: Option<MateAttempt>,
}

/// What comes of one first move in a mate problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MateAttempt {
    /// The moves in which it mates, itself included, if that is within the number asked for.
    pub mate_in: Option<u32>,
    /// A defence after which there is no mate in time. There is none if the move mates, or ends the game.
    pub refutation: Option<Move>,
    /// The move and its refutation, or else the play up to mate against the longest defence.
    pub line: Vec<Move>,
    /// The same in words.
    pub summary: Text,
}

impl Game {
    /// Solves "mate in `max_moves`" for the side to move, and judges the move `tried`. It is an error if the budget
    /// runs out first. Only the draws that end a game by themselves count as a defence.
    ///
    /// ```
    /// use arbiter_rules::{Budget, DrawPolicy, Game};
    ///
    /// let game = Game::new("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1".parse()?, DrawPolicy::Fide);
    /// let solution = game.solve_mate(3, None, Budget::default())?;
    /// assert_eq!((solution.mate_in, solution.key_moves[0].to_string()), (Some(2), "a1a6".into()));
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn solve_mate(&self, max_moves: u32, tried: Option<Move>, budget: Budget) -> Result<MateSolution, Error> {
        if !(1..=MAX_MATE_MOVES).contains(&max_moves) {
            return Err(Error::new(
                Cause::MateTooLong,
                Message::MateTooLong { most: MAX_MATE_MOVES, moves: max_moves },
            ));
        }
        self.require_in_play()?;
        tried.map_or(Ok(()), |tried| self.position().require_legal(tried))?;
        // A position costs this search about what two moves cost the search for a helpmate.
        let budget = Budget { nodes: budget.nodes / 4, ..budget };
        let mut solver = MateSolver::new(self.position().turn, Draws::of(self), budget);
        self.solve(&mut solver, max_moves, tried)
            .map_err(|OutOfBudget| Error::new(Cause::SearchBudgetSpent, Message::ProblemUndecided { moves: max_moves }))
    }

    fn solve(&self, solver: &mut MateSolver, most: u32, tried: Option<Move>) -> Result<MateSolution, OutOfBudget> {
        let (position, side) = (self.position(), self.position().turn);
        let mate_in = solver.distance(position, most)?;
        let key_moves = mate_in.map_or(Ok(Vec::new()), |moves| solver.keys(position, moves))?;
        let (line, summary) = match (mate_in, key_moves.first()) {
            (Some(1), Some(&key)) => (vec![key], Message::CanMate { side, mate: key.by(side) }),
            (Some(moves), Some(&key)) => {
                (mating_line(solver, position, key, moves)?, Message::CanForceMate { side, moves, first: key.by(side) })
            }
            _ => (Vec::new(), Message::NoForcedMate { side, moves: most }),
        };
        let attempt = tried.map(|tried| self.attempt(solver, tried, most, mate_in)).transpose()?;
        Ok(MateSolution { mate_in, key_moves, line, summary: summary.into(), attempt })
    }

    fn attempt(
        &self,
        solver: &mut MateSolver,
        tried: Move,
        most: u32,
        best: Option<u32>,
    ) -> Result<MateAttempt, OutOfBudget> {
        let (position, side, mut next) = (self.position(), self.position().turn, self.clone());
        next.play_unchecked(tried);
        let mate_in = solver.distance(next.position(), most - 1)?.map(|more| more + 1);
        if let Some(moves) = mate_in {
            let mut summary = Text::from(Message::TryMates { moves });
            if let Some(moves) = best.filter(|&best| best < moves) {
                summary.push(Message::QuickerMateExists { moves });
            }
            let line = mating_line(solver, position, tried, moves)?;
            return Ok(MateAttempt { mate_in, refutation: None, line, summary });
        }
        let ending = next.ending().filter(|ending| ending.stops_play());
        let can_answer = ending.is_none() && next.position().turn != side;
        let refutation = if can_answer { solver.refutation(next.position(), most - 1)? } else { None };
        let mut summary = Text::from(Message::TryFails { moves: most });
        if let Some(defence) = refutation {
            summary.push(Message::TryIsRefuted { side: !side, defence: defence.by(!side) });
        } else if let Some(ending) = ending {
            summary = summary.then(ending.summary());
        }
        Ok(MateAttempt { mate_in, refutation, line: [tried].into_iter().chain(refutation).collect(), summary })
    }
}

fn mating_line(
    solver: &mut MateSolver,
    position: &Position,
    first: Move,
    moves: u32,
) -> Result<Vec<Move>, OutOfBudget> {
    Ok([vec![first], solver.line(&position.after_unchecked(first), moves - 1)?].concat())
}
