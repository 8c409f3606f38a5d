//! How a game that is to be written ended: its result and its `Termination` tag, which must agree with the board.

use super::{GameResult, Tag};
use crate::{Budget, Color, Ending, Game, Ground, Mate, Outcome, RuleSet, Text, Variant, text::Message};

/// What someone says of how a game ended.
///
/// ```
/// use arbiter_rules::{DrawPolicy, Ending, Game, Ground, Outcome, pgn::Stated};
///
/// let game = Game::new("startpos".parse::<arbiter_rules::Position>()?, DrawPolicy::Fide);
/// let ended_by = |ending| Stated { ending: Some(ending), ..Stated::default() }.settle(&game);
/// assert_eq!(ended_by(Ground::Agreement).unwrap().outcome(), Outcome::Draw);
/// assert!(ended_by(Ground::Board(Ending::ThreefoldRepetition)).is_err());
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    /// The result.
    pub result: Option<GameResult>,
    /// What ended the game. The winner that an [`Ending`] names is passed over: the board shows who it is.
    pub ending: Option<Ground>,
    /// Whether the result is one that history gave. It then stands against a draw that nobody noticed at the time.
    pub is_recorded: bool,
}

/// Why what was [`Stated`] cannot be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The result cannot be true.
    Result(Text),
    /// The ending cannot be true.
    Ending(Text),
    /// The ending leaves the result open, and none is given.
    NoResult(Text),
}

impl Stated {
    /// The result to write after `game`: the one stated, else that of the board, else the draw that the ending names.
    pub fn settle<R: RuleSet>(self, game: &Game<R>) -> Result<GameResult, Contradiction> {
        self.check_result(game).map_err(Contradiction::Result)?;
        self.check_ending(game).map_err(Contradiction::Ending)?;
        let is_draw = self.ending.is_some_and(|ending| match ending {
            Ground::Board(ending) => ending.outcome() == Outcome::Draw,
            Ground::Agreement => true,
            Ground::Timeout | Ground::Resignation => false,
        });
        let draw = GameResult::Regular(Outcome::Draw);
        match self.result.or(game.ending().map(|board| GameResult::Regular(board.outcome()))) {
            result if is_draw && result.is_none_or(|result| result == draw) => Ok(draw),
            _ if is_draw => Err(Contradiction::Ending(Message::PgnEndingIsADraw.into())),
            None | Some(GameResult::UNKNOWN) if self.ending.is_some() => {
                Err(Contradiction::NoResult(Message::PgnEndingNeedsResult.into()))
            }
            result => Ok(result.unwrap_or(GameResult::UNKNOWN)),
        }
    }

    fn check_result<R: RuleSet>(self, game: &Game<R>) -> Result<(), Text> {
        let (Some(result), position) = (self.result, game.position()) else { return Ok(()) };
        if let Some(board) = game.ending().filter(|board| board.outcome() != result.outcome()) {
            let stands = match result {
                // An arbiter's penalty may follow any ending.
                GameResult::Irregular(_) => self.is_recorded,
                _ => has_moves(game) && (self.is_recorded || result == GameResult::UNKNOWN),
            };
            return stands.ok_or_else(|| Message::PgnBoardDeniesResult { board: board.summary() }.into());
        }
        match (self.ending, result) {
            (Some(Ground::Timeout | Ground::Resignation), GameResult::Regular(Outcome::Win(winner)))
                if !self.is_recorded && game.ending().is_none() && !position.rules.can_win(position, winner) =>
            {
                Err(Message::PgnWinnerCannotWin { winner }.into())
            }
            _ => Ok(()),
        }
    }

    fn check_ending<R: RuleSet>(self, game: &Game<R>) -> Result<(), Text> {
        let board = game.ending();
        let verdict = match self.ending {
            None => return Ok(()),
            Some(Ground::Board(stated)) if board.is_some_and(|board| board.name() == stated.name()) => {
                return Ok(());
            }
            Some(Ground::Board(stated)) if has_moves(game) => check_draw(stated, game),
            Some(Ground::Agreement) if has_moves(game) => Ok(()),
            Some(_) if board.is_none() || self.is_recorded && has_moves(game) => Ok(()),
            Some(_) => Err(Message::PgnOtherEnding.into()),
        };
        verdict
            .map_err(|why| board.map_or(why, |board| Message::PgnBoardDeniesEnding { board: board.summary() }.into()))
    }

    /// Refuses a dead position in which a search finds a mate. [`settle`](Self::settle) takes one on trust, since some
    /// show only to a search. It gives whether the search could tell within its `budget`.
    pub fn check_by_search<R: RuleSet>(self, game: &Game<R>, budget: Budget) -> Result<bool, Contradiction> {
        let is_in_doubt = self.ending == Some(Ground::Board(Ending::DeadPosition)) && game.ending().is_none();
        let Some(position) = game.position().orthodox().filter(|_| is_in_doubt) else { return Ok(true) };
        Color::ALL.into_iter().try_fold(true, |is_decided, side| match position.find_mate(side, budget) {
            Mate::Possible(_) => Err(Contradiction::Ending(Message::PgnPositionNotDead { side }.into())),
            Mate::Impossible => Ok(is_decided),
            Mate::Undecided => Ok(false),
        })
    }

    /// Adds the tag for the ending, with a value from section 9.8.1 of the PGN standard.
    pub fn add_termination(self, tags: &mut Vec<Tag>) -> Result<(), Contradiction> {
        let value = match self.ending {
            None => return Ok(()),
            Some(Ground::Timeout) => "time forfeit",
            Some(_) => "normal",
        };
        match tags.iter().find(|tag| tag.is("Termination")) {
            None => tags.push(Tag { name: "Termination", value: value.into() }),
            Some(tag) if tag.value.eq_ignore_ascii_case(value) => {}
            Some(_) => {
                let message = Message::PgnTerminationDiffers { value: format!("{value:?}") };
                return Err(Contradiction::Ending(message.into()));
            }
        }
        Ok(())
    }
}

fn has_moves<R: RuleSet>(game: &Game<R>) -> bool {
    !game.position().legal_moves().is_empty()
}

/// Refuses an ending that the board does not show by itself, unless a player could have claimed it. A claim may come
/// with a move that is not played (9.2.1.1), and may rest on moves from before the game's FEN.
fn check_draw<R: RuleSet>(stated: Ending, game: &Game<R>) -> Result<(), Text> {
    let (state, position) = (game.state(), game.position());
    let can_be_claimed = state.draw_claims.iter().any(|claim| claim.ending == stated);
    let (plies, is_counted) = (position.halfmove_clock, position.rules.captures_are_final());
    let lacks_counters = !state.history_complete && game.resume().0.halfmove_clock == 0;
    let repeated = |needed: u32| {
        // A position comes back after four plies at the soonest, and the last of them may only be announced.
        let may_be_unseen = !state.history_complete && (lacks_counters || !is_counted || plies >= 4 * (needed - 1) - 1);
        let holds = can_be_claimed || state.occurrences >= needed || may_be_unseen;
        holds.ok_or_else(|| Message::PgnTooFewRepetitions { times: state.occurrences, needed }.into())
    };
    let quiet = |needed: u32| match is_counted {
        true => (can_be_claimed || plies >= 2 * needed || lacks_counters)
            .ok_or_else(|| Message::PgnTooFewQuietMoves { moves: plies / 2, needed }.into()),
        false => Err(Message::PgnOtherEnding.into()),
    };
    match stated {
        Ending::ThreefoldRepetition => repeated(3),
        Ending::FivefoldRepetition => repeated(5),
        Ending::FiftyMoves => quiet(50),
        Ending::SeventyFiveMoves => quiet(75),
        Ending::DeadPosition if position.rules.orthodox().is_some_and(|variant| variant != Variant::Practice) => Ok(()),
        Ending::InsufficientMaterial => Err(Message::PgnMaterialSuffices.into()),
        Ending::Checkmate { .. } | Ending::Stalemate => Err(Message::PgnNoMateOrStalemate.into()),
        _ => Err(Message::PgnOtherEnding.into()),
    }
}
