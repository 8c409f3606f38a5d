//! A whole game: each move explained, and the few moments that mattered most.

use std::cmp::Reverse;

use super::{ExplainOptions, Finding, HabitReport, MoveExplanation, habits};
use crate::{
    Budget, Cause, Color, Error, Game, Move, NotatedMove, Position, Text,
    lookahead::{Analysis, Score},
    text::Message,
};

/// The most plies that are reviewed. The longest games that people have played have under 600.
pub const MAX_REVIEW_PLIES: usize = 1000;

const MOMENTS: usize = 5;

/// A game, looked back on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Each move, with the position in which it was played.
    pub plies: Vec<(Position, MoveExplanation)>,
    /// The mistakes that mattered most, five at most, in the order of the game.
    pub moments: Vec<Moment>,
    /// The five habits of White, then those of Black.
    pub habits: Vec<HabitReport>,
}

/// A mistake, and the better move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The index in [`Review::plies`].
    pub ply: usize,
    /// The most urgent of the findings that blame the move.
    pub finding: Finding,
    /// A move that keeps or wins the most material, or mates. Of several such it is the plainest.
    pub better: NotatedMove,
    /// The better move, and the play that shows what it wins.
    pub line: Vec<Move>,
    /// What went wrong and what was better.
    pub message: Text,
}

impl Game {
    /// Refuses to review more than [`MAX_REVIEW_PLIES`].
    pub fn check_review_length(plies: usize) -> Result<(), Error> {
        let message = Message::TooLongToReview { most: MAX_REVIEW_PLIES, size: plies };
        (plies <= MAX_REVIEW_PLIES).ok_or_else(|| Error::new(Cause::TooManyPlies, message))
    }

    /// Plays `moves`, and reviews them. Each has the whole `budget`, and is explained just as it would be alone.
    ///
    /// ```
    /// use arbiter_rules::{Budget, DrawPolicy, Game, Position};
    ///
    /// let start: Position = "startpos".parse()?;
    /// let (mut position, mut moves) = (start, Vec::new());
    /// for text in ["e4", "Nf6", "Qh5", "Nxh5"] {
    ///     position.play(*moves.push_mut(position.read_move(text)?));
    /// }
    /// let review = Game::new(start, DrawPolicy::Fide).play_and_review(&moves, Budget::default())?;
    /// assert_eq!(review.moments[0].ply, 2);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn play_and_review(&mut self, moves: &[Move], budget: Budget) -> Result<Review, Error> {
        Self::check_review_length(moves.len())?;
        let (mut plies, mut mistakes) = (Vec::with_capacity(moves.len()), Vec::new());
        for (ply, &played) in moves.iter().enumerate() {
            let before = *self.position();
            let (explanation, analysis) =
                self.explain_move(played, ExplainOptions { history: &moves[..ply], budget })?;
            mistakes.extend(analysis.and_then(|analysis| mistake(ply, &before, &explanation, &analysis)));
            plies.push((before, explanation));
        }
        let habits = Color::ALL.into_iter().flat_map(|side| habits::report(side, &plies)).collect();
        Ok(Review { plies, moments: weightiest(mistakes), habits })
    }
}

/// The move as a moment, if it is blamed, and how much it changed the game.
fn mistake(ply: usize, before: &Position, explanation: &MoveExplanation, analysis: &Analysis) -> Option<(i32, Moment)> {
    let finding = explanation.findings.iter().find(|finding| finding.is_fault())?.clone();
    let (side, better) = (before.turn, analysis.best.first());
    let lead = before.board.points(side) as i32 - before.board.points(!side) as i32;
    // Once a side is a queen ahead, a few points more or less change little.
    let standing = |score| match score {
        Score::Mates(_) => 15,
        Score::Points(points) => (lead + points).clamp(-10, 10),
        Score::Mated(_) => -15,
    };
    let weight = standing(analysis.best.score) - standing(analysis.played.score);
    let mut message = finding.message.clone();
    // A finding about a chance that was missed has named the move already.
    if finding.moves.first() != Some(&better) {
        message.push(Message::BetterMove { side, better: better.by(side) });
    }
    let line = if analysis.best.score > Score::LEVEL { analysis.best.shown().to_vec() } else { vec![better] };
    (weight > 0).then(|| (weight, Moment { ply, finding, better: before.notate(better), line, message }))
}

fn weightiest(mut mistakes: Vec<(i32, Moment)>) -> Vec<Moment> {
    mistakes.sort_by_key(|(weight, _)| Reverse(*weight));
    let mut moments: Vec<Moment> = Vec::new();
    for (_, moment) in mistakes {
        // A piece that hangs for several moves is one lesson for each side, and not one for each move.
        let is_told = |told: &Moment| {
            told.finding.side == moment.finding.side && told.finding.moves.first() == moment.finding.moves.first()
        };
        if moments.len() < MOMENTS && !moments.iter().any(is_told) {
            moments.push(moment);
        }
    }
    moments.sort_by_key(|moment| moment.ply);
    moments
}
