//! The tactics that have names. Each is a pattern on the board together with a line in which that pattern wins.

use super::{FindingCode, study::WORTH_A_TACTIC};
use crate::{
    Bitboard, Board, Move, Piece, Position, Square, attacks,
    lookahead::{Line, balance, loses_exchange},
    text::Message,
};

/// What a move does. The squares are on the board after it.
#[derive(Clone, Copy)]
pub(super) enum Tactic {
    Fork { attacker: Square, targets: Bitboard },
    Skewer { attacker: Square, front: Square, behind: Square },
    Discovery { attacker: Square, target: Square, mover: Square },
    Pin { attacker: Square, front: Square, behind: Square },
    Trap { target: Square, attacker: Square },
    BackRankMate { king: Square, checker: Square },
    SmotheredMate { king: Square, checker: Square },
}

impl Tactic {
    pub fn code(self) -> FindingCode {
        match self {
            Self::Fork { .. } => FindingCode::Fork,
            Self::Skewer { .. } => FindingCode::Skewer,
            Self::Discovery { .. } => FindingCode::DiscoveredAttack,
            Self::Pin { .. } => FindingCode::PinsPiece,
            Self::Trap { .. } => FindingCode::TrapsPiece,
            Self::BackRankMate { .. } => FindingCode::BackRankMate,
            Self::SmotheredMate { .. } => FindingCode::SmotheredMate,
        }
    }

    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Fork { attacker, targets } => [attacker].into_iter().chain(targets).collect(),
            Self::Skewer { attacker, front, behind } | Self::Pin { attacker, front, behind } => {
                vec![attacker, front, behind]
            }
            Self::Discovery { attacker, target, mover } => vec![attacker, target, mover],
            Self::Trap { target, attacker } => vec![attacker, target],
            Self::BackRankMate { king, checker } | Self::SmotheredMate { king, checker } => vec![king, checker],
        }
    }

    /// The tactic as it stands on `board`.
    pub fn describe(self, board: &Board) -> Message {
        let at = |square| board.placed(square);
        match self {
            Self::Fork { attacker, targets } => {
                Message::Forks { attacker: at(attacker), targets: board.all_placed(targets) }
            }
            Self::Skewer { attacker, front, behind } => {
                Message::Skewers { attacker: at(attacker), front: at(front), behind: at(behind) }
            }
            Self::Discovery { attacker, target, .. } if board.all(Piece::King).contains(target) => {
                Message::DiscoversCheck { attacker: at(attacker) }
            }
            Self::Discovery { attacker, target, .. } => {
                Message::DiscoversAttack { attacker: at(attacker), target: at(target) }
            }
            Self::Pin { attacker, front, behind } => {
                Message::Pins { attacker: at(attacker), front: at(front), behind: at(behind) }
            }
            Self::Trap { target, attacker } => Message::Traps { target: at(target), attacker: at(attacker) },
            Self::BackRankMate { king, .. } => Message::IsBackRankMate { king: at(king) },
            Self::SmotheredMate { king, .. } => Message::IsSmotheredMate { king: at(king) },
        }
    }

    /// The tactic's name and idea, for one that is not on the board yet.
    pub fn idea(self) -> Message {
        match self {
            Self::Fork { .. } => Message::IdeaOfFork,
            Self::Skewer { .. } => Message::IdeaOfSkewer,
            Self::Discovery { .. } => Message::IdeaOfDiscoveredAttack,
            Self::Pin { .. } => Message::IdeaOfPin,
            Self::Trap { .. } => Message::IdeaOfTrap,
            Self::BackRankMate { .. } => Message::IdeaOfBackRankMate,
            Self::SmotheredMate { .. } => Message::IdeaOfSmotheredMate,
        }
    }

    /// The tactics of the first move of `line`, if that comes out ahead.
    pub fn of_move(position: &Position, line: &Line) -> Vec<Self> {
        match (line.mate_in(), line.gain()) {
            (None, None) => Vec::new(),
            (mate, _) => Scene::new(position, &line.moves, mate.is_some()).tactics(),
        }
    }

    /// The tactic on which `line` turns: the pattern of its mate, or else the first that wins material.
    pub fn of_line(position: &Position, line: &Line) -> Option<Self> {
        let mut position = *position;
        for (ply, &played) in line.shown().iter().enumerate() {
            if ply % 2 == 0
                && line.mate_in().is_none()
                && let Some(&tactic) = Scene::new(&position, &line.moves[ply..], false).tactics().first()
            {
                return Some(tactic);
            }
            position.play_unchecked(played);
        }
        line.mate_in().and_then(|_| Self::of_mate(&position))
    }

    /// The pattern of the checkmate that stands on the board, if it has a name.
    pub fn of_mate(mated: &Position) -> Option<Self> {
        let (board, side) = (&mated.board, mated.turn);
        let (king, checkers, home) = (board.king(side)?, mated.checkers(), Bitboard::rank(side.rank(0)));
        let free = attacks::king(king) & !board.side(side);
        if let Some(checker) = (checkers & board.all(Piece::Knight)).first().filter(|_| free.is_empty()) {
            return Some(Self::SmotheredMate { king, checker });
        }
        let checker = (checkers & board.straight_sliders() & home).first()?;
        (home.contains(king) && (free & !home).is_empty()).then_some(Self::BackRankMate { king, checker })
    }

    /// The pin of a piece to its king that `played` makes. It holds the piece, whether or not it wins it.
    pub fn holding_pin(before: &Position, played: Move) -> Option<Self> {
        let moves = [played];
        let scene = Scene::new(before, &moves, false);
        let (board, attacker) = (&scene.after.board, played.to);
        let holds = |&(front, behind): &(Square, Square)| {
            let can_take = board.attackers(attacker, !before.turn).contains(front);
            let is_new = !attacks::line(front, behind).contains(played.from);
            board.all(Piece::King).contains(behind) && !board.all(Piece::Pawn).contains(front) && !can_take && is_new
        };
        let (front, behind) = scene.lined_up().find(holds).filter(|_| !loses_exchange(before, played))?;
        Some(Self::Pin { attacker, front, behind })
    }
}

/// A move, and the best play that follows it.
struct Scene<'a> {
    before: &'a Position,
    after: Position,
    played: Move,
    moves: &'a [Move],
    mates: bool,
}

impl<'a> Scene<'a> {
    fn new(before: &'a Position, moves: &'a [Move], mates: bool) -> Self {
        Self { before, after: before.after_unchecked(moves[0]), played: moves[0], moves, mates }
    }

    fn tactics(&self) -> Vec<Tactic> {
        if self.played.castling().is_some() {
            return Vec::new();
        }
        let mut found = Vec::from_iter(self.discovery());
        // What the move itself takes is no proof of a tactic: more must follow.
        if self.moves.len() > 1 && (self.mates || balance(self.moves) > self.played.points() as i32) {
            found.extend(self.fork());
            found.extend(self.lined_up().find_map(|(front, behind)| self.skewer_or_pin(front, behind)));
            found.extend(found.is_empty().then(|| self.trap()).flatten());
        }
        found
    }

    fn fork(&self) -> Option<Tactic> {
        let attacker = self.played.to;
        let pieces = self.attacked_from(attacker) & !self.after.board.all(Piece::Pawn);
        let targets: Bitboard = pieces.into_iter().filter(|&at| self.is_at_risk(at, attacker)).collect();
        let (board, them) = (&self.after.board, !self.before.turn);
        if self.mates {
            // No capture shows that the fork matters, so it has to be plain: no piece can take, and each target is loose.
            let is_loose = |&at: &Square| self.worth(at) > self.worth(attacker) || board.attackers(at, them).is_empty();
            let targets: Bitboard = targets.into_iter().filter(is_loose).collect();
            let is_safe = self.after.legal_moves().captures_of(attacker).next().is_none();
            return (targets.several() && is_safe).then_some(Tactic::Fork { attacker, targets });
        }
        // A piece that is simply taken forks nothing, unless its taker is a greater piece that is lost for it.
        let answer = self.moves[1];
        let is_taken = answer.victim() == Some(attacker) && self.worth(answer.from) <= self.worth(attacker);
        let works = !is_taken && targets.into_iter().any(|target| self.is_won(target));
        (targets.several() && works).then_some(Tactic::Fork { attacker, targets })
    }

    fn skewer_or_pin(&self, front: Square, behind: Square) -> Option<Tactic> {
        let attacker = self.played.to;
        if self.worth(front) >= self.worth(behind) {
            let works = self.is_at_risk(front, attacker) && self.is_at_risk(behind, attacker) && self.worth(behind) > 1;
            let falls =
                self.is_taken_by(behind, attacker) || !self.mates && (self.is_won(behind) || self.is_won(front));
            (works && falls).then_some(Tactic::Skewer { attacker, front, behind })
        } else {
            let works = self.is_at_risk(behind, attacker) && self.worth(front) > 1;
            let falls = self.is_won(front) || self.is_taken_by(behind, attacker);
            (works && falls && !self.mates).then_some(Tactic::Pin { attacker, front, behind })
        }
    }

    fn discovery(&self) -> Option<Tactic> {
        let (board, us, mover) = (&self.after.board, self.before.turn, self.played.to);
        let sliders = board.side(us) & (board.diagonal_sliders() | board.straight_sliders()) & !mover.bit();
        let uncovered = sliders.into_iter().flat_map(|attacker| {
            let was_hidden =
                move |&target: &Square| (attacks::between(attacker, target) & self.before.board.occupied()).any();
            self.attacked_from(attacker).into_iter().filter(was_hidden).map(move |target| (attacker, target))
        });
        // The opponent may save the piece that is uncovered, and lose to the piece that moved.
        let mover_wins = || self.moves.get(2).is_some_and(|next| next.from == mover && next.points() > 0);
        let works = |&(attacker, target): &(Square, Square)| match self.worth(target) {
            KING => true,
            _ if self.mates => self.is_taken_by(target, attacker),
            worth => {
                self.is_taken_by(target, attacker)
                    || worth > 1 && self.is_at_risk(target, attacker) && (self.is_won(target) || mover_wins())
            }
        };
        let (attacker, target) = uncovered.filter(works).max_by_key(|&(_, target)| self.worth(target))?;
        Some(Tactic::Discovery { attacker, target, mover })
    }

    /// A piece that is attacked, and is lost wherever it goes.
    fn trap(&self) -> Option<Tactic> {
        let (after, us, legal) = (&self.after, self.before.turn, self.after.legal_moves());
        if self.mates || legal.checkers().any() || after.turn == us {
            return None;
        }
        let free =
            after.board.side(!us) & !legal.pinned() & !after.board.all(Piece::Pawn) & !after.board.all(Piece::King);
        free.into_iter().find_map(|target| {
            let attacker = after.board.attackers(target, us).into_iter().find(|&from| self.is_at_risk(target, from))?;
            let piece = after.board.piece_at(target)?;
            let is_lost = |to| loses_exchange(after, legal.plain(piece, target, to));
            let is_trapped = legal.targets(piece, target).into_iter().all(is_lost) && self.is_won(target);
            is_trapped.then_some(Tactic::Trap { target, attacker })
        })
    }

    /// Each pair of the opponent's pieces that stand one behind the other, seen from the piece that moved.
    fn lined_up(&self) -> impl Iterator<Item = (Square, Square)> {
        let (board, from) = (&self.after.board, self.played.to);
        let attacked = self.attacked_from(from);
        attacked.into_iter().filter_map(move |front| {
            let through = attacks::of(board.at(from)?, from, board.occupied() ^ front.bit());
            Some((front, (through & !attacked & board.side(!self.before.turn)).first()?))
        })
    }

    fn attacked_from(&self, from: Square) -> Bitboard {
        let board = &self.after.board;
        let attacked = board.at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, board.occupied()));
        attacked & board.side(!self.before.turn)
    }

    /// Whether an attack on `target` calls for an answer: it outweighs its attacker, or has too few defenders.
    fn is_at_risk(&self, target: Square, attacker: Square) -> bool {
        let (board, us) = (&self.after.board, self.before.turn);
        // A defender that is attacked by the same piece has troubles of its own.
        let defenders = board.attackers(target, !us) & !self.attacked_from(attacker);
        let helpers = board.attackers(target, us) & !attacker.bit();
        self.worth(target) > self.worth(attacker) || defenders.len() <= helpers.len()
    }

    fn worth(&self, square: Square) -> u32 {
        self.after.board.piece_at(square).map_or(0, |piece| if piece == Piece::King { KING } else { piece.points() })
    }

    fn is_won(&self, target: Square) -> bool {
        self.capture_of(target).is_some()
    }

    fn is_taken_by(&self, target: Square, attacker: Square) -> bool {
        self.capture_of(target).is_some_and(|capture| (capture.from, capture.to) == (attacker, target))
    }

    /// The move that takes the piece now on `target` at a profit, wherever that has gone by then. A piece must fall
    /// within three moves, and a pawn at once.
    fn capture_of(&self, mut target: Square) -> Option<Move> {
        let (moves, profit) = if self.worth(target) > 1 { (3, WORTH_A_TACTIC) } else { (1, 1) };
        (2..self.moves.len()).step_by(2).take(moves).find_map(|ply| {
            let (theirs, ours) = (self.moves[ply - 1], self.moves[ply]);
            target = if theirs.from == target { theirs.to } else { target };
            (ours.victim() == Some(target) && (self.mates || balance(&self.moves[ply..]) >= profit)).then_some(ours)
        })
    }
}

/// As a target, a king outweighs every piece.
const KING: u32 = 100;
