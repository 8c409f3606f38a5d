//! What can be said of a game other than orthodox chess: check, checkmate and draws. Points, tactics, habits and the
//! usual ways out of check do not hold there.

use super::{FindingCode::*, Findings, MoveExplanation, PositionExplanation, spoken};
use crate::{AnyRules, Ending, Error, Game, Move, Outcome, State, text::Message};

impl Game<AnyRules> {
    /// Explains the position reached by the rules alone, whatever the game.
    ///
    /// ```
    /// use arbiter_rules::{AnyRules, DrawPolicy, FindingCode, Game, Position, games::KingOfTheHill};
    ///
    /// let position = Position::read_fen("r6k/8/8/8/8/8/8/K7 w - - 0 1", AnyRules::from(KingOfTheHill))?.value;
    /// assert_eq!(Game::new(position, DrawPolicy::Fide).explain_by_the_rules().findings[0].code, FindingCode::Check);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn explain_by_the_rules(&self) -> PositionExplanation {
        let (board, state) = (&self.position().board, self.state());
        let (us, mut findings) = (state.turn, self.any_draw(&state));
        if let Some(square) = board.king(us).filter(|_| state.checkers.any()) {
            let (king, checkers) = (board.placed(square), board.all_placed(state.checkers));
            let (code, message) = match state.ending {
                Some(Ending::Checkmate { .. }) => (Checkmate, Message::IsCheckmate { king, checkers }),
                _ if state.checkers.several() => (DoubleCheck, Message::KingInCheck { king, checkers }),
                _ => (Check, Message::KingInCheck { king, checkers }),
            };
            findings.add(board, code, us).say(message).on([square]).on(state.checkers);
        }
        PositionExplanation { findings: findings.by_urgency(), state }
    }

    /// Plays a move and explains it by the rules alone, whatever the game. A refusal leaves the game as it was.
    pub fn play_and_explain_by_the_rules(&mut self, played: Move) -> Result<MoveExplanation, Error> {
        let before = *self.position();
        self.try_play(played)?;
        let (board, state, notated) = (&self.position().board, self.state(), before.notate(played));
        let mut findings = self.any_draw(&state);
        if let Some(square) = board.king(state.turn).filter(|_| state.checkers.any()) {
            let (king, checkers) = (board.placed(square), board.all_placed(state.checkers));
            let (code, message) = match state.ending {
                Some(Ending::Checkmate { .. }) => (GivesMate, Message::GivesMate { king, checkers }),
                _ => (GivesCheck, Message::GivesCheck { king, checkers }),
            };
            findings.add(board, code, before.turn).say(message).on([square]).on(state.checkers);
        }
        let words = spoken::words(before.turn, notated);
        Ok(MoveExplanation { notated, words, trade: None, findings: findings.by_urgency(), state })
    }

    fn any_draw(&self, state: &State) -> Findings {
        let mut findings = Findings::with_capacity(2);
        if let Some(draw) = state.ending.filter(|ending| ending.outcome() == Outcome::Draw) {
            findings.add(&self.position().board, Draw, state.turn).say(draw.summary()).cause(draw.name());
        }
        findings
    }
}
