//! Rulings on what happens off the board: a flag falls, or a player resigns, claims a draw or agrees to one.

mod claim;
mod ruling;
mod us_chess;

pub use ruling::{Ground, Ruling};

use crate::{Budget, Cause, Color, Error, Game, Mate, Move, Outcome, Piece, Position, RuleSet, Variant, text::Message};

/// What an arbiter is asked to rule on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// This player has run out of time (6.9).
    Timeout(Color),
    /// This player resigns (5.1.2).
    Resignation(Color),
    /// A player claims a draw by repetition (9.2), by fifty moves (9.3) or because the position is dead (5.2.2).
    DrawClaim {
        /// Who claims.
        player: Color,
        /// The legal move that is announced with the claim. It is played whatever the ruling (9.5.3).
        announced: Option<Move>,
    },
    /// The players agree to a draw (5.2.3).
    Agreement,
}

/// How to decide whether a side could still mate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MateTest {
    /// By any series of legal moves, as the Laws have it: [`Position::find_mate`](crate::Position::find_mate).
    #[default]
    Fide,
    /// By the material alone: [`Board::has_mating_material`](crate::Board::has_mating_material). It always decides.
    Material,
    /// By rule 14E of US Chess. A lone king does not win on time. Nor does a lone knight or bishop, unless it can force
    /// mate in seven moves; nor two knights against a side with no pawns, unless in five. A resignation always loses.
    UsChess,
}

impl<R: RuleSet> Game<R> {
    /// Rules on `event`. A game that the board has already ended keeps that result.
    ///
    /// It refuses, and never guesses, when the search runs out of `budget` or a claim turns on history that is
    /// missing. A refusal leaves the game as it was.
    ///
    /// ```
    /// use arbiter_rules::{Budget, Color, DrawPolicy, Event, Game, MateTest, Outcome};
    ///
    /// // Black has a lone knight, but White's own pawn can shut the king in.
    /// let mut game = Game::new("8/8/8/8/3n4/8/P6P/K1k5 w - - 0 1".parse()?, DrawPolicy::Fide);
    /// let ruling = game.adjudicate(Event::Timeout(Color::White), MateTest::Fide, Budget::default())?;
    /// assert_eq!((ruling.outcome, ruling.article), (Outcome::Win(Color::Black), "6.9"));
    /// ruling.helpmate.into_iter().for_each(|each| game.play(each));
    /// assert!(game.position().is_checkmate());
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn adjudicate(&mut self, event: Event, test: MateTest, budget: Budget) -> Result<Ruling, Error> {
        let ruling = self.rule(event, test, budget)?;
        Ok(if self.position().rules.orthodox().is_some() { ruling } else { Ruling { article: "", ..ruling } })
    }

    fn rule(&mut self, event: Event, test: MateTest, budget: Budget) -> Result<Ruling, Error> {
        if let Some(ending) = self.ending() {
            return Ok(Ruling::of_board(ending));
        }
        match event {
            Event::Timeout(player) => self.forfeit(player, Ground::Timeout, test, budget),
            Event::Resignation(player) => self.forfeit(player, Ground::Resignation, test, budget),
            Event::DrawClaim { player, announced } => self.claim(player, announced, test, budget),
            Event::Agreement if self.both_have_moved() => {
                Ok(Ruling::ended(Outcome::Draw, Ground::Agreement, Message::DrawnByAgreement))
            }
            Event::Agreement => Ok(Ruling::play_on(Ground::Agreement.article(), Message::AgreementTooEarly)),
        }
    }

    /// `player` loses, unless the opponent could never mate.
    fn forfeit(&self, player: Color, ground: Ground, test: MateTest, budget: Budget) -> Result<Ruling, Error> {
        let (position, opponent) = (self.position(), !player);
        let on_time = ground == Ground::Timeout;
        let win = |helpmate| {
            let summary = Message::WonByForfeit { winner: opponent, loser: player, on_time };
            Ruling { helpmate, ..Ruling::ended(Outcome::Win(opponent), ground, summary) }
        };
        let draw = |why: Message| Ruling::ended(Outcome::Draw, ground, why);
        let can_win = position.can_win(opponent);
        let Some(position) = position.orthodox().filter(|position| position.rules != Variant::Practice) else {
            // As on lichess, a player who resigns always loses.
            let is_drawn = on_time && !can_win;
            return Ok(if is_drawn { draw(Message::TimeoutWithoutWin { player, opponent }) } else { win(Vec::new()) });
        };
        match test {
            MateTest::UsChess => self.orthodox(&position).forfeit_in_us_chess(player, ground, budget),
            _ if !can_win => Ok(draw(Message::ForfeitWithoutMaterial { player, opponent, on_time })),
            MateTest::Material => Ok(win(Vec::new())),
            MateTest::Fide => match position.find_mate(opponent, budget) {
                Mate::Possible(helpmate) => Ok(win(helpmate)),
                Mate::Impossible => Ok(draw(Message::ForfeitWithoutMate { player, opponent, on_time })),
                Mate::Undecided => Err(undecided(opponent)),
            },
        }
    }

    /// This game, which has reached `position`, in the type of orthodox chess.
    fn orthodox(&self, position: &Position) -> Game {
        let (start, moves) = self.resume();
        let mut game = Game::new(start.orthodox().unwrap_or(*position), self.policy());
        moves.for_each(|each| game.play(each));
        game
    }

    fn both_have_moved(&self) -> bool {
        let position = self.position();
        // A FEN without counters is read as move 1, so there the pawns must show whether Black has moved.
        let black_at_home = position.board.pieces(Color::Black, Piece::Pawn)
            == position.rules.start_board().pieces(Color::Black, Piece::Pawn);
        position.fullmove_number > 1 || !(self.history_complete() || black_at_home)
    }
}

fn undecided(side: Color) -> Error {
    Error::new(Cause::SearchBudgetSpent, Message::MateUndecided { side })
}
