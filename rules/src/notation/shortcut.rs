//! A shortcut for the moves that are plain, as nearly all are: `e4`, `Nxf3+`, `Rad1`, `O-O`, `g1f3`.
//!
//! It looks back from the target for the piece, and works out pins and checks only where a sliding piece is in line.
//! It forgives nothing and refuses nothing: at the least doubt it gives up, and the move is read in full. The test
//! below holds it to the same answers.

use crate::{Bitboard, Color, Language, Move, Piece, Position, Square, Wing, attacks, moves::Kind};

/// A plain move at the start of some text.
#[derive(Clone, Copy)]
pub(crate) struct PlainMove {
    pub played: Move,
    pub gives_check: bool,
    /// The bytes that it takes. It is the caller who knows whether a move may end there.
    pub length: usize,
}

impl Position {
    /// The legal move that `text` begins with in standard UCI or SAN, unless it is a promotion, en passant or mate.
    ///
    /// Pass `maybe_in_check` unless the mover is known not to be in check.
    #[inline(always)]
    pub(crate) fn plain_move(&self, text: &[u8], language: Language, maybe_in_check: bool) -> Option<PlainMove> {
        // Each piece gets its own copy of the code. Which one moves next cannot be predicted, so it is asked once, early.
        match *text.first()? {
            b'a'..=b'h' => self.plain_pawn_or_uci(text, maybe_in_check),
            b'O' => self.plain_castling(text),
            _ if language != Language::ENGLISH => None,
            b'N' => self.plain_san(Piece::Knight, text, maybe_in_check),
            b'B' => self.plain_san(Piece::Bishop, text, maybe_in_check),
            b'R' => self.plain_san(Piece::Rook, text, maybe_in_check),
            b'Q' => self.plain_san(Piece::Queen, text, maybe_in_check),
            b'K' => self.plain_san(Piece::King, text, maybe_in_check),
            _ => None,
        }
    }

    /// The legal move that is the whole of `text`. Histories come in UCI, so that is tried first, and in a copy of the
    /// code that does not work out whether the move gives check.
    #[inline(always)]
    pub(crate) fn whole_plain_move(&self, text: &[u8], language: Language) -> Option<Move> {
        if let [a, b @ b'1'..=b'8', c, d] = *text {
            return Some(self.plain_uci(Square::from_ascii(a, b)?, Square::from_ascii(c, d)?, true)?.played);
        }
        self.whole_plain_san(text, language)
    }

    #[inline(never)]
    fn whole_plain_san(&self, text: &[u8], language: Language) -> Option<Move> {
        self.plain_move(text, language, true).filter(|plain| plain.length == text.len()).map(|plain| plain.played)
    }

    #[inline(always)]
    fn plain_pawn_or_uci(&self, text: &[u8], maybe_in_check: bool) -> Option<PlainMove> {
        let (file, to, captures, length) = match *text {
            [from_file, b'x', file, rank, ..] => (from_file, Square::from_ascii(file, rank)?, true, 4),
            [a, b, c @ b'a'..=b'h', d, ..] => {
                return self.rare_plain_uci(Square::from_ascii(a, b)?, Square::from_ascii(c, d)?, maybe_in_check);
            }
            [file, rank, ..] => (file, Square::from_ascii(file, rank)?, false, 2),
            _ => return None,
        };
        let from = (self.pawns_reaching(to) & Bitboard::file(file - b'a')).first()?;
        let played = self.landing(Piece::Pawn, from, to, captures)?;
        self.as_marked(played, attacks::pawns(self.turn, to.bit()), text, length, maybe_in_check)
    }

    #[inline(never)]
    fn rare_plain_uci(&self, from: Square, to: Square, maybe_in_check: bool) -> Option<PlainMove> {
        self.plain_uci(from, to, maybe_in_check)
    }

    #[inline(always)]
    fn plain_uci(&self, from: Square, to: Square, maybe_in_check: bool) -> Option<PlainMove> {
        let mover = self.board.at(from).filter(|mover| mover.color == self.turn)?;
        let reach = attacks::of(mover, to, self.board.occupied());
        let origins = if mover.piece == Piece::Pawn { self.pawns_reaching(to) } else { reach };
        let played = self.landing(mover.piece, from, to, self.board.occupied().contains(to))?;
        let gives_check = origins.contains(from).then(|| self.try_out(played, reach, maybe_in_check))??;
        Some(PlainMove { played, gives_check, length: 4 })
    }

    fn plain_castling(&self, text: &[u8]) -> Option<PlainMove> {
        let (wing, length) = match text {
            [b'O', b'-', b'O', b'-', b'O', ..] => (Wing::Queenside, 5),
            [b'O', b'-', b'O', ..] => (Wing::Kingside, 3),
            _ => return None,
        };
        let played = self.legal_moves().castling(wing)?;
        (!self.after_unchecked(played).in_check()).then_some(PlainMove { played, gives_check: false, length })
    }

    #[inline(always)]
    fn plain_san(&self, piece: Piece, text: &[u8], maybe_in_check: bool) -> Option<PlainMove> {
        let (named, captures, [file, rank], length) = match *text {
            [_, file, rank @ b'1'..=b'8', ..] => (None, false, [file, rank], 3),
            [_, b'x', file, rank, ..] => (None, true, [file, rank], 4),
            [_, named @ b'a'..=b'h', b'x', file, rank, ..] => (Some(named), true, [file, rank], 5),
            [_, named @ b'a'..=b'h', file, rank, ..] => (Some(named), false, [file, rank], 4),
            _ => return None,
        };
        let to = Square::from_ascii(file, rank)?;
        let reach = attacks::of(piece.of(self.turn), to, self.board.occupied());
        let mut origins = reach & self.board.pieces(self.turn, piece);
        if let Some(named) = named {
            // The file is needed only if another piece may legally go there.
            let rival = (origins & !Bitboard::file(named - b'a')).first()?;
            self.try_out(self.landing(piece, rival, to, captures)?, reach, maybe_in_check)?;
            origins &= Bitboard::file(named - b'a');
        }
        let from = origins.first().filter(|_| !origins.several())?;
        self.as_marked(self.landing(piece, from, to, captures)?, reach, text, length, maybe_in_check)
    }

    /// The mover's pawns that reach `to`, pinned or not, other than by promotion or en passant.
    #[inline(always)]
    fn pawns_reaching(&self, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.board.occupied());
        let target = to.bit() & !Bitboard::BACK_RANKS;
        let behind = (target & !occupied).forward(!us);
        let two_behind = (behind & !occupied & Bitboard::rank(us.rank(2))).forward(!us);
        (behind | two_behind | attacks::pawns(!us, target & occupied)) & self.board.pieces(us, Piece::Pawn)
    }

    /// The move, if `to` holds what the text says: a piece to capture, or nothing.
    #[inline(always)]
    fn landing(&self, piece: Piece, from: Square, to: Square, captures: bool) -> Option<Move> {
        let fitting = if captures { self.board.side(!self.turn) } else { !self.board.occupied() };
        let captured = if captures { Some(self.board.piece_at(to)?) } else { None };
        fitting.contains(to).then_some(Move { from, to, piece, captured, kind: Kind::Plain })
    }

    /// The move, if it is legal and a `+` follows its `length` bytes of `text` just when it should.
    #[inline(always)]
    fn as_marked(
        &self,
        played: Move,
        reach: Bitboard,
        text: &[u8],
        length: usize,
        maybe_in_check: bool,
    ) -> Option<PlainMove> {
        let gives_check = self.try_out(played, reach, maybe_in_check)?;
        if text.get(length) == Some(&b'+') {
            (gives_check && !self.mates_by(played)).then_some(PlainMove {
                played,
                gives_check: true,
                length: length + 1,
            })
        } else {
            (!gives_check).then_some(PlainMove { played, gives_check: false, length })
        }
    }

    /// Whether `played`, whose piece will attack `reach`, gives check. None if it is not legal, or a king is missing.
    #[inline(always)]
    fn try_out(&self, played: Move, reach: Bitboard, maybe_in_check: bool) -> Option<bool> {
        let us = self.turn;
        let (ours, theirs) = (self.board.king(us)?, self.board.king(!us)?);
        let exposed = match played.piece {
            Piece::King => self.attacked_after(played, played.to, !us),
            _ => (maybe_in_check || self.may_uncover(played, ours, !us)) && self.attacked_after(played, ours, !us),
        };
        if exposed {
            return None;
        }
        Some(reach.contains(theirs) || self.may_uncover(played, theirs, us) && self.attacked_after(played, theirs, us))
    }

    /// Whether the piece leaves a line on which a slider of side `by` faces `king`.
    #[inline(always)]
    fn may_uncover(&self, played: Move, king: Square, by: Color) -> bool {
        (self.board.sliders_facing(king, by) & attacks::line(king, played.from) & !played.from.bit()).any()
    }

    /// Whether `square` is attacked after `played`, by a piece of side `by` that has neither moved nor been taken.
    #[inline(always)]
    fn attacked_after(&self, played: Move, square: Square, by: Color) -> bool {
        let (from, to) = (played.from.bit(), played.to.bit());
        (self.board.attackers_through(square, by, self.board.occupied() ^ from | to) & !(from | to)).any()
    }

    /// Whether `played`, which gives check, mates. Most checks are met by the first step that the king tries.
    #[inline(never)]
    fn mates_by(&self, played: Move) -> bool {
        let next = self.after_unchecked(played);
        let Some(king) = next.board.king(next.turn) else { return false };
        for step in attacks::king(king) & !next.board.side(next.turn) {
            if next.board.attackers_through(step, self.turn, next.board.occupied() ^ king.bit()).is_empty() {
                return false;
            }
        }
        next.is_checkmate()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Reading, Repairs, Variant};

    #[test]
    fn whatever_the_shortcut_reads_is_read_alike_in_full() {
        let mut random = fastrand::Rng::with_seed(1);
        for game in 0..60 {
            let (mut taken, mut legal) = (0, 0);
            let mut position = match game % 3 {
                0 => Position::start(Variant::Standard),
                1 => Position::chess960(random.u32(..960)).unwrap(),
                _ => {
                    Position::read_fen("rnbqk3/pppp4/8/8/8/8/PPPP4/RNBQK3 w - - 0 1", Variant::Practice).unwrap().value
                }
            };
            for _ in 0..150 {
                let language =
                    if random.bool() { Language::ENGLISH } else { Language::all().nth(random.usize(..30)).unwrap() };
                let mut check = |text: &[u8]| {
                    let Some(PlainMove { played: value, gives_check, length }) =
                        position.plain_move(text, language, position.in_check())
                    else {
                        return;
                    };
                    assert_eq!(gives_check, position.after_unchecked(value).in_check());
                    let text = str::from_utf8(&text[..length]).unwrap();
                    let expected = Reading { value, repairs: Repairs::default() };
                    assert_eq!(position.read_in_full(text, language), Ok(expected), "{text} in {position}, {language}");
                    assert_eq!(position.whole_plain_move(text.as_bytes(), language), Some(value));
                    taken += 1;
                };
                for to in Bitboard::FULL {
                    let from = Square::from_index(random.u32(..64)).ascii();
                    for before in [
                        &b""[..],
                        b"x",
                        b"P",
                        b"N",
                        b"B",
                        b"R",
                        b"Q",
                        b"K",
                        &from[..1],
                        &from,
                        &[b'N', from[0]],
                        &[b'R', from[0]],
                    ] {
                        for (between, after) in [("", ""), ("x", ""), ("", "+"), ("x", "+")] {
                            check(&[before, between.as_bytes(), &to.ascii(), after.as_bytes()].concat());
                        }
                    }
                }
                let moves = position.legal_moves().to_vec();
                for &each in &moves {
                    check(each.uci().as_bytes());
                    check(position.notate(each).san.as_bytes());
                }
                legal += moves.len();
                let Some(&chosen) = random.choice(&moves) else { break };
                position.play_unchecked(chosen);
            }
            assert!(taken > legal, "in game {game}, the shortcut was taken only {taken} times");
        }
    }
}
