//! Claims of a draw (9.2, 9.3, 5.2.2).

use super::{MateTest, Ruling, undecided};
use crate::{
    Budget, Cause, Color, Ending, Error, Game, Mate, Move, MoveText, Position, RuleSet, Text, Variant, text::Message,
};

/// What the counts say of one position.
#[derive(Clone, Copy)]
struct Counts {
    occurrences: u32,
    /// None in a game without the fifty-move rule.
    quiet_plies: Option<u32>,
    /// Whether moves from before the known history could complete either count.
    in_doubt: bool,
}

impl Counts {
    fn draw(self) -> Option<Ending> {
        let fifty_moves = (self.quiet_plies >= Some(100)).then_some(Ending::FiftyMoves);
        (self.occurrences >= 3).then_some(Ending::ThreefoldRepetition).or(fifty_moves)
    }
}

impl<R: RuleSet> Game<R> {
    /// The announced move is played only if there is a ruling.
    pub(super) fn claim(
        &mut self,
        player: Color,
        announced: Option<Move>,
        test: MateTest,
        budget: Budget,
    ) -> Result<Ruling, Error> {
        let mut played_on = self.clone();
        let ruling = played_on.play_and_claim(player, announced, test, budget)?;
        *self = played_on;
        Ok(ruling)
    }

    fn play_and_claim(
        &mut self,
        player: Color,
        announced: Option<Move>,
        test: MateTest,
        budget: Budget,
    ) -> Result<Ruling, Error> {
        let (turn, before) = (self.position().turn, self.counts());
        if let Some(announced) = announced {
            self.position().require_turn(player)?;
            self.try_play(announced)?;
        }
        let after = self.counts();
        let by_count = before.draw().or(after.draw()).filter(|_| player == turn);
        if let Some(ending) = self.ending().or(by_count) {
            return Ok(Ruling::of_board(ending));
        }
        let dead = self.is_dead(test, budget);
        if dead == Ok(true) {
            return Ok(Ruling::of_board(Ending::DeadPosition));
        }
        if player == turn && (before.in_doubt || after.in_doubt) {
            let message =
                if after.quiet_plies.is_some() { Message::ClaimNeedsHistory } else { Message::ClaimNeedsWholeGame };
            return Err(Error::new(Cause::HistoryMissing, message));
        }
        dead?;
        if player != turn {
            return Ok(Ruling::play_on(
                "9.5.3",
                match after.quiet_plies {
                    Some(_) => Message::ClaimOutOfTurn { side: turn },
                    None => Message::RepetitionClaimOutOfTurn { side: turn },
                },
            ));
        }
        let claims = if announced.is_none() { self.state().draw_claims } else { Vec::new() };
        let to_announce = claims.iter().find_map(|claim| claim.moves.first());
        Ok(turn_down(after, to_announce.map(|&each| self.position().notate(each).san)))
    }

    /// Whether the full search shows what the quick test has missed.
    fn is_dead(&self, test: MateTest, budget: Budget) -> Result<bool, Error> {
        let searchable = |position: &Position| test != MateTest::Material && position.rules != Variant::Practice;
        let Some(position) = self.position().orthodox().filter(searchable) else { return Ok(false) };
        let mut dead = Ok(true);
        for side in Color::ALL {
            match position.find_mate(side, budget) {
                Mate::Possible(_) => return Ok(false),
                Mate::Impossible => {}
                Mate::Undecided => dead = Err(undecided(side)),
            }
        }
        dead
    }

    fn counts(&self) -> Counts {
        let state = self.state();
        let in_doubt = !state.history_complete && self.earlier_moves_could_count(state.occurrences);
        let quiet_plies = self.position().rules.captures_are_final().then_some(self.position().halfmove_clock);
        Counts { occurrences: state.occurrences, quiet_plies, in_doubt }
    }

    fn earlier_moves_could_count(&self, occurrences: u32) -> bool {
        let (position, (start, moves)) = (self.position(), self.resume());
        if !start.rules.captures_are_final() {
            return true;
        }
        if start.halfmove_clock == 0 {
            // The FEN had no counters, so anything may have gone before, unless that was a double step.
            return start.en_passant.is_none();
        }
        let mut replayed = *start;
        let is_other = |played| {
            let other = !replayed.repeats(position);
            replayed.play_unchecked(played);
            other
        };
        let first_seen = moves.map(is_other).take_while(|&other| other).count() as u32;
        // A position comes back with the same side to move, and after four plies at the soonest.
        let nearest_unseen = if first_seen < 4 { 4 - first_seen } else { 2 - first_seen % 2 };
        let plies_needed = nearest_unseen + 4 * 2_u32.saturating_sub(occurrences);
        start.castling_rooks == position.castling_rooks && start.halfmove_clock >= plies_needed
    }
}

fn turn_down(counts: Counts, to_announce: Option<MoveText>) -> Ruling {
    let times = counts.occurrences;
    let mut summary = Text::from(match counts.quiet_plies {
        Some(plies) => Message::ClaimTurnedDown { times, moves: plies / 2 },
        None => Message::RepetitionClaimTurnedDown { times },
    });
    if let Some(san) = to_announce {
        summary.push(Message::ClaimNeedsAnnouncing { san: san.to_string() });
    }
    Ruling::play_on("9.5.3", summary)
}
