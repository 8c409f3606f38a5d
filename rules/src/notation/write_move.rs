//! Writing UCI and SAN. The text of a move fits in one machine word, so it is put together in a register.

use std::fmt;

use crate::{
    Bitboard, Ending, LegalMoves, Move, Outcome, Piece, Position, RuleSet, Square, Wing, attacks,
    cpu::with_bit_instructions, moves::Kind,
};

/// A move in UCI or SAN, held without allocating.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct MoveText([u8; 8]);

impl MoveText {
    /// The text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("moves are written in ASCII")
    }

    /// The text, which is ASCII.
    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0[..usize::from(self.0[7] & 7)]
    }

    /// Appends the text to `out`, faster than a copy of unknown length does.
    #[inline(always)]
    pub fn append_to(self, out: &mut Vec<u8>) {
        let end = out.len() + self.as_bytes().len();
        out.extend_from_slice(&self.0);
        out.truncate(end);
    }

    /// Eight bytes that begin with the text, and its length: for writers that copy a fixed size and step back.
    #[inline(always)]
    pub fn padded(self) -> ([u8; 8], usize) {
        (self.0, self.as_bytes().len())
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// A [`MoveText`] in the making. The longest, such as `Qa1xb2#`, has seven bytes.
#[derive(Clone, Copy, Default)]
struct Word {
    bytes: u64,
    bits: u32,
}

impl Word {
    #[inline(always)]
    fn push_if(self, wanted: bool, byte: u8) -> Self {
        let wanted = u8::from(wanted);
        Self { bytes: self.bytes | u64::from(byte * wanted) << self.bits, bits: self.bits + 8 * u32::from(wanted) }
    }

    #[inline(always)]
    fn push(self, byte: u8) -> Self {
        self.push_if(true, byte)
    }

    #[inline(always)]
    fn square(self, square: Square) -> Self {
        Self { bytes: self.bytes | u64::from(u16::from_le_bytes(square.ascii())) << self.bits, bits: self.bits + 16 }
    }

    #[inline(always)]
    fn finish(self) -> MoveText {
        MoveText((self.bytes | u64::from(self.bits / 8) << 56).to_le_bytes())
    }
}

/// What a move does to the other king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    /// It is attacked: `+`.
    Check,
    /// It is checkmated: `#`.
    Mate,
}

/// A move, with what only its position can tell about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NotatedMove {
    /// The move itself.
    pub played: Move,
    /// Its SAN, in English letters.
    pub san: MoveText,
    /// Whether it gives check or mate. A move that wins in another way has `#` in its SAN all the same.
    pub check: Option<Check>,
    /// The squares around the target, counted from [`blast_corner`]. A whole bitboard would make every move larger.
    blast: u32,
}

impl NotatedMove {
    /// Whether it is a capture in atomic.
    #[inline(always)]
    pub fn explodes(self) -> bool {
        self.blast != 0
    }

    /// In atomic, the target of a capture and the pieces that blow up around it. Otherwise it is empty.
    #[inline(always)]
    pub fn exploded(self) -> Bitboard {
        Bitboard(u64::from(self.blast).rotate_left(blast_corner(self.played)))
    }
}

/// The index of the square diagonally below the target, wrapping round the board.
#[inline(always)]
fn blast_corner(played: Move) -> u32 {
    played.to.index() as u32 + 64 - 9
}

impl Move {
    /// The move in UCI: `e2e4`, `e7e8q`, `N@f3`.
    #[inline(always)]
    pub fn uci(self) -> MoveText {
        if self.kind == Kind::Drop {
            return Word::default().push(self.piece.letter()).push(b'@').square(self.to).finish();
        }
        let squares = Word::default().square(self.from).square(self.to);
        match self.promotion() {
            Some(promotion) => squares.push(promotion.piece().letter().to_ascii_lowercase()).finish(),
            None => squares.finish(),
        }
    }
}

impl<R: RuleSet> Position<R> {
    /// `played`, which must be one of this position's moves, with its SAN.
    ///
    /// ```
    /// let position: arbiter_rules::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(position.notate(position.read_move("a1a8")?).san.as_str(), "Ra8#");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn notate(&self, played: Move) -> NotatedMove {
        let origin = self.legal_moves().origin_to_write(played);
        notated(played, origin, self.effect_of(played))
    }

    /// Whether `played` gives check or mate.
    pub fn check_given_by(&self, played: Move) -> Option<Check> {
        self.effect_of(played).check
    }

    pub(crate) fn effect_of(&self, played: Move) -> Effect {
        let next = self.after_unchecked(played);
        let check =
            next.in_check().then(|| if next.moves_on_the_board().is_empty() { Check::Mate } else { Check::Check });
        let blast = self.rules.blast(&self.board, played);
        Effect {
            check,
            blast,
            mark: if !R::IS_ORTHODOX && next.is_won_without_mate() { Some(Check::Mate) } else { check },
        }
    }

    fn is_won_without_mate(&self) -> bool {
        let is_a_win = |ending: Ending| matches!(ending.outcome(), Outcome::Win(_));
        self.rules.ending(self).is_some_and(is_a_win)
            || is_a_win(self.rules.stalemate(self)) && self.legal_moves().is_empty()
    }
}

/// What a move does to the other king, and the mark that SAN gives it. Any move that wins a game is marked as mate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effect {
    check: Option<Check>,
    blast: Bitboard,
    pub mark: Option<Check>,
}

/// Which halves of the starting square SAN writes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub file: bool,
    pub rank: bool,
}

#[inline(always)]
fn notated(played: Move, origin: Origin, Effect { check, blast, mark }: Effect) -> NotatedMove {
    let [file, rank] = played.from.ascii();
    let mut san = Word::default()
        .push_if(played.piece != Piece::Pawn, played.piece.letter())
        .push_if(origin.file, file)
        .push_if(origin.rank, rank)
        .push_if(played.captured.is_some(), b'x')
        .square(played.to);
    match played.kind {
        Kind::Promotion(promotion) => san = san.push(b'=').push(promotion.piece().letter()),
        Kind::Castling { rook } => {
            let long = Wing::of(rook, played.from) == Wing::Queenside;
            san = Word::default().push(b'O').push(b'-').push(b'O').push_if(long, b'-').push_if(long, b'O');
        }
        Kind::Drop => {
            san = Word::default()
                .push_if(played.piece != Piece::Pawn, played.piece.letter())
                .push(b'@')
                .square(played.to);
        }
        Kind::Plain | Kind::EnPassant => {}
    }
    if let Some(mark) = mark {
        san = san.push(if mark == Check::Mate { b'#' } else { b'+' });
    }
    NotatedMove { played, san: san.finish(), check, blast: blast.0.rotate_right(blast_corner(played)) as u32 }
}

impl<R: RuleSet> LegalMoves<'_, R> {
    /// Calls `visit` with each move and its SAN, in the order of [`for_each`](Self::for_each).
    ///
    /// This is several times faster than [`Position::notate`] on each, as it plays only the moves that may give check.
    #[inline]
    pub fn for_each_notated(&self, mut visit: impl FnMut(NotatedMove)) {
        with_bit_instructions(
            #[inline(always)]
            || {
                let checks = Checks::new(self.position);
                self.notate_pawns(&checks, &mut visit);
                for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King] {
                    self.notate_pieces(piece, &checks, &mut visit);
                }
                for castling in Wing::ALL.into_iter().filter_map(|wing| self.castling(wing)) {
                    visit(self.position.notate(castling));
                }
                self.for_each_drop(
                    #[inline(always)]
                    |played| {
                        let may_check = checks.direct[played.piece as usize].contains(played.to);
                        let effect = if may_check { self.position.effect_of(played) } else { Effect::default() };
                        visit(notated(played, Origin::default(), effect));
                    },
                );
            },
        );
    }

    #[inline(always)]
    fn notate_pawns(&self, checks: &Checks, visit: &mut impl FnMut(NotatedMove)) {
        let special = Bitboard::BACK_RANKS | self.position.en_passant.map_or(Bitboard::EMPTY, Square::bit);
        for from in self.ours(Piece::Pawn) {
            let unusual = special | checks.possible(Piece::Pawn, from);
            for to in self.targets(Piece::Pawn, from) {
                if unusual.contains(to) {
                    self.moves(Piece::Pawn, from, to).for_each(|each| visit(self.position.notate(each)));
                } else {
                    let played = self.plain(Piece::Pawn, from, to);
                    visit(notated(played, self.origin_to_write(played), Effect::default()));
                }
            }
        }
    }

    #[inline(always)]
    fn notate_pieces(&self, piece: Piece, checks: &Checks, visit: &mut impl FnMut(NotatedMove)) {
        let (mut reached, mut shared) = (Bitboard::EMPTY, Bitboard::EMPTY);
        if self.ours(piece).several() {
            for from in self.ours(piece) {
                let targets = self.targets(piece, from);
                shared |= reached & targets;
                reached |= targets;
            }
        }
        for from in self.ours(piece) {
            let checking = checks.possible(piece, from);
            for to in self.targets(piece, from) {
                let played = self.plain(piece, from, to);
                let origin = if shared.contains(to) { self.origin_to_write(played) } else { Origin::default() };
                let effect = if checking.contains(to) { self.position.effect_of(played) } else { Effect::default() };
                visit(notated(played, origin, effect));
            }
        }
    }

    /// SAN tells pieces apart by file if it can, else by rank, else by both. Only legal moves count as rivals.
    #[inline(always)]
    pub(super) fn origin_to_write(&self, played: Move) -> Origin {
        if played.piece == Piece::Pawn || !R::IS_ORTHODOX && played.kind == Kind::Drop {
            return Origin { file: played.captured.is_some(), rank: false };
        }
        let rivals = self.origins(played.piece, !played.from.bit(), played.to);
        let shares_file = (rivals & Bitboard::file(played.from.file())).any();
        let shares_rank = (rivals & Bitboard::rank(played.from.rank())).any();
        Origin { file: rivals.any() && (!shares_file || shares_rank), rank: shares_file }
    }
}

/// Which plain moves can give check, worked out once for a position.
pub(crate) struct Checks {
    /// By piece: the squares from which it would attack the other king, or might end the game in another way.
    direct: [Bitboard; 6],
    /// The pieces that alone stand between one of our sliders and the other king.
    uncovering: Bitboard,
}

impl Checks {
    #[inline(always)]
    pub fn new(position: &Position<impl RuleSet>) -> Self {
        let (board, us) = (&position.board, position.turn);
        let telling = position.rules.telling_targets(position);
        let can_be_checked = |_: &Square| position.rules.sanctuary(board, !us) != Bitboard::FULL;
        let Some(king) = board.king(!us).filter(can_be_checked) else {
            return Self { direct: telling, uncovering: Bitboard::EMPTY };
        };
        let (diagonal, straight) = (attacks::bishop(king, board.occupied()), attacks::rook(king, board.occupied()));
        let pawn = attacks::pawns(!us, king.bit());
        let mut uncovering = Bitboard::EMPTY;
        for slider in board.sliders_facing(king, us) {
            let shield = attacks::between(king, slider) & board.occupied();
            uncovering |= if shield.several() { Bitboard::EMPTY } else { shield };
        }
        let direct = [pawn, attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY];
        Self { direct: std::array::from_fn(|piece| direct[piece] | telling[piece]), uncovering }
    }

    #[inline(always)]
    pub fn possible(&self, piece: Piece, from: Square) -> Bitboard {
        if self.uncovering.contains(from) { Bitboard::FULL } else { self.direct[piece as usize] }
    }
}
