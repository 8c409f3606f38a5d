//! A move that has been read, and can be looked at before it is played.

use super::Game;
use crate::{Error, Language, Move, Reading, RuleSet, Variant};

/// A legal move and the game that it belongs to. The game cannot change meanwhile, so the move needs no second check.
#[derive(Debug)]
#[must_use = "the move is not played until `play` is called"]
pub struct Proposal<'a, R: RuleSet = Variant> {
    game: &'a mut Game<R>,
    reading: Reading<Move>,
}

impl<R: RuleSet> Game<R> {
    /// Reads a move as [`read_move`](Self::read_move) does. This is the fastest way to replay a game.
    ///
    /// ```
    /// use arbiter_rules::{DrawPolicy, Game, Language};
    ///
    /// let mut game = Game::new("startpos".parse()?, DrawPolicy::Fide);
    /// game.propose("e4", Language::ENGLISH)?.play();
    /// assert!(!game.propose("nf6", Language::ENGLISH)?.reading().repairs.is_empty());
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    #[inline(always)]
    pub fn propose(&mut self, text: &str, language: Language) -> Result<Proposal<'_, R>, Error> {
        self.read_move(text, language).map(|reading| Proposal { game: self, reading })
    }
}

impl<R: RuleSet> Proposal<'_, R> {
    /// The move, and what was forgiven in its text.
    #[inline(always)]
    pub fn reading(&self) -> Reading<Move> {
        self.reading
    }

    /// The game before the move.
    #[inline(always)]
    pub fn game(&self) -> &Game<R> {
        self.game
    }

    /// Plays the move.
    #[inline(always)]
    pub fn play(self) {
        self.game.play_unchecked(self.reading.value);
    }
}
