//! Alpha-beta on material and mate. It goes one ply deeper at a time, for as long as its budget lasts.
//!
//! It prunes, so it may overlook a quiet move. It never prunes the defence to a mate, so a mate that it finds is one.

use std::cmp::Reverse;

use super::{
    Draws, Line, Meter, OutOfBudget, Score,
    order::{self, Candidate, Wanted},
    table::{self, Entry, Table},
};
use crate::{Budget, Move, Piece, Position, Variant};

/// The worth of mating at once. Each ply of delay takes one off, and no count of material comes near.
const MATE: i32 = 10_000;
const MAX_PLY: usize = 40;
const MATE_IN_SIGHT: i32 = MATE - MAX_PLY as i32;

/// A pass is searched so many plies less deep than a move.
const PASS_SAVES: i32 = 3;

/// With no more depth left than this, a move that threatens nothing is not tried. With more, it gets a ply less.
const IDLE_DEPTH: i32 = 3;

/// What the search makes of a position.
pub(crate) struct Analysis {
    pub best: Line,
    /// The line after the move that was asked about. It is `best` too, unless another is better.
    pub played: Line,
    pub depth: i32,
}

pub(crate) struct MaterialSearch<'a> {
    meter: Meter<'a>,
    draws: Draws,
    table: Table,
    /// The moves still to try, of every position on the way to the present one.
    candidates: Vec<Candidate>,
    /// By ply: the key of the position, the best line from it, and two quiet moves that were good there.
    keys: [u64; MAX_PLY + 1],
    lines: [Vec<Move>; MAX_PLY + 1],
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
    /// Up to this ply, answering a check costs no depth.
    extend_until: usize,
}

/// A position in the search.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    /// The lead in points of the side to move.
    lead: i32,
    /// The plies left in which every move is tried. At 0 come captures and checks, and below that only captures.
    depth: i32,
    ply: usize,
}

impl<'a> MaterialSearch<'a> {
    pub fn new(draws: Draws, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            meter: Meter::new(Budget { nodes: 0, cancelled }),
            draws,
            table: Table::new(),
            candidates: Vec::with_capacity(512),
            keys: [0; _],
            lines: [const { Vec::new() }; _],
            killers: [[None; 2]; _],
            extend_until: 0,
        }
    }

    /// Lets the search visit so many positions from now on.
    pub fn allow(&mut self, nodes: u64) {
        (self.meter.visited, self.meter.limit) = (0, nodes);
    }

    /// Compares `played` with every other move, at each depth up to `max_depth` that the budget allows. Where a depth is
    /// cut short, the best move is the best of those that were tried.
    pub fn analyse(&mut self, position: &Position, played: Option<Move>, max_depth: i32) -> Option<Analysis> {
        let mut moves = order::plainest_first(position);
        let mut finished = None;
        for depth in 1..=max_depth {
            let before = self.meter.visited;
            let Ok(analysis) = self.compare(position, played.or(moves.first().copied())?, &moves, depth) else { break };
            let is_settled = analysis.played.mate_in().is_some_and(|moves| moves <= 2);
            // The best move so far goes first, so that of equal moves the quickest is kept.
            let best = moves.iter().position(|&each| each == analysis.best.first())?;
            moves[..=best].rotate_right(1);
            finished = Some(analysis);
            // The next depth takes several times as long as this one did.
            if is_settled || 2 * (self.meter.visited - before) > self.meter.limit - self.meter.visited {
                break;
            }
        }
        finished
    }

    /// The line after `played`, if that gains the mover `points` or more.
    pub fn confirm(&mut self, position: &Position, played: Move, points: i32, depth: i32) -> Option<Line> {
        let root = self.root(position, depth);
        self.line_above(root, played, root.lead + points - 1).ok()?.map(|(_, line)| line)
    }

    fn compare(
        &mut self,
        position: &Position,
        first: Move,
        moves: &[Move],
        depth: i32,
    ) -> Result<Analysis, OutOfBudget> {
        let root = self.root(position, depth);
        let (mut alpha, played) = self.line_above(root, first, -MATE)?.ok_or(OutOfBudget)?;
        let mut best = played.clone();
        for &each in moves.iter().filter(|&&each| each != first) {
            match self.line_above(root, each, alpha) {
                Ok(Some(better)) => (alpha, best) = better,
                Ok(None) => {}
                // Once the best move so far has been weighed, part of a depth knows more than all of the last.
                Err(OutOfBudget) if each != moves[0] && depth > 1 => break,
                Err(OutOfBudget) => return Err(OutOfBudget),
            }
        }
        Ok(Analysis { best, played, depth })
    }

    fn root<'p>(&mut self, position: &'p Position, depth: i32) -> Node<'p> {
        let [ours, theirs] = [position.turn, !position.turn].map(|side| position.board.points(side) as i32);
        self.candidates.clear();
        self.keys[0] = table::key(position);
        self.extend_until = 2 * depth as usize + 2;
        Node { position, lead: ours - theirs, depth, ply: 0 }
    }

    /// The worth of `played` and its line, if that is above `alpha`.
    fn line_above(&mut self, root: Node, played: Move, alpha: i32) -> Result<Option<(i32, Line)>, OutOfBudget> {
        let next = root.position.after_unchecked(played);
        if alpha > -MATE && self.reply(root, played, &next, root.depth - 1, alpha, alpha + 1)? <= alpha {
            return Ok(None);
        }
        let value = self.reply(root, played, &next, root.depth - 1, alpha, MATE)?;
        let score = match value {
            MATE_IN_SIGHT.. => Score::Mates(Reverse((MATE - value) as u32)),
            _ if value <= -MATE_IN_SIGHT => Score::Mated((MATE + value) as u32),
            _ => Score::Points(value - root.lead),
        };
        Ok((value > alpha).then(|| (value, Line { moves: [&[played], &self.lines[1][..]].concat(), score })))
    }

    /// The worth to the mover of `next`, the position after `played`.
    #[inline(always)]
    fn reply(
        &mut self,
        node: Node,
        played: Move,
        next: &Position,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        let (lead, ply) = (node.lead + played.points() as i32, node.ply + 1);
        self.lines[ply].clear();
        // On a practice board the mover may keep the turn. There is then no defence to weigh.
        if next.turn == node.position.turn {
            return Ok(lead);
        }
        Ok(-self.search(Node { position: next, lead: -lead, depth, ply }, -beta, -alpha)?)
    }

    fn search(&mut self, node: Node, mut alpha: i32, beta: i32) -> Result<i32, OutOfBudget> {
        self.meter.visit()?;
        let Node { position, lead, depth, ply } = node;
        let (legal, wants_line) = (position.legal_moves(), beta - alpha > 1);
        let in_check = legal.checkers().any();
        if legal.is_empty() {
            let has_king = position.board.king(position.turn).is_some();
            return Ok(if in_check {
                ply as i32 - MATE
            } else if has_king {
                0
            } else {
                lead
            });
        }
        let key = table::key(position);
        if self.is_drawn(position, key, ply) {
            return Ok(0);
        }
        // No mate from here can be quicker than one that has been found.
        if alpha >= MATE - ply as i32 - 1 {
            return Ok(alpha);
        }
        // Past the last full ply a side may stop capturing. At it, a quiet move is worth no more than that.
        let may_stop = !in_check && (depth <= 0 || (depth == 1 && lead <= alpha));
        if ply == MAX_PLY || (may_stop && lead >= beta) {
            return Ok(lead);
        }

        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| !wants_line && i32::from(entry.depth) >= depth.max(-1)) {
            let (least, most) = (from_table(entry.bounds.0, ply), from_table(entry.bounds.1, ply));
            if least >= beta || most <= alpha {
                return Ok(if least >= beta { least } else { most });
            }
        }
        self.keys[ply] = key;
        if !in_check && !wants_line && lead >= beta && self.holds_after_pass(node, beta)? {
            return Ok(beta);
        }

        let wanted = match (may_stop, depth) {
            (false, _) => Wanted::All,
            (true, 0..) => Wanted::CapturesAndChecks,
            (true, _) => Wanted::Captures,
        };
        let ([killer, other], start) = (self.killers[ply], self.candidates.len());
        order::list(&legal, wanted, [known.and_then(|entry| entry.best), killer, other], &mut self.candidates);
        let end = self.candidates.len();
        // Answering a check costs no depth, and a check with one answer may be followed by another.
        let is_free = in_check && ply <= self.extend_until && (depth >= 0 || depth == -1 && end - start == 1);
        let next_depth = depth - i32::from(!is_free);

        let (floor, mut best, mut best_move) = (alpha, if may_stop { lead } else { -MATE }, None);
        alpha = alpha.max(best);
        for index in start..end {
            let Candidate { played, may_check, hangs, .. } = self.candidates[index];
            if may_stop && !(may_check && depth >= 0) {
                let at_most = lead + played.points() as i32;
                if !may_check && at_most <= alpha {
                    best = best.max(at_most);
                    continue;
                }
                if hangs && depth <= 0 {
                    continue;
                }
            }
            // A side that needs to gain will not do so soon by a move that threatens nothing.
            let is_quiet = !may_stop && !in_check && !may_check && played.points() == 0;
            let is_idle = is_quiet && lead <= alpha && !order::may_threaten(position, played);
            if is_idle && depth <= IDLE_DEPTH {
                best = best.max(lead);
                continue;
            }
            let next_depth = next_depth - i32::from(is_idle);
            let next = position.after_unchecked(played);
            let is_first = index == start;
            let mut value = alpha + 1;
            if wants_line && !is_first {
                value = self.reply(node, played, &next, next_depth, alpha, alpha + 1)?;
            }
            if value > alpha {
                value = self.reply(node, played, &next, next_depth, alpha, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(played));
                if wants_line {
                    let [line, rest] = self.lines.get_disjoint_mut([ply, ply + 1]).expect("the plies differ");
                    line.clear();
                    line.push(played);
                    line.append(rest);
                }
                if value >= beta {
                    if played.points() == 0 && killer != Some(played) {
                        self.killers[ply] = [Some(played), killer];
                    }
                    break;
                }
            }
        }
        self.candidates.truncate(start);

        let (least, most) = (if best > floor { best } else { -MATE }, if best < beta { best } else { MATE });
        if depth >= 0 || known.is_none() {
            let best = best_move.or(known.and_then(|entry| entry.best));
            let bounds = (to_table(least, ply), to_table(most, ply));
            self.table.put(Entry { key, best, depth: depth.max(-1) as i16, bounds });
        }
        Ok(best)
    }

    /// Whether the side to move would keep `beta` even if it passed, so that its moves need not be tried.
    fn holds_after_pass(&mut self, node: Node, beta: i32) -> Result<bool, OutOfBudget> {
        let Node { position, lead, depth, ply } = node;
        let board = &position.board;
        // With only pawns, having to move is often what loses.
        if (board.side(position.turn) & !board.all(Piece::Pawn) & !board.all(Piece::King)).is_empty() {
            return Ok(false);
        }
        // The clock is reset so that no repetition is sought across the pass.
        let passed = Position { turn: !position.turn, en_passant: None, halfmove_clock: 0, ..*position };
        let node = Node { position: &passed, lead: -lead, depth: (depth - 1 - PASS_SAVES).max(0), ply: ply + 1 };
        Ok(-self.search(node, -beta, 1 - beta)? >= beta)
    }

    /// A side that can repeat a position once can do so again.
    #[inline(always)]
    fn is_drawn(&self, position: &Position, key: u64, ply: usize) -> bool {
        let since = ply.saturating_sub(position.halfmove_clock as usize);
        let is_bare = position.board.all(Piece::Pawn).is_empty() && position.variant() != Variant::Practice;
        self.keys[since..ply].contains(&key)
            || self.draws.end_at(position)
            || (is_bare && position.has_insufficient_material())
    }
}

/// In the table, a mate's distance counts from the position that it is stored with.
fn to_table(value: i32, ply: usize) -> i16 {
    (if value.abs() >= MATE_IN_SIGHT { value + value.signum() * ply as i32 } else { value }) as i16
}

fn from_table(value: i16, ply: usize) -> i32 {
    let value = i32::from(value);
    if value.abs() >= MATE_IN_SIGHT { value - value.signum() * ply as i32 } else { value }
}
