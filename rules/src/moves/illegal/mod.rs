//! Why a move is illegal. The tests run in the order of [`Cause`], so the first cause that holds is the one given.

mod castling;
mod pawn;

use super::{Kind, Move};
use crate::{
    Bitboard, Board, Cause, Color, Error, Piece, Position, Square, attacks,
    words::{the, the_pieces},
};

/// A move that someone tried, with a piece of the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub position: &'a Position,
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// What the piece was asked to become.
    pub promotion: Option<Piece>,
}

impl Attempt<'_> {
    /// Why the attempt is illegal, or `Ok` if nothing forbids it.
    pub fn judge(&self) -> Result<(), Error> {
        self.target()?;
        let kind = if self.piece == Piece::Pawn { self.pawn_rules()? } else { Kind::Plain };
        self.promotion()?;
        self.shape()?;
        self.path()?;
        self.king_safety(kind)
    }

    /// How far the attempt is from being a sound move, to choose among pieces that SAN could have meant.
    pub fn implausibility(&self, cause: Cause) -> impl Ord + use<> {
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

    /// "the knight on c6".
    fn mover(&self) -> String {
        the(self.board(), self.from)
    }

    fn refuse(&self, cause: Cause, message: String) -> Error {
        Error::new(cause, message).on(self.board(), [self.from, self.to])
    }

    fn target(&self) -> Result<(), Error> {
        let (mover, to) = (|| self.mover(), self.to);
        let message = match self.board().at(to) {
            _ if self.from == to => format!("{} is already there. To move, it must go to another square.", mover()),
            Some(there) if there.color == self.us() => {
                format!("{} cannot go to {to}: your own {} is standing there.", mover(), there.piece)
            }
            _ => return Ok(()),
        };
        Err(self.refuse(Cause::OwnPieceOnTarget, message))
    }

    fn promotion(&self) -> Result<(), Error> {
        let Some(wanted) = self.promotion else { return Ok(()) };
        let why = if self.piece != Piece::Pawn {
            "only a pawn can turn into another piece"
        } else if self.to.rank() != self.us().rank(7) {
            "it must first reach the far side of the board"
        } else if matches!(wanted, Piece::King | Piece::Pawn) {
            "it must become a queen, a rook, a bishop or a knight"
        } else {
            return Ok(());
        };
        let verb = if wanted == self.piece { "stay" } else { "become" };
        Err(self.refuse(Cause::InvalidPromotion, format!("{} cannot {verb} a {wanted}: {why}.", self.mover())))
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
        let rule = match self.piece {
            Piece::Pawn if self.ranks_ahead() == 0 => "a pawn never moves sideways",
            Piece::Pawn if self.files_aside() == 0 => "a pawn moves one square forward, or two on its first move",
            Piece::Pawn => "a pawn moves straight ahead, and captures just one square diagonally forward",
            Piece::Knight => "a knight moves in an L shape, two squares one way and then one to the side",
            Piece::Bishop if self.from.is_light() != self.to.is_light() => {
                "a bishop moves diagonally, so it always stays on squares of the same colour"
            }
            Piece::Bishop => "a bishop moves along one diagonal, without turning",
            Piece::Rook => "a rook moves in a straight line forwards, backwards or sideways",
            Piece::Queen => "a queen moves in one straight line or along one diagonal, without turning",
            Piece::King => "a king moves just one square at a time",
        };
        Err(self.refuse(Cause::NotHowItMoves, format!("{} cannot go to {}: {rule}.", self.mover(), self.to)))
    }

    fn path(&self) -> Result<(), Error> {
        let in_the_way = attacks::between(self.from, self.to) & self.board().occupied();
        let Some(blocker) = in_the_way.into_iter().min_by_key(|square| square.distance(self.from)) else {
            return Ok(());
        };
        let message = format!("{} cannot jump over {}.", self.mover(), the(self.board(), blocker));
        Err(self.refuse(Cause::PathBlocked, message).on(self.board(), [blocker]))
    }

    fn king_safety(&self, kind: Kind) -> Result<(), Error> {
        let Self { position, piece, from, to, .. } = *self;
        let board = self.board();
        let captured = if kind == Kind::EnPassant { Some(Piece::Pawn) } else { board.piece_at(to) };
        let attackers = position.after(Move { from, to, piece, captured, kind }).checkers_of(self.us());
        let Some(king) = board.king(self.us()).filter(|_| attackers.any()) else { return Ok(()) };
        let (mover, the_king) = (self.mover(), the(board, king));

        if piece == Piece::King {
            let them = the_pieces(board, attackers);
            let message = if captured.is_some() {
                format!("{mover} cannot take {}: it is protected by {them}.", the(board, to))
            } else if attackers == board.pieces(!self.us(), Piece::King) {
                format!("{mover} cannot go to {to}: two kings may never stand next to each other.")
            } else {
                format!("{mover} cannot go to {to}: {them} would attack it there.")
            };
            return Err(self.refuse(Cause::KingIntoCheck, message).on(board, attackers));
        }

        let checkers = position.checkers();
        let (cause, attackers, message) = if (attackers & checkers).any() {
            let advice = if checkers.several() {
                "Only a king move can escape a double check."
            } else {
                "Your move must get the king out of check."
            };
            let remaining = attackers & checkers;
            let them = the_pieces(board, remaining);
            (Cause::CheckNotAnswered, remaining, format!("{the_king} would still be in check from {them}. {advice}"))
        } else {
            let action = match kind {
                Kind::EnPassant => "capture en passant".to_owned(),
                _ if position.legal_moves().targets(piece, from).is_empty() => "move".to_owned(),
                _ => format!("go to {to}"),
            };
            let them = the_pieces(board, attackers);
            (Cause::PiecePinned, attackers, format!("{mover} cannot {action}: {them} would then attack {the_king}."))
        };
        Err(Error::new(cause, message).on(board, [from]).on(board, attackers).on(board, [king]))
    }
}

impl Position {
    /// The refusal of a move from `from`, where the side to move has no piece, or not the `named` one.
    pub(crate) fn wrong_piece(&self, from: Square, named: Option<Piece>) -> Error {
        let us = self.turn;
        let (cause, message) = match (self.board.at(from), named) {
            (None, _) => {
                let piece = named.map_or("piece".to_owned(), |piece| piece.to_string());
                (Cause::NoPiece, format!("There is no {piece} on {from} to move."))
            }
            (Some(there), Some(named)) if there.piece != named => {
                (Cause::NoPiece, format!("The piece on {from} is a {there}, not a {named}."))
            }
            (Some(there), _) => {
                (Cause::NotYourTurn, format!("It is {us}'s turn, and {} is {}'s.", the(&self.board, from), there.color))
            }
        };
        Error::new(cause, message).on(&self.board, [from])
    }

    /// Refuses unless it is `player`'s turn. The squares of the refusal are that player's king.
    pub fn require_turn(&self, player: Color) -> Result<(), Error> {
        if player == self.turn {
            return Ok(());
        }
        let message = format!("It is {}'s turn, so {player} has to wait.", self.turn);
        Err(Error::new(Cause::NotYourTurn, message).on(&self.board, self.board.king(player)))
    }
}
