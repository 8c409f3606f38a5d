//! How a side kept the five habits of a beginner through a game.

use super::{
    Finding,
    FindingCode::*,
    MoveExplanation,
    opening::{OPENING_MOVES, at_home, is_opening},
};
use crate::{Bitboard, Color, Position, Text, text::Message};

/// What a beginner learns to do in every game. Each displays as its stable name: `CASTLE_EARLY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Habit {
    /// Put a pawn in the centre.
    TakeCentre,
    /// Bring out knights and bishops, and before the queen.
    DevelopPieces,
    /// Castle in the opening.
    CastleEarly,
    /// Ask what the opponent threatens.
    WatchThreats,
    /// Do not give pieces away.
    KeepPiecesSafe,
}

/// How one side kept one habit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HabitReport {
    /// Whose habit it is.
    pub side: Color,
    /// Which habit.
    pub habit: Habit,
    /// Whether it was kept. There is no verdict where the moves show too little of the opening.
    pub kept: Option<bool>,
    /// The plies that follow the habit, as indexes in [`Review::plies`](crate::Review::plies).
    pub followed: Vec<usize>,
    /// The plies that break it.
    pub broken: Vec<usize>,
    /// The same in words.
    pub message: Text,
}

/// The moves of one side, each with its index and the position in which it was played.
struct Turns<'a> {
    side: Color,
    turns: Vec<(usize, &'a Position, &'a MoveExplanation)>,
}

pub(super) fn report(side: Color, plies: &[(Position, MoveExplanation)]) -> [HabitReport; 5] {
    let turns = plies.iter().enumerate().map(|(ply, (position, explanation))| (ply, position, explanation));
    let turns = Turns { side, turns: turns.filter(|(_, position, _)| position.turn == side).collect() };
    let report = |habit, followed: fn(&Finding) -> bool, broken: fn(&Finding) -> bool| {
        let (followed, broken) = (turns.with(followed), turns.with(broken));
        let verdict = turns.verdict(habit, &followed, &broken);
        let kept = verdict.as_ref().map(|(kept, _)| *kept);
        let message = verdict.map_or(Message::HabitNotShown { side }, |(_, message)| message).into();
        HabitReport { side, habit, kept, followed, broken, message }
    };
    [
        report(Habit::TakeCentre, |it| it.code == TakesCentre, |_| false),
        report(Habit::DevelopPieces, |it| it.code == DevelopsPiece, |it| it.code == QueenOutEarly),
        report(Habit::CastleEarly, |it| it.code == Castles, |it| it.code == GivesUpCastling),
        report(Habit::WatchThreats, |it| it.code == StopsThreat, overlooks_threat),
        report(Habit::KeepPiecesSafe, |_| false, leaves_piece),
    ]
}

fn overlooks_threat(finding: &Finding) -> bool {
    finding.is_fault() && matches!(finding.code, IgnoresThreat | AllowsMate | AllowsTactic)
}

fn leaves_piece(finding: &Finding) -> bool {
    let is_capture = finding.moves.first().is_some_and(|first| first.captured.is_some());
    matches!(finding.code, GivesPieceAway | IgnoresThreat) && finding.points.is_some() && is_capture
}

impl Turns<'_> {
    fn with(&self, fits: fn(&Finding) -> bool) -> Vec<usize> {
        let turns = self.turns.iter().filter(|(.., explanation)| explanation.findings.iter().any(fits));
        turns.map(|(ply, ..)| *ply).collect()
    }

    fn verdict(&self, habit: Habit, followed: &[usize], broken: &[usize]) -> Option<(bool, Message)> {
        let (side, times, (_, first, _)) = (self.side, broken.len(), *self.turns.first()?);
        let from_the_start = first.fullmove_number == 1 && is_opening(first);
        let opening_is_over = self.turns.len() >= OPENING_MOVES as usize;
        Some(match habit {
            Habit::WatchThreats if times == 0 => (true, Message::HabitSawThreats { side }),
            Habit::WatchThreats => (false, Message::HabitOverlookedThreats { side, times }),
            Habit::KeepPiecesSafe if times == 0 => (true, Message::HabitKeptPieces { side }),
            Habit::KeepPiecesSafe => (false, Message::HabitGavePiecesAway { side, times }),
            _ if !from_the_start => return None,
            Habit::TakeCentre if !followed.is_empty() => (true, Message::HabitTookCentre { side }),
            Habit::TakeCentre => opening_is_over.then_some((false, Message::HabitLeftCentre { side }))?,
            Habit::DevelopPieces if times > 0 => (false, Message::HabitQueenFirst { side }),
            Habit::DevelopPieces => match self.never_moved(first).len() {
                ..=1 => (true, Message::HabitDeveloped { side }),
                count => opening_is_over
                    .then_some((false, Message::HabitLeftAtHome { side, count, moves: OPENING_MOVES }))?,
            },
            Habit::CastleEarly => match self.turns.iter().find(|(ply, ..)| followed.contains(ply)) {
                Some((_, position, _)) => match position.fullmove_number {
                    number @ ..=OPENING_MOVES => (true, Message::HabitCastled { side, number }),
                    number => (false, Message::HabitCastledLate { side, number }),
                },
                None => {
                    let could_castle = (first.castling_rooks & first.board.side(side)).any();
                    (could_castle && opening_is_over).then_some((false, Message::HabitDidNotCastle { side }))?
                }
            },
        })
    }

    /// The knights and bishops that stood where they started all through the opening.
    fn never_moved(&self, first: &Position) -> Bitboard {
        let opening = self.turns.iter().take(OPENING_MOVES as usize);
        opening.fold(at_home(&first.board, self.side), |left, (_, position, explanation)| {
            left & at_home(&position.after_unchecked(explanation.notated.played).board, self.side)
        })
    }
}
