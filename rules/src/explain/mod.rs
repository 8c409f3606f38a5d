//! What a learner should notice about a position or a move. Every finding is a fact that follows from the rules.

mod check;
mod code;
mod exchange;
mod finding;
mod material;
mod opening;
mod played;
mod special;
mod spoken;
mod square;
mod tactics;

pub use code::FindingCode;
pub use exchange::Trade;
pub use finding::Finding;
pub use played::MoveExplanation;

use crate::{Color, Ending, Game, Position, Square, State};
use finding::Findings;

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
        let (position, state) = (self.position(), self.state());
        let mut findings = Findings::with_capacity(20);
        match state.ending {
            Some(Ending::Checkmate { .. }) => check::checkmate(position, &mut findings),
            Some(Ending::Stalemate) => check::stalemate(position, &mut findings),
            Some(draw) => {
                special::draw(position, draw, &mut findings);
                if !draw.stops_play() {
                    check::check(position, &mut findings);
                }
            }
            None => {
                check::check(position, &mut findings);
                tactics::chances(position, &mut findings);
                tactics::threats(position, &mut findings);
                special::moves(position, &mut findings);
                special::draw_claims(position, &state, &mut findings);
                opening::habits(position, &mut findings);
            }
        }
        tactics::pins(position, &mut findings);
        material::count(position, &mut findings);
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
