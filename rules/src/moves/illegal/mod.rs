//! Why a move is illegal. The tests run in the order of [`Cause`], so the first cause that holds is the one given.

mod castling;
mod drop;
mod pawn;

use super::{Kind, Move};
use crate::{
    Bitboard, Board, Cause, Color, Error, Piece, Position, Promotion, RuleSet, Square, Text, attacks,
    text::{Message, PlacedPiece},
};

/// A move that someone tried, with a piece of the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a, R> {
    pub position: &'a Position<R>,
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// What the piece was asked to become.
    pub promotion: Option<Piece>,
}

impl<R: RuleSet> Attempt<'_, R> {
    /// Why the attempt is illegal, or `Ok` if nothing forbids it.
    pub fn judge(&self) -> Result<(), Error> {
        self.target()?;
        let kind = if self.piece == Piece::Pawn { self.pawn_rules()? } else { Kind::Plain };
        self.promotion()?;
        self.shape()?;
        self.path()?;
        let Self { position, piece, from, to, .. } = *self;
        let captured = if kind == Kind::EnPassant { Some(Piece::Pawn) } else { position.board.piece_at(to) };
        position.rules.judge(self, Move { from, to, piece, captured, kind })
    }

    /// How far the attempt is from being a sound move, to choose among pieces that SAN could have meant.
    pub fn implausibility(&self, cause: Cause) -> impl Ord + use<R> {
        let can_never_get_there = match self.piece {
            Piece::Pawn => self.ranks_ahead() <= 0,
            Piece::Bishop => self.from.is_light() != self.to.is_light(),
            _ => false,
        };
        (
            !self.has_its_shape(),
            can_never_get_there,
            cause < Cause::KingIntoCheck,
            self.files_aside() + self.ranks_ahead().unsigned_abs(),
        )
    }

    fn board(&self) -> &Board {
        &self.position.board
    }

    fn us(&self) -> Color {
        self.position.turn
    }

    pub fn mover(&self) -> PlacedPiece {
        self.board().placed(self.from)
    }

    pub fn refuse(&self, cause: Cause, message: Message) -> Error {
        Error::new(cause, message).on(self.board(), [self.from, self.to])
    }

    fn target(&self) -> Result<(), Error> {
        let (mover, to) = (self.mover(), self.to);
        let message = match self.board().at(to) {
            _ if self.from == to => Message::AlreadyThere { mover },
            Some(there) if there.color == self.us() => {
                Message::OwnPieceOnTarget { mover, there: self.board().placed(to) }
            }
            _ => return Ok(()),
        };
        Err(self.refuse(Cause::OwnPieceOnTarget, message))
    }

    fn promotion(&self) -> Result<(), Error> {
        let Some(wanted) = self.promotion else { return Ok(()) };
        let mover = self.mover();
        let message = if self.piece != Piece::Pawn {
            Message::OnlyPawnsPromote { mover, wanted, stays: wanted == self.piece }
        } else if self.to.rank() != self.us().rank(7) {
            Message::PromotionTooEarly { mover, wanted }
        } else if self.position.rules.promotions().iter().all(|offered| offered.piece() != wanted) {
            Message::PromotionNotOffered { mover, wanted, or_king: self.position.promotes_to_king() }
        } else {
            return Ok(());
        };
        Err(self.refuse(Cause::InvalidPromotion, message))
    }

    /// Whether the piece could make this move on some board.
    fn has_its_shape(&self) -> bool {
        let reach = attacks::of(self.piece.of(self.us()), self.from, Bitboard::EMPTY);
        let push = self.piece == Piece::Pawn && self.files_aside() == 0 && matches!(self.ranks_ahead(), 1 | 2);
        push || reach.contains(self.to)
    }

    fn shape(&self) -> Result<(), Error> {
        if self.has_its_shape() {
            return Ok(());
        }
        let (mover, to) = (self.mover(), self.to);
        let message = match self.piece {
            Piece::Pawn if self.ranks_ahead() == 0 => Message::PawnSideways { mover, to },
            Piece::Pawn if self.files_aside() == 0 => Message::PawnTooFar { mover, to },
            Piece::Bishop if self.from.is_light() != to.is_light() => Message::BishopChangesColour { mover, to },
            _ => Message::NotHowItMoves { mover, to },
        };
        Err(self.refuse(Cause::NotHowItMoves, message))
    }

    fn path(&self) -> Result<(), Error> {
        let in_the_way = attacks::between(self.from, self.to) & self.board().occupied();
        let Some(blocker) = in_the_way.into_iter().min_by_key(|square| square.distance(self.from)) else {
            return Ok(());
        };
        let message = Message::PathBlocked { mover: self.mover(), blocker: self.board().placed(blocker) };
        Err(self.refuse(Cause::PathBlocked, message).on(self.board(), [blocker]))
    }

    /// Refuses a move that leaves the mover's king in check.
    pub fn king_safety(&self, played: Move) -> Result<(), Error> {
        let (position, board) = (self.position, self.board());
        let Move { piece, from, to, captured, kind } = played;
        let attackers = position.after_unchecked(played).checkers_of(self.us());
        let Some(king) = board.king(self.us()).filter(|_| attackers.any()) else { return Ok(()) };
        let (mover, our_king) = (self.mover(), board.placed(king));

        if piece == Piece::King {
            let message = if captured.is_some() {
                Message::KingTakesProtected {
                    king: mover,
                    victim: board.placed(to),
                    guards: board.all_placed(attackers),
                }
            } else if attackers == board.pieces(!self.us(), Piece::King) {
                Message::KingsSideBySide { king: mover, to }
            } else {
                Message::KingIntoCheck { king: mover, to, attackers: board.all_placed(attackers) }
            };
            return Err(self.refuse(Cause::KingIntoCheck, message).on(board, attackers));
        }

        let checkers = position.checkers();
        let (cause, attackers, message) = if (attackers & checkers).any() {
            // In atomic, an explosion can take both checkers.
            let only_the_king = checkers.several() && position.rules.orthodox().is_some();
            let advice = if only_the_king { Message::MustAnswerDoubleCheck } else { Message::MustAnswerCheck };
            let remaining = attackers & checkers;
            let still = Message::StillInCheck { king: our_king, checkers: board.all_placed(remaining) };
            (Cause::CheckNotAnswered, remaining, Text::from(still).then(advice))
        } else {
            let (pinners, king) = (board.all_placed(attackers), our_king);
            let message = if kind == Kind::EnPassant {
                Message::PinnedEnPassant { mover, attackers: pinners, king }
            } else if position.legal_moves().targets(piece, from).is_empty() {
                Message::Pinned { mover, attackers: pinners, king }
            } else {
                Message::PinnedToLine { mover, to, attackers: pinners, king }
            };
            (Cause::PiecePinned, attackers, message.into())
        };
        Err(Error::new(cause, message).on(board, [from]).on(board, attackers).on(board, [king]))
    }
}

impl<R: RuleSet> Position<R> {
    pub(crate) fn promotes_to_king(&self) -> bool {
        self.rules.promotions().contains(&Promotion::King)
    }

    /// The refusal of a move from `from`, where the side to move has no piece, or not the `named` one.
    pub(crate) fn wrong_piece(&self, from: Square, named: Option<Piece>) -> Error {
        let placed = self.board.placed(from);
        let (cause, message) = match (placed.piece, named) {
            (None, None) => (Cause::NoPiece, Message::NoPieceOnSquare { square: from }),
            (None, Some(kind)) => (Cause::NoPiece, Message::NoSuchPieceOnSquare { kind, square: from }),
            (Some(there), Some(named)) if there.piece != named => {
                (Cause::NoPiece, Message::OtherPieceOnSquare { there: placed, named })
            }
            (Some(_), _) => (Cause::NotYourTurn, Message::OpponentsPiece { side: self.turn, piece: placed }),
        };
        Error::new(cause, message).on(&self.board, [from])
    }

    /// Refuses unless it is `player`'s turn. The squares of the refusal are that player's king.
    pub fn require_turn(&self, player: Color) -> Result<(), Error> {
        if player == self.turn {
            return Ok(());
        }
        let message = Message::MustWait { side: self.turn, waiting: player };
        Err(Error::new(Cause::NotYourTurn, message).on(&self.board, self.board.king(player)))
    }
}
