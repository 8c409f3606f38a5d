//! A position with its history: the rules of repetition, and how games end.

mod ahead;
mod ending;
mod proposal;
mod recorded;
mod state;
mod tally;

pub use ending::{DrawPolicy, Ending, Outcome};
pub use proposal::Proposal;
pub use state::{DrawClaim, State};
use tally::Tally;

use crate::{Cause, Color, Error, Language, Move, Position, Reading, Repair, RuleSet, Variant, text::Message};

/// The most plies that one game may have. The longest game that the Laws allow has 17,697.
pub const MAX_PLIES: usize = 20_000;

/// A game in progress. It keeps only the history that the rules need: that since the last capture or pawn move.
/// In crazyhouse, where any position may return, that is all of it.
///
/// ```
/// use arbiter_rules::{Color, DrawPolicy, Ending, Game, Language};
///
/// let mut game = Game::new("startpos".parse()?, DrawPolicy::Fide);
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     let next = game.read_move(text, Language::ENGLISH)?.value;
///     game.play(next);
/// }
/// assert_eq!(game.ending(), Some(Ending::Checkmate { winner: Color::Black }));
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<R: RuleSet = Variant> {
    position: Position<R>,
    /// The positions since the last capture or pawn move, each with the move that was played in it.
    earlier: Vec<(Position<R>, Move)>,
    tally: Tally<R>,
    policy: DrawPolicy,
    /// Whether the first of those positions came with its counters. If not, its clock of 0 says nothing.
    has_counters: bool,
    /// What the counts say of the position. It is worked out once for each ply.
    count: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Count {
    Running,
    /// A count has ended the game.
    Reached(Ending),
    /// A count ran out in a dead position, which outranks it. What follows is dead too, so counting stops.
    Outranked,
}

impl Game {
    /// Refuses a game of more than [`MAX_PLIES`].
    pub fn check_length(plies: usize) -> Result<(), Error> {
        if plies <= MAX_PLIES {
            return Ok(());
        }
        let message = Message::TooManyPlies { most: MAX_PLIES, size: plies };
        Err(Error::new(Cause::TooManyPlies, message))
    }
}

impl<R: RuleSet> Game<R> {
    /// A game that goes on from `position`.
    #[inline]
    pub fn new(position: Position<R>, policy: DrawPolicy) -> Self {
        let mut game = Self {
            position,
            earlier: Vec::new(),
            tally: Tally::EMPTY,
            policy,
            has_counters: true,
            count: Count::Running,
        };
        game.recount();
        game
    }

    /// As [`new`](Self::new), but a FEN that had no counters is not taken to follow a capture or pawn move.
    #[inline]
    pub fn from_reading(start: &Reading<Position<R>>, policy: DrawPolicy) -> Self {
        let mut game = Self::new(start.value, policy);
        game.has_counters = !start.repairs.contains(Repair::MissingCounters);
        game
    }

    /// The position reached.
    #[inline]
    pub fn position(&self) -> &Position<R> {
        &self.position
    }

    /// What the counts do in this game.
    pub fn policy(&self) -> DrawPolicy {
        self.policy
    }

    /// The position after the last capture or pawn move, and the moves since: all the history that any rule needs.
    pub fn resume(&self) -> (&Position<R>, impl ExactSizeIterator<Item = Move>) {
        let start = self.earlier.first().map_or(&self.position, |(position, _)| position);
        (start, self.earlier.iter().map(|&(_, played)| played))
    }

    /// The FEN of the position that [`resume`](Self::resume) gives. If the game's first FEN had no counters, neither
    /// has this: a clock of 0 would say that nothing went before.
    pub fn resume_fen(&self) -> String {
        let start = self.resume().0;
        if self.has_counters || start.halfmove_clock > 0 {
            return start.fen().into();
        }
        let fields = start.key();
        match start.fullmove_number {
            1 => fields,
            number => format!("{fields} fmvn {number};"),
        }
    }

    /// As [`Position::read_move_in`], but once the game is over every move is refused.
    #[inline(always)]
    pub fn read_move(&self, text: &str, language: Language) -> Result<Reading<Move>, Error> {
        let reading = self.position.read_move_in(text, language);
        // A legal move shows that it is neither mate nor stalemate, so only a count can stand in its way.
        if reading.is_err() || matches!(self.count, Count::Reached(_)) {
            self.require_in_play()?;
        }
        reading
    }

    /// Refuses if the game has ended in a way that stops play.
    pub fn require_in_play(&self) -> Result<(), Error> {
        self.ending().and_then(Ending::refusal).map_or(Ok(()), Err)
    }

    /// Plays a move. One that is not legal here, because it is another position's, changes nothing;
    /// [`try_play`](Self::try_play) refuses it.
    pub fn play(&mut self, played: Move) {
        if self.position.is_legal(played) {
            self.play_unchecked(played);
        }
    }

    /// Plays a move, or refuses if it is not legal here or the game is over.
    pub fn try_play(&mut self, played: Move) -> Result<(), Error> {
        self.require_in_play()?;
        self.position.require_legal(played).map(|()| self.play_unchecked(played))
    }

    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, played: Move) {
        if played.resets_clock() && self.position.rules.captures_are_final() {
            self.earlier.clear();
            (self.has_counters, self.count) = (true, Count::Running);
        } else {
            self.earlier.push((self.position, played));
            if !self.position.rules.captures_are_final() {
                self.tally.catch_up(&self.earlier);
            }
        }
        self.position.play_unchecked(played);
        self.recount();
    }

    /// How the game has ended, if it has. Mate and stalemate outrank a dead position, and that outranks the counts.
    pub fn ending(&self) -> Option<Ending> {
        let (position, moves) = (&self.position, self.position.legal_moves());
        if moves.is_empty() {
            return Some(position.ending_without_moves());
        }
        match self.count {
            Count::Running => R::dead_ending(&moves),
            Count::Reached(ending) => Some(ending),
            Count::Outranked => R::dead_ending(&moves).or(Some(Ending::DeadPosition)),
        }
    }

    #[inline(always)]
    fn recount(&mut self) {
        let limits = self.policy.limits().filter(|_| self.count != Count::Outranked);
        let Some(((times, repetition), (plies, quiet))) = limits else { return };
        let reached = if self.may_have_stood(times, 0) && self.occurrences(&self.position) >= times {
            repetition
        } else if self.position.halfmove_clock >= plies && self.position.rules.captures_are_final() {
            quiet
        } else {
            return self.count = Count::Running;
        };
        let is_dead = R::dead_ending(&self.position.legal_moves()).is_some();
        self.count = if is_dead { Count::Outranked } else { Count::Reached(reached) };
    }

    /// Whether the history reaches back to a position before which none can return.
    pub(crate) fn history_complete(&self) -> bool {
        let start = self.resume().0;
        let is_first_move = start.fullmove_number == 1 && start.turn == Color::White;
        self.has_counters && start.halfmove_clock == 0 && (start.rules.captures_are_final() || is_first_move)
    }

    /// Whether the history, with `more` plies, is long enough for one position to have stood so many `times`.
    #[inline]
    fn may_have_stood(&self, times: u32, more: usize) -> bool {
        // Each side goes there and back, unless one of them is passed over on a practice board.
        let cycle = if self.position.rules.skips_stuck_side() { 2 } else { 4 };
        self.earlier.len() + more >= cycle * (times as usize - 1)
    }

    /// How often `position` stands among the earlier ones, plus one for itself.
    fn occurrences(&self, position: &Position<R>) -> u32 {
        1 + self.tally.count(position, &self.earlier)
    }
}
