//! What is won and lost when both sides capture on one square.
//!
//! Captures are played on the board, so pins, checks and pieces lined up behind one another all count. Each side
//! takes with whichever piece is best, or stops.

use crate::{Bitboard, Board, LegalMoves, Move, Piece, Position, Square, text::PlacedPiece};

/// Outweighs any material, so nobody takes a piece only to be mated by the capture that follows.
const MATE: i32 = 10_000;

/// The captures tried in one search before each side is held to its cheapest. Games stay far below it; a board full
/// of queens would otherwise take hours.
const BUDGET: u32 = 200;

/// The captures on a move's target square, when each side takes back for as long as that pays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trade {
    /// The points that the mover takes, and gains by promoting.
    pub gained: u32,
    /// The same for the opponent.
    pub lost: u32,
    /// The move itself, then each capture.
    pub moves: Vec<Move>,
}

impl Trade {
    /// What the mover gains in all.
    pub fn net(&self) -> i32 {
        self.gained as i32 - self.lost as i32
    }

    pub(super) fn first(&self) -> Move {
        self.moves[0]
    }

    pub(super) fn is_capture(&self) -> bool {
        self.first().captured.is_some()
    }

    /// If this takes back, the whole trade: with the captures on its square that `history` ends with.
    pub(super) fn with_history(&self, history: &[Move]) -> Option<Self> {
        let run = history.iter().rev().take_while(|each| each.captured.is_some() && each.to == self.target()).count();
        // The sides take turns, and where they have come out level a new trade begins.
        let (theirs, ours) = history[history.len() - run..].iter().fold((0, 0), |(last, other), each| {
            if other + each.points() == last { (0, 0) } else { (other + each.points(), last) }
        });
        (theirs > ours).then(|| Self {
            gained: self.gained + ours,
            lost: self.lost + theirs,
            moves: self.moves.clone(),
        })
    }

    /// For a sentence: the piece that the first move takes, its taker, and whether that is en passant.
    pub(super) fn parties(&self, board: &Board) -> (PlacedPiece, PlacedPiece, bool) {
        (board.placed(self.target()), board.placed(self.first().from), self.first().en_passant_capture().is_some())
    }

    /// The piece that the first move takes, or else the square that it goes to.
    pub(super) fn target(&self) -> Square {
        self.first().victim().unwrap_or(self.first().to)
    }
}

impl Move {
    /// Where the piece that is taken stands.
    pub(super) fn victim(self) -> Option<Square> {
        self.captured.map(|_| self.en_passant_capture().unwrap_or(self.to))
    }

    /// The points that the move takes, and gains by promoting.
    #[inline(always)]
    pub(crate) fn points(self) -> u32 {
        let promoted = self.promotion().map_or(0, |promotion| promotion.piece().points() - Piece::Pawn.points());
        self.captured.map_or(0, Piece::points) + promoted
    }
}

impl Position {
    /// The trade that starts with `played`, which must be one of this position's moves.
    ///
    /// ```
    /// let position: arbiter_rules::Position = "4k3/8/2p5/3r4/8/8/8/3QK3 w - - 0 1".parse()?;
    /// let trade = position.trade(position.read_move("Qxd5")?);
    /// assert_eq!((trade.gained, trade.lost), (5, 9));
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn trade(&self, played: Move) -> Trade {
        let (mut position, mut moves, mut points) = (*self, Vec::new(), [0, 0]);
        let mut next = Some(played);
        while let Some(each) = next {
            let mover = position.turn;
            points[moves.len() % 2] += each.points();
            moves.push(each);
            position.play_unchecked(each);
            // On a practice board the mover may keep the turn, and in Chess960 castling leaves its target empty.
            let answerable = position.turn != mover && each.castling().is_none();
            next = if answerable { position.best_capture(each.to).1 } else { None };
        }
        Trade { gained: points[0], lost: points[1], moves }
    }

    /// For each piece that the side to move can win and each pawn that gains by stepping to the last rank, the best
    /// trade, the richest first. Captures that mate are left out.
    pub(super) fn winning_trades(&self) -> Vec<Trade> {
        let (board, us, legal) = (&self.board, self.turn, self.legal_moves());
        let passer = self.en_passant.map_or(Bitboard::EMPTY, |target| target.bit().forward(!us));
        let victims = board.side(!us) & board.attacked(us, board.occupied()) | passer;
        let captures = victims.into_iter().map(|victim| self.best_capture(victim));
        let captures = captures.filter_map(|(gain, capture)| capture.filter(|_| gain < MATE));
        let promotions = (legal.ours(Piece::Pawn) & Bitboard::rank(us.rank(6))).into_iter().filter_map(|from| {
            let to = (legal.targets(Piece::Pawn, from) & !board.occupied()).first()?;
            legal.moves(Piece::Pawn, from, to).next()
        });
        let mut trades: Vec<Trade> = captures.chain(promotions).map(|first| self.trade(first)).collect();
        trades.retain(|trade| trade.net() > 0);
        trades.sort_by_key(|trade| -trade.net());
        trades
    }

    /// What the side to move gains by taking the piece on `victim`, and how; no move where that does not pay.
    fn best_capture(&self, victim: Square) -> (i32, Option<Move>) {
        Search { budget: BUDGET }.best(&self.legal_moves(), victim, 0, MATE)
    }
}

struct Search {
    budget: u32,
}

impl Search {
    /// Alpha-beta over the captures of `victim`, cheapest piece first. Not to capture is worth 0.
    fn best(&mut self, legal: &LegalMoves, victim: Square, alpha: i32, beta: i32) -> (i32, Option<Move>) {
        let mut best = (0, None);
        for capture in legal.captures_of(victim) {
            if best.0 >= beta {
                break;
            }
            self.budget = self.budget.saturating_sub(1);
            let (next, taken, floor) =
                (legal.position.after_unchecked(capture), capture.points() as i32, alpha.max(best.0));
            let replies = next.legal_moves();
            let gain = if replies.checkers().any() && replies.is_empty() {
                MATE
            } else if taken <= floor || next.turn == legal.position.turn {
                taken
            } else {
                taken - self.best(&replies, capture.to, taken - beta, taken - floor).0
            };
            if gain > best.0 {
                best = (gain, Some(capture));
            }
            if self.budget == 0 {
                break;
            }
        }
        best
    }
}

impl LegalMoves<'_> {
    /// The legal captures of the piece on `victim`, cheapest piece first. A pawn that promotes becomes a queen.
    pub(super) fn captures_of(&self, victim: Square) -> impl Iterator<Item = Move> {
        let (position, us) = (self.position, self.position.turn);
        let passed = position.en_passant.filter(|target| target.bit().forward(!us) == victim.bit());
        let en_passant = passed
            .into_iter()
            .flat_map(move |to| position.en_passant_capturers(to).into_iter().map(move |from| (Piece::Pawn, from, to)));
        let attackers = position.board.attackers(victim, us);
        let plain =
            Piece::ALL.into_iter().filter(move |&piece| (attackers & self.ours(piece)).any()).flat_map(move |piece| {
                self.origins(piece, attackers, victim).into_iter().map(move |from| (piece, from, victim))
            });
        en_passant.chain(plain).filter_map(|(piece, from, to)| self.moves(piece, from, to).next())
    }
}
