//! Replays the game that fields 1 to 6 of a request name.

use std::fmt::Display;

use arbiter_rules::{Game, Language, Locale, MAX_PLIES, Move, Repairs, RuleSet, State, Variant};

use super::convert;
use crate::{
    compact_move::CompactMove,
    error::{Error, InField},
    pb,
};

/// The fields that name a game. `named_game!(request)` takes them from any request that has them.
pub struct NamedGame<'a> {
    pub fen: &'a str,
    pub moves: &'a [String],
    pub variant: i32,
    pub draw_policy: i32,
    pub strict: bool,
    pub notation_language: &'a str,
    pub language_tag: &'a str,
    pub locale: Locale,
}

macro_rules! named_game {
    ($request:expr) => {
        $crate::calls::game::NamedGame {
            fen: &$request.fen,
            moves: &$request.moves,
            variant: $request.variant,
            draw_policy: $request.draw_policy,
            strict: $request.strict,
            notation_language: &$request.notation_language,
            language_tag: $crate::language::AsksLanguage::language_tag($request),
            locale: $crate::language::AsksLanguage::locale($request),
        }
    };
}

/// Evaluates `$answer` with `$rules` as the rule set that `$request` names. It is compiled twice: for orthodox chess,
/// where it pays nothing for the other games, and for all of those together.
macro_rules! under_its_rules {
    ($request:expr, |$rules:ident| $answer:expr) => {
        match $crate::calls::convert::read_rules($request.variant)? {
            arbiter_rules::AnyRules::Orthodox($rules) => $answer,
            $rules => $answer,
        }
    };
}

pub(super) use named_game;
pub(super) use under_its_rules;

/// The cost of a call that replays `moves`. A history past the limit is refused at once, and so costs little.
pub fn replay_cost(moves: &[String]) -> u32 {
    if moves.len() > MAX_PLIES { 1 } else { 1 + moves.len() as u32 / 32 }
}

/// A game as far as it has been replayed.
pub struct Replay<R: RuleSet = Variant> {
    pub game: Game<R>,
    /// Given only if the request names one.
    pub language: Option<Language>,
    /// The language of the sentences.
    pub locale: Locale,
    pub repairs: RepairLog,
    strict: bool,
}

impl NamedGame<'_> {
    /// For a call that serves only orthodox chess.
    pub fn replay(&self) -> Result<Replay, Error> {
        self.replay_under(convert::read_variant(self.variant)?)
    }

    /// `rules` are those that `variant` names.
    pub fn replay_under<R: RuleSet>(&self, rules: R) -> Result<Replay<R>, Error> {
        let mut replay = self.start(rules)?;
        for (index, text) in self.moves.iter().enumerate() {
            replay.play(text, format_args!("moves[{index}]"))?;
        }
        Ok(replay)
    }

    /// Calls `before_each` with each move, just before it is played.
    pub fn replay_with<R: RuleSet>(
        &self,
        rules: R,
        mut before_each: impl FnMut(&Replay<R>, Move),
    ) -> Result<Replay<R>, Error> {
        let mut replay = self.start(rules)?;
        for (index, text) in self.moves.iter().enumerate() {
            let played = replay.read_move(text, format_args!("moves[{index}]"))?;
            before_each(&replay, played);
            replay.game.play(played);
        }
        Ok(replay)
    }

    #[inline]
    fn start<R: RuleSet>(&self, rules: R) -> Result<Replay<R>, Error> {
        Game::check_length(self.moves.len()).field("moves")?;
        let policy = convert::read_draw_policy(self.draw_policy)?;
        let language = convert::read_notation(self.notation_language, self.language_tag)?;
        let start = convert::read_fen(self.fen, rules, self.variant).into_reading().field("fen")?;
        if self.strict {
            start.strict().field("fen")?;
        }
        let game = Game::from_reading(&start, policy);
        let mut replay =
            Replay { game, language, repairs: RepairLog::new(self.locale), locale: self.locale, strict: self.strict };
        replay.repairs.note(start.repairs, "fen", || start.value);
        Ok(replay)
    }
}

impl<R: RuleSet> Replay<R> {
    /// Reads the next move, with the request's language and strictness, and notes its repairs.
    #[inline]
    pub fn read_move(&mut self, text: &str, field: impl Display + Copy) -> Result<Move, Error> {
        let language = self.language.unwrap_or_default();
        let reading = self.game.read_move(text, language).field(field)?;
        self.repairs.note(reading.repairs, field, || language.localize(self.game.position().notate(reading.value).san));
        if self.strict { reading.strict().field(field) } else { Ok(reading.value) }
    }

    /// Reads the next move and plays it. Standard notation leaves nothing to note, and takes the short way.
    #[inline(always)]
    fn play(&mut self, text: &str, field: impl Display + Copy) -> Result<(), Error> {
        let proposal = self.game.propose(text, self.language.unwrap_or_default()).field(field)?;
        if proposal.reading().repairs.is_empty() {
            proposal.play();
            return Ok(());
        }
        self.read_move(text, field).map(|played| self.game.play(played))
    }

    /// `played`, which is a move of the position reached.
    pub fn describe(&self, played: Move) -> CompactMove {
        CompactMove::new(self.game.position().notate(played), self.language)
    }

    /// The legal moves that are `wanted`: none once an ending has stopped play.
    #[inline]
    pub fn legal_moves(&self, state: &State, wanted: impl Fn(Move) -> bool) -> Vec<CompactMove> {
        if state.ending.is_some_and(|ending| ending.stops_play()) {
            return Vec::new();
        }
        let mut moves = Vec::with_capacity(48);
        self.game.position().legal_moves().for_each_notated(|each| {
            if wanted(each.played) {
                // Unlike `push`, this makes room first and builds the move in place, not on the stack.
                moves.extend(std::iter::once_with(|| CompactMove::new(each, self.language)));
            }
        });
        moves
    }

    pub fn resume(&self) -> pb::Resume {
        let (start, moves) = self.game.resume();
        pb::Resume {
            fen: self.game.resume_fen(),
            moves: convert::uci(moves),
            variant: convert::variant(start.rules()),
            draw_policy: convert::draw_policy(self.game.policy()),
        }
    }

    pub fn fen(&self) -> String {
        self.game.position().fen().into()
    }

    pub fn state(&self, state: &State) -> Option<pb::GameState> {
        Some(convert::state_in(state, self.game.position(), self.locale))
    }
}

/// The repairs of one request: one entry for each kind, at the first field that needed it.
#[derive(Default)]
pub struct RepairLog {
    seen: Repairs,
    locale: Locale,
    pub entries: Vec<pb::Repair>,
}

impl RepairLog {
    pub fn new(locale: Locale) -> Self {
        Self { locale, seen: Repairs::default(), entries: Vec::new() }
    }

    #[inline]
    pub fn note<T: Display>(&mut self, repairs: Repairs, field: impl Display, read_as: impl Fn() -> T) {
        for repair in repairs.iter() {
            if !self.seen.contains(repair) {
                self.seen.add(repair);
                let (field, kind) = (field.to_string(), repair.to_string());
                let message = repair.message(read_as()).render(self.locale);
                self.entries.push(pb::Repair { field, kind, message, line: None });
            }
        }
    }
}
