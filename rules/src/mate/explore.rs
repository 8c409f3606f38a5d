//! The long search, which leaves no line out and so can prove that there is no mate.

use super::{
    Budget, Mate,
    chase::Chase,
    net::is_out_of_reach,
    novelty::{NoveltyGuide, structure},
    picture::compose,
    route::Route,
    search::Search,
    travel::Terrain,
};
use crate::{Color, Move, Piece, Position, cpu::with_bit_instructions};

/// The nodes between two looks at the budget.
const POLL_NODES: u64 = 4096;
/// The memory kept back for the guide's counts, for a scout's search, and for what is added between two looks.
const SPARE_BYTES: usize = 3 << 20;
/// A search that has grown to this is likely to go on, and sets aside all the room that it may use.
const LARGE_BYTES: usize = 1 << 20;

/// Searches within what is left of `budget` after `spent` nodes.
pub(super) fn explore(root: &Position, winner: Color, budget: Budget, spent: u64) -> Mate {
    let (mut search, mut guide) = (Search::new(root, winner), None);
    let mut scouts = Scouts { winner, visits: [0; _], sent: 0, nodes: 0 };
    let (room, mut next_poll) = (budget.bytes() - SPARE_BYTES, 0);
    with_bit_instructions(
        #[inline(always)]
        || {
            while let Some(visit) = search.next() {
                let (position, spent) = (&visit.position, spent + search.nodes + scouts.nodes);
                if spent >= next_poll {
                    if spent >= budget.nodes || search.bytes() > room || (budget.cancelled)() {
                        return Mate::Undecided;
                    }
                    if search.bytes() > LARGE_BYTES {
                        search.reserve(budget.bytes());
                    }
                    next_poll = budget.nodes.min(spent + POLL_NODES);
                }
                if visit.is_turning_point
                    && !position.is_checkmate()
                    && is_out_of_reach(position, winner, &mut search.nodes)
                {
                    continue;
                }
                // The scouts get a third of the work.
                if scouts.nodes <= search.nodes / 2
                    && let Some(rest) = scouts.try_from(position)
                {
                    return Mate::Possible([search.line_to(&visit), rest].concat());
                }
                if search.expand(&visit, guide.get_or_insert_with(|| NoveltyGuide::new(Chase { winner }))) {
                    return Mate::Possible(search.line_to(&visit));
                }
            }
            Mate::Impossible
        },
    )
}

/// Short searches off to the side, each of which heads for one composed mate.
struct Scouts {
    winner: Color,
    /// By a hash of pawns and material, how often a scout could have set out.
    visits: [u8; 4096],
    sent: u64,
    nodes: u64,
}

impl Scouts {
    fn try_from(&mut self, position: &Position) -> Option<Vec<Move>> {
        // Pawns and material that have been tried are tried again at growing intervals.
        let visits = &mut self.visits[structure(&position.board) as usize % self.visits.len()];
        *visits = visits.wrapping_add(1);
        if !visits.is_power_of_two() {
            return None;
        }
        let terrain = Terrain::of(&position.board, &mut self.nodes);
        let roles = compose(position, self.winner, &terrain, self.sent, &mut self.nodes);
        self.sent += 1;
        let mut route = Route::to(&roles, position.board.all(Piece::Pawn), &terrain)?;
        let mut search = Search::new(position, self.winner);
        // Later scouts may go further.
        let line = search.try_for((1500 + self.nodes / 32).min(40_000), &mut route);
        self.nodes += search.nodes + Route::NODES_FOR_A_ROLE * roles.len() as u64;
        line
    }
}
