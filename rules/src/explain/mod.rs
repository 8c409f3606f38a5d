//! What a learner should notice about a position or a move. A finding is a fact that follows from the rules, or a claim
//! about material or mate that a search bears out.

mod code;
mod exchange;
mod finding;
mod study;
mod tactics;
mod wording;

mod chances;
mod check;
mod material;
mod opening;
mod special;
mod square;

mod faults;
mod merits;
mod other_games;
mod played;
mod spoken;

mod habits;
mod problem;
mod review;

pub use code::FindingCode;
pub use exchange::Trade;
pub use finding::Finding;
pub use habits::{Habit, HabitReport};
pub use played::MoveExplanation;
pub use problem::{MateAttempt, MateSolution};
pub use review::{MAX_REVIEW_PLIES, Moment, Review};
pub use study::ExplainOptions;

use crate::{Color, Ending, Game, Position, Square, State, Variant};
use finding::Findings;
use study::Study;

/// What there is to notice in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionExplanation {
    /// The findings, most urgent first.
    pub findings: Vec<Finding>,
    /// How the game stands.
    pub state: State,
}

impl Game {
    /// Explains the position reached. With a `square`, it also tells who attacks and defends that, and how the piece
    /// on it moves.
    ///
    /// ```
    /// use arbiter_rules::{DrawPolicy, FindingCode, Game};
    ///
    /// let position = "rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 3".parse()?;
    /// let findings = Game::new(position, DrawPolicy::Fide).explain_position(None).findings;
    /// assert_eq!(findings[0].code, FindingCode::PieceCanBeWon);
    /// assert_eq!(findings[0].message, "Black can win the queen on h5 by taking it with the knight on f6.");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn explain_position(&self, square: Option<Square>) -> PositionExplanation {
        self.explain_position_with(square, ExplainOptions::default())
    }

    /// As [`explain_position`](Self::explain_position), with the moves that went before or another budget.
    pub fn explain_position_with(&self, square: Option<Square>, options: ExplainOptions) -> PositionExplanation {
        let (position, state) = (self.position(), self.state());
        let mut findings = Findings::with_capacity(20);
        match state.ending {
            Some(Ending::Checkmate { .. }) => {
                check::checkmate(position, &mut findings);
                chances::pins(position, position.turn, &mut findings);
            }
            Some(Ending::Stalemate) => check::stalemate(position, &mut findings),
            Some(draw) => {
                special::draw(position, draw, &mut findings);
                if !draw.stops_play() {
                    check::check(position, &mut findings);
                }
            }
            None => {
                check::check(position, &mut findings);
                let mut study = Study::new(self, options.budget);
                chances::chances_and_threats(position, options.history, &mut study, &mut findings);
                special::moves(position, square, &mut findings);
                special::draw_claims(position, &state, &mut findings);
                opening::habits(position, &mut findings);
                chances::pins(position, position.turn, &mut findings);
                chances::pins(position, !position.turn, &mut findings);
            }
        }
        // Once the game is over points no longer count, though a lesson may be scored by them.
        if state.ending.is_none()
            || position.variant() == Variant::Practice && position.board.king(position.turn).is_none()
        {
            material::count(position, &mut findings);
        }
        if let Some(square) = square {
            square::explain(position, square, &mut findings);
        }
        PositionExplanation { findings: findings.by_urgency(), state }
    }
}

impl Position {
    /// The same board with `side` to move, to ask where its pieces may go. Unlike [`after_pass`](Self::after_pass) it
    /// may leave the other king attacked, so no move is played from it.
    fn seen_by(&self, side: Color) -> Self {
        Self { turn: side, en_passant: self.en_passant.filter(|_| side == self.turn), ..*self }
    }
}
