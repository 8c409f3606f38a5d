use std::ops::RangeInclusive;

use crate::{Bitboard, Board, Cause, Color, Ending, Error, FenPart, Piece, Position, rule_set::Rules, text::Message};

/// White has 36 pawns and no king, and must mate. Black must capture them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Horde;

impl Rules for Horde {
    fn start_board(self) -> Board {
        let mut board = Board::standard();
        board.clear(board.side(Color::White));
        // Four whole ranks, and b5, c5, f5 and g5.
        board.toggle(Piece::Pawn.of(Color::White), Bitboard(0x66_ffff_ffff));
        board
    }

    fn kings(self, side: Color) -> RangeInclusive<u32> {
        if side == Color::White { 0..=0 } else { 1..=1 }
    }

    fn validate(self, position: &Position<impl Rules>) -> Result<(), Error> {
        let kings = position.board.pieces(Color::White, Piece::King);
        let refusal = || Error::new(Cause::ExtraKing, Message::HordeHasKing).on(&position.board, kings);
        kings.is_empty().ok_or_else(|| refusal().in_part(FenPart::Placement))
    }

    #[inline(always)]
    fn double_step_from(self, side: Color) -> Bitboard {
        if side == Color::White { Bitboard::rank(0) | Bitboard::rank(1) } else { Bitboard::rank(6) }
    }

    #[inline(always)]
    fn ending(self, position: &Position<impl Rules>) -> Option<Ending> {
        position.board.side(Color::White).is_empty().then_some(Ending::HordeCaptured)
    }

    #[inline(always)]
    fn telling_targets(self, position: &Position<impl Rules>) -> [Bitboard; 6] {
        let horde = position.board.side(Color::White);
        [if horde.several() { Bitboard::EMPTY } else { horde }; 6]
    }

    fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool {
        side == Color::Black
            || can_mate(Army::of(&position.board, Color::White), Army::of(&position.board, Color::Black))
    }
}

/// A side's pieces, without its king.
#[derive(Clone, Copy)]
struct Army {
    pawns: u32,
    knights: u32,
    /// On light squares, and on dark.
    bishops: [u32; 2],
    rooks: u32,
    queens: u32,
}

impl Army {
    fn of(board: &Board, side: Color) -> Self {
        let [pawns, knights, _, rooks, queens, _] = Piece::ALL.map(|piece| board.pieces(side, piece).len());
        let bishops =
            [Bitboard::LIGHT, !Bitboard::LIGHT].map(|colour| (board.pieces(side, Piece::Bishop) & colour).len());
        Self { pawns, knights, bishops, rooks, queens }
    }

    fn size(self) -> u32 {
        self.pawns + self.knights + self.bishops[0] + self.bishops[1] + self.rooks + self.queens
    }
}

/// With no king to help, a small horde mates only a king that Black's own pieces wall in. Each arm says which pieces
/// can do that without being able to stop the check; a black pawn may also promote to one. The verdicts are lichess's.
fn can_mate(horde: Army, black: Army) -> bool {
    // A third bishop on one colour covers nothing more.
    let horde = Army { bishops: horde.bishops.map(|count| count.min(2)), ..horde };
    let Army { pawns, knights, bishops: [light, dark], rooks, queens } = black;
    let (alike, unlike) = if horde.bishops[0] > 0 { (light, dark) } else { (dark, light) };
    let (bishops, has_bishop_pair) = (light + dark, horde.bishops.iter().all(|&count| count > 0));

    let by_queen = pawns + rooks > 0 || light.max(dark) >= 2;
    let kinds = [pawns, knights, bishops, rooks].into_iter().filter(|&count| count > 0).count();
    let crowded_out = [light, dark].into_iter().any(|count| count >= 2 && black.size() - count < 2);
    let by_knight = black.size() >= 3 && (kinds >= 2 || knights >= 2 || pawns >= 2) && !crowded_out;

    match (horde.size(), horde) {
        (0, _) => false,
        (1, Army { queens: 1, .. }) => by_queen,
        (1, Army { knights: 1, .. }) => by_knight,
        (1, Army { pawns: 1, .. }) => by_queen || by_knight,
        (1, Army { rooks: 1, .. }) => pawns + rooks > 0 && pawns + knights > 0 && pawns + knights + rooks >= 2,
        (1, _) => pawns + unlike >= 2,
        (2, Army { pawns: 0, queens: 0, rooks: 1, knights: 0, .. }) => black.size() > alike,
        (4.., _) | (_, Army { pawns: 1.., .. } | Army { queens: 1.., .. } | Army { rooks: 1.., .. }) => true,
        (2, Army { knights: 2, .. }) => pawns + knights + bishops > 0,
        (2, Army { knights: 1, .. }) => pawns + unlike > 0 || black.size() - alike >= 2,
        (2, _) if has_bishop_pair => pawns + bishops > 0 || knights > 0 && rooks + queens > 0,
        (2, _) => pawns + knights + unlike >= 2,
        (3, _) => horde.knights >= 2 || has_bishop_pair || black.size() > 0,
    }
}
