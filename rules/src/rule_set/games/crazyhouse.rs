use crate::{
    Board, Cause, Color, Error, FenPart, Move, Piece, Pockets, Position, Square, moves::Kind, rule_set::Rules,
    text::Message,
};

/// A captured piece changes sides, and its new owner may drop it on an empty square in place of a move.
///
/// ```
/// use arbiter_rules::{Position, games::Crazyhouse};
///
/// let position = Position::read_fen("7k/6pp/8/8/8/8/8/K7[R] w - - 0 1", Crazyhouse::default())?.value;
/// assert_eq!(position.notate(position.read_move("R@a8")?).san.as_str(), "R@a8#");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Crazyhouse(pub(in crate::rule_set) Pockets);

/// The most pieces on the board and in the pockets together. No move adds one, so every FEN fits its buffer.
const MAX_PIECES: u32 = 64;

impl Rules for Crazyhouse {
    fn validate(self, position: &Position<impl Rules>) -> Result<(), Error> {
        let board = &position.board;
        let held: u32 = self.0.counts.as_flattened().iter().map(|&count| u32::from(count)).sum();
        let promotable = board.occupied() & !(board.all(Piece::Pawn) | board.all(Piece::King));
        let message = if held + board.occupied().len() > MAX_PIECES {
            Message::PocketsTooFull { most: MAX_PIECES }
        } else if (self.0.promoted & !promotable).any() {
            Message::MisplacedTilde
        } else {
            return Ok(());
        };
        Err(Error::new(Cause::InvalidPockets, message).in_part(FenPart::Placement))
    }

    #[inline(always)]
    fn pockets(&self) -> Option<&Pockets> {
        Some(&self.0)
    }

    fn set_pockets(&mut self, pockets: Pockets) {
        self.0 = pockets;
    }

    #[inline(always)]
    fn record(&mut self, board: &Board, mover: Color, played: Move) {
        let Pockets { counts, promoted } = &mut self.0;
        let pocket = &mut counts[mover as usize];
        if played.kind == Kind::Drop {
            pocket[played.piece as usize] -= 1;
        }
        if let Some(captured) = played.captured {
            let was_a_pawn = promoted.contains(played.to);
            pocket[if was_a_pawn { Piece::Pawn } else { captured } as usize] += 1;
        }
        let arrives_promoted = promoted.contains(played.from) || played.promotion().is_some();
        *promoted &= board.occupied() & !played.to.bit();
        *promoted |= arrives_promoted.then_some(played.to).map(Square::bit).unwrap_or_default();
    }

    #[inline(always)]
    fn captures_are_final(self) -> bool {
        false
    }
}
