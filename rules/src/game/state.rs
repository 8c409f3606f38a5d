//! How a game stands: check, the ending, and the draws that can be claimed.

use super::{DrawPolicy, Ending, Game, Outcome};
use crate::{Bitboard, Check, Color, Locale, Move, RuleSet, Text, text::Message};

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The side to move.
    pub turn: Color,
    /// The pieces that give check.
    pub checkers: Bitboard,
    /// How the game has ended, if it has.
    pub ending: Option<Ending>,
    /// The draws that the player to move may claim.
    pub draw_claims: Vec<DrawClaim>,
    /// How often this position has stood in the known history, this time included.
    pub occurrences: u32,
    /// Whether the history is known to reach back to the last capture or pawn move.
    pub history_complete: bool,
}

/// A draw that the player to move may claim (9.2, 9.3).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawClaim {
    /// Threefold repetition or fifty moves.
    pub ending: Ending,
    /// The moves with which the claim can be announced; none if it stands as the board is.
    pub moves: Vec<Move>,
}

impl DrawClaim {
    /// Whether the claim stands as the board is.
    pub fn is_immediate(&self) -> bool {
        self.moves.is_empty()
    }
}

impl State {
    /// The result so far.
    pub fn outcome(&self) -> Outcome {
        self.ending.map_or(Outcome::Ongoing, Ending::outcome)
    }

    /// The state in one plain sentence.
    pub fn summary(&self) -> Text {
        self.message().into()
    }

    /// The [`summary`](Self::summary) in the language of `locale`, a little faster than rendering it.
    pub fn summary_in(&self, locale: Locale) -> String {
        self.message().render(locale)
    }

    fn message(&self) -> Message {
        if let Some(ending) = self.ending {
            return ending.message();
        }
        let (side, in_check) = (self.turn, self.checkers.any());
        let claim = self.draw_claims.iter().max_by_key(|claim| claim.is_immediate());
        match claim.map(|claim| (claim.ending == Ending::FiftyMoves, claim.is_immediate())) {
            None if in_check => Message::InCheck { side },
            None => Message::ToMove { side },
            Some((true, true)) => Message::MayClaimFiftyMoves { side, in_check },
            Some((true, false)) => Message::MayAnnounceFiftyMoves { side, in_check },
            Some((false, true)) => Message::MayClaimRepetition { side, in_check },
            Some((false, false)) => Message::MayAnnounceRepetition { side, in_check },
        }
    }
}

impl<R: RuleSet> Game<R> {
    /// How the game stands.
    pub fn state(&self) -> State {
        let ending = self.ending();
        let occurrences = self.occurrences(&self.position);
        let can_claim = ending.is_none() && self.policy != DrawPolicy::Automatic;
        State {
            turn: self.position.turn,
            checkers: self.position.checkers(),
            ending,
            draw_claims: if can_claim { self.draw_claims(occurrences) } else { Vec::new() },
            occurrences,
            history_complete: self.history_complete(),
        }
    }

    fn draw_claims(&self, occurrences: u32) -> Vec<DrawClaim> {
        let (position, clock) = (&self.position, self.position.halfmove_clock);
        let mut claims = Vec::new();
        let mut offer = |ending, stands: bool, within_reach: bool, brings_it_about: &dyn Fn(Move) -> bool| {
            let mut moves = Vec::new();
            if !stands && within_reach {
                moves = position.legal_moves().to_vec();
                moves.retain(|&each| brings_it_about(each));
            }
            if stands || !moves.is_empty() {
                claims.push(DrawClaim { ending, moves });
            }
        };
        let third_time = |each| self.occurrences(&position.after_unchecked(each)) >= 3;
        offer(Ending::ThreefoldRepetition, occurrences >= 3, self.may_have_stood(3, 1), &third_time);
        // A player who can win with the move has no draw to claim with it. One who would stalemate has (9.3.1).
        let completes_fifty = |each: Move| !each.resets_clock() && position.effect_of(each).mark != Some(Check::Mate);
        if position.rules.captures_are_final() {
            offer(Ending::FiftyMoves, clock >= 100, clock == 99, &completes_fifty);
        }
        claims
    }
}
