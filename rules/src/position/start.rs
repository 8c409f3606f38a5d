//! The set-up: standard (2.3), and the 960 of Guidelines II.

use crate::{Bitboard, Board, Cause, Color, Error, Piece, Position, RuleSet, Square, Variant, text::Message};

impl Position {
    /// The Chess960 number of the standard set-up.
    pub const STANDARD_NUMBER: u32 = 518;

    /// The Chess960 set-up with this number, from 0 to 959, in Scharnagl's numbering.
    ///
    /// ```
    /// let position = arbiter_rules::Position::chess960(0)?;
    /// assert_eq!(position.to_string(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn chess960(number: u32) -> Result<Self, Error> {
        use Piece::*;
        let number = number as usize;
        let mut knight_places = (0..5).flat_map(|first| (first + 1..5).map(move |second| (first, second)));
        let Some((first_knight, second_knight)) = knight_places.nth(number / 96) else {
            return Err(Error::new(
                Cause::UnknownStartPosition,
                Message::UnknownStartPosition { number: number as u32 },
            ));
        };
        let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
        let mut rank = vec![Rook, King, Rook];
        rank.insert(first_knight, Knight);
        rank.insert(second_knight, Knight);
        rank.insert(number / 16 % 6, Queen);
        rank.insert(light.min(dark), Bishop);
        rank.insert(light.max(dark), Bishop);
        Ok(Self::before_first_move(Board::set_up(rank), Variant::Chess960))
    }
}

impl<R: RuleSet> Position<R> {
    /// The set-up of the game that `rules` are for. That of Chess960 is the standard one.
    pub fn start(rules: R) -> Self {
        Self::before_first_move(rules.start_board(), rules)
    }

    /// The set-up with this Chess960 `number`, if the game has one. Any other game has only its own, which goes by the
    /// standard number.
    pub fn numbered(rules: R, number: u32) -> Result<Option<Self>, Error> {
        if rules.orthodox() == Some(Variant::Chess960) {
            return Position::chess960(number).map(|shuffled| Some(Self::before_first_move(shuffled.board, rules)));
        }
        Ok((number == Position::STANDARD_NUMBER).then(|| Self::start(rules)))
    }

    fn before_first_move(board: Board, rules: R) -> Self {
        let castling_rooks = rules.castling().map_or(Bitboard::EMPTY, |_| board.all(Piece::Rook));
        Self {
            board,
            castling_rooks,
            halfmove_clock: 0,
            fullmove_number: 1,
            en_passant: None,
            turn: Color::White,
            rules,
        }
    }
}

impl Board {
    /// The pieces as they are set up for standard chess.
    #[inline]
    pub fn standard() -> Self {
        use Piece::*;
        Self::set_up([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }

    #[inline(always)]
    fn set_up(back_rank: impl IntoIterator<Item = Piece>) -> Self {
        let mut board = Self::default();
        for (file, piece) in (0..).zip(back_rank) {
            for color in Color::ALL {
                board.toggle(piece.of(color), Square::new(file, color.rank(0)).bit());
            }
        }
        for color in Color::ALL {
            board.toggle(Piece::Pawn.of(color), Bitboard::rank(color.rank(1)));
        }
        board
    }
}
