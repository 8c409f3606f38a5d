//! Mate in so many moves, against every defence. No move is left out, and no hash is trusted.

use std::collections::HashMap;

use super::{
    Draws, Meter, OutOfBudget,
    order::{self, Candidate, Wanted},
};
use crate::{Budget, Color, Move, Position};

/// The longest mate that may be asked for, in moves.
pub const MAX_MATE_MOVES: u32 = 20;

/// The most positions that are remembered: some 13 MiB.
const REMEMBERED: usize = 100_000;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
struct Known {
    no_mate_within: u32,
    mate_within: u32,
}

pub(crate) struct MateSolver<'a> {
    meter: Meter<'a>,
    draws: Draws,
    attacker: Color,
    known: HashMap<Position, Known>,
    /// The moves still to try, of every position on the way to the present one.
    candidates: Vec<Candidate>,
    /// For the attacker and the defender, by the moves left: the two that last succeeded.
    favourites: [[[Option<Move>; 2]; MAX_MATE_MOVES as usize + 1]; 2],
}

impl<'a> MateSolver<'a> {
    pub fn new(attacker: Color, draws: Draws, budget: Budget<'a>) -> Self {
        let (known, candidates) = (HashMap::new(), Vec::with_capacity(256));
        Self { meter: Meter::new(budget), draws, attacker, known, candidates, favourites: [[[None; 2]; _]; 2] }
    }

    /// The fewest moves, up to `most`, in which the attacker mates from `position`, whoever is to move there.
    pub fn distance(&mut self, position: &Position, most: u32) -> Result<Option<u32>, OutOfBudget> {
        for moves in 0..=most {
            if self.is_mate_after(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Every move with which the attacker, who is to move, mates within so many `moves`.
    pub fn keys(&mut self, position: &Position, moves: u32) -> Result<Vec<Move>, OutOfBudget> {
        let mut keys = Vec::new();
        for each in position.legal_moves().to_vec() {
            if self.is_mate_after(&position.after_unchecked(each), moves - 1)? {
                keys.push(each);
            }
        }
        Ok(keys)
    }

    /// A move with which the defender, who is to move, is not mated within so many `moves`. Of several it is the
    /// plainest, such as taking a piece.
    pub fn refutation(&mut self, position: &Position, moves: u32) -> Result<Option<Move>, OutOfBudget> {
        for each in order::plainest_first(position) {
            if !self.is_mate_after(&position.after_unchecked(each), moves)? {
                return Ok(Some(each));
            }
        }
        Ok(None)
    }

    /// The play from `position`, whose [`distance`](Self::distance) is `moves`, against the longest defence.
    pub fn line(&mut self, position: &Position, mut moves: u32) -> Result<Vec<Move>, OutOfBudget> {
        let (mut position, mut line) = (*position, Vec::new());
        while moves > 0 {
            let next = if position.turn == self.attacker {
                moves -= 1;
                self.find(&position, moves + 1)?
            } else {
                self.find(&position, moves - 1)?
            };
            let Some(next) = next else { break };
            line.push(next);
            position.play_unchecked(next);
        }
        Ok(line)
    }

    /// Whether the attacker mates with so many more `moves`, now that a move has led to `position`.
    fn is_mate_after(&mut self, position: &Position, moves: u32) -> Result<bool, OutOfBudget> {
        self.meter.visit()?;
        let legal = position.legal_moves();
        if legal.is_empty() {
            return Ok(position.turn != self.attacker && legal.checkers().any());
        }
        if moves == 0 || self.draws.end_at(position) {
            return Ok(false);
        }
        if position.turn != self.attacker {
            return Ok(self.find(position, moves)?.is_none());
        }
        if moves == 1 {
            return Ok(self.find(position, 1)?.is_some());
        }
        // The counters are part of a position only where they could end the game in time.
        let clock_matters = position.halfmove_clock.saturating_add(2 * MAX_MATE_MOVES) >= self.draws.quiet_plies;
        let halfmove_clock = if clock_matters { position.halfmove_clock } else { 0 };
        let key = Position { halfmove_clock, fullmove_number: 1, ..*position };
        let mut known = self.known.get(&key).copied().unwrap_or(Known { no_mate_within: 0, mate_within: u32::MAX });
        if moves <= known.no_mate_within || moves >= known.mate_within {
            return Ok(moves >= known.mate_within);
        }
        let mates = self.find(position, moves)?.is_some();
        *(if mates { &mut known.mate_within } else { &mut known.no_mate_within }) = moves;
        if self.known.len() == REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, known);
        Ok(mates)
    }

    /// A move that succeeds: for the attacker one that mates within `moves`, and for the defender one that prevents it.
    fn find(&mut self, position: &Position, moves: u32) -> Result<Option<Move>, OutOfBudget> {
        let attacks = position.turn == self.attacker;
        let wanted = if attacks && moves == 1 { Wanted::Checks } else { Wanted::All };
        let ([last, other], start) = (self.favourites[usize::from(attacks)][moves as usize], self.candidates.len());
        order::list(&position.legal_moves(), wanted, [last, other, None], &mut self.candidates);
        let mut found = None;
        for index in start..self.candidates.len() {
            let played = self.candidates[index].played;
            if self.is_mate_after(&position.after_unchecked(played), moves - u32::from(attacks))? == attacks {
                found = Some(played);
                break;
            }
        }
        self.candidates.truncate(start);
        if found.is_some() && found != last {
            self.favourites[usize::from(attacks)][moves as usize] = [found, last];
        }
        Ok(found)
    }
}
