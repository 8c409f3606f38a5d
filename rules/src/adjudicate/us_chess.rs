//! A fallen flag and a resignation under the rules of US Chess (13B, 13C, 14D, 14E).

use super::{Ground, Ruling};
use crate::{
    Board, Budget, Cause, Color, Error, Game, Move, Outcome, Piece,
    lookahead::{Draws, MateSolver, OutOfBudget},
    text::Message,
};

/// How many moves deep a forced mate is looked for. A second knight makes each move of depth much dearer.
const MOVES_WITH_ONE_PIECE: u32 = 7;
const MOVES_WITH_TWO_KNIGHTS: u32 = 5;

impl Game {
    /// `player` has resigned, or run out of time.
    pub(super) fn forfeit_in_us_chess(&self, player: Color, ground: Ground, budget: Budget) -> Result<Ruling, Error> {
        let (board, opponent, on_time) = (&self.position().board, !player, ground == Ground::Timeout);
        let rule = |article, outcome, why: Message| Ruling { article, ..Ruling::ended(outcome, ground, why) };
        let plain_win = Message::WonByForfeit { winner: opponent, loser: player, on_time };
        if !on_time {
            return Ok(rule("13B", Outcome::Win(opponent), plain_win));
        }
        let Some((article, depth, without_force)) = slight_material(board, player) else {
            let lacks_pieces = Message::ForfeitWithoutMaterial { player, opponent, on_time };
            return Ok(match board.side(opponent).several() {
                false => rule("14E1", Outcome::Draw, lacks_pieces),
                true if board.has_mating_material(opponent) => rule("13C", Outcome::Win(opponent), plain_win),
                true => rule("14D", Outcome::Draw, lacks_pieces),
            });
        };
        let undecided = |_| Error::new(Cause::SearchBudgetSpent, Message::ForcedMateUndecided { side: opponent });
        Ok(match self.forced_win(opponent, depth, budget).map_err(undecided)? {
            Some((moves, forced_mate)) => {
                let why = Message::WonOnTimeWithForcedMate { winner: opponent, loser: player, moves };
                Ruling { forced_mate, ..rule(article, Outcome::Win(opponent), why) }
            }
            None => rule(article, Outcome::Draw, without_force),
        })
    }

    /// The moves that `winner` needs to force mate, and the play against the longest defence.
    fn forced_win(&self, winner: Color, depth: u32, budget: Budget) -> Result<Option<(u32, Vec<Move>)>, OutOfBudget> {
        let position = self.position();
        if !position.board.has_mating_material(winner) {
            return Ok(None);
        }
        // A position costs this search several times what a move costs the search for a helpmate.
        let budget = Budget { nodes: budget.nodes / 4, ..budget };
        let mut solver = MateSolver::new(winner, Draws::of(self), budget);
        let distance = solver.distance(position, depth)?;
        distance.map(|moves| Ok((moves, solver.line(position, moves)?))).transpose()
    }
}

/// If the opponent of `player` needs a forced win to win on time: the rule that says so, how deep to look for one, and
/// the ruling if there is none.
fn slight_material(board: &Board, player: Color) -> Option<(&'static str, u32, Message)> {
    let opponent = !player;
    let force = board.side(opponent) & !board.all(Piece::King);
    let are_knights = force == board.pieces(opponent, Piece::Knight);
    match (force.len(), board.piece_at(force.first()?)?) {
        (1, kind @ (Piece::Knight | Piece::Bishop)) => {
            let moves = MOVES_WITH_ONE_PIECE;
            Some(("14E2", moves, Message::TimeoutAgainstMinorPiece { player, opponent, kind, moves }))
        }
        (2, _) if are_knights && board.pieces(player, Piece::Pawn).is_empty() => {
            let moves = MOVES_WITH_TWO_KNIGHTS;
            Some(("14E3", moves, Message::TimeoutAgainstTwoKnights { player, opponent, moves }))
        }
        _ => None,
    }
}
