//! Legal moves, from checkers and pins worked out once. No move is played to see whether it is legal.

use super::{Castling, Kind, Move, Promotion};
use crate::{Bitboard, Color, Piece, Position, RuleSet, Square, Variant, Wing, attacks, rule_set::CastlingStyle};

/// The legal moves of a position. Nothing is listed or allocated until asked for.
///
/// Moves come by piece (pawn, knight, bishop, rook, queen, king), then by starting square and by target, each from a1
/// to h8, with promotions as queen, rook, bishop, knight (and king). Castling comes next, kingside first, and drops last.
///
/// ```
/// let position: arbiter_rules::Position = "7k/8/8/8/8/8/P7/K7 w - - 0 1".parse()?;
/// let moves: Vec<String> = position.legal_moves().into_iter().map(|each| each.to_string()).collect();
/// assert_eq!(moves, ["a2a3", "a2a4", "a1b1", "a1b2"]);
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LegalMoves<'a, R: RuleSet = Variant> {
    pub(crate) position: &'a Position<R>,
    /// Meaningless where the mover has no king, where nothing is pinned or in check.
    king: Square,
    checkers: Bitboard,
    pinned: Bitboard,
    /// Where a piece other than the king may land: off our own pieces and, in check, on the checker or in its way.
    allowed: Bitboard,
    /// Where any piece may land, by the rules of another game. Orthodox chess never reads it.
    open: Bitboard,
}

impl<R: RuleSet> Position<R> {
    /// The legal moves of the side to move.
    #[inline(always)]
    pub fn legal_moves(&self) -> LegalMoves<'_, R> {
        let mut moves = self.moves_on_the_board();
        if !R::IS_ORTHODOX {
            let is_over = self.rules.ending(self).is_some();
            moves.open = if is_over { Bitboard::EMPTY } else { self.rules.open_squares(self) };
            moves.allowed &= moves.open;
        }
        moves
    }

    /// Whether `played` is one of the [`legal_moves`](Self::legal_moves).
    pub fn is_legal(&self, played: Move) -> bool {
        self.legal_moves().contains(played)
    }

    /// Whether UCI writes `castling` as king takes rook.
    #[inline(always)]
    fn writes_castling_as_capture(&self, Castling { wing, king_from, rook_from, .. }: Castling) -> bool {
        match self.rules.castling() {
            Some(CastlingStyle::Shuffled) => true,
            Some(CastlingStyle::Either) => !wing.is_standard(self.turn, king_from, rook_from),
            Some(CastlingStyle::Standard) | None => false,
        }
    }

    /// The moves that there would be, had the game not been won in its own way, and were no capture compulsory.
    #[inline(always)]
    pub(crate) fn moves_on_the_board(&self) -> LegalMoves<'_, R> {
        let (board, us) = (&self.board, self.turn);
        let (none, allowed, open) = (Bitboard::EMPTY, !board.side(us), Bitboard::FULL);
        let mut moves =
            LegalMoves { position: self, king: Square::new(0, 0), checkers: none, pinned: none, allowed, open };
        let Some(king) = board.king(us) else { return moves };
        moves.king = king;
        if self.rules.sanctuary(board, us).contains(king) {
            return moves;
        }
        moves.checkers = board.side(!us)
            & (attacks::pawns(us, king.bit()) & board.all(Piece::Pawn)
                | attacks::knight(king) & board.all(Piece::Knight));
        for slider in board.sliders_facing(king, !us) {
            let shield = attacks::between(king, slider) & board.occupied();
            moves.checkers |= if shield.is_empty() { slider.bit() } else { none };
            moves.pinned |= if shield.several() { none } else { shield & board.side(us) };
        }
        if let Some(checker) = moves.checkers.first() {
            moves.allowed =
                if moves.checkers.several() { none } else { attacks::between(king, checker) | checker.bit() };
        }
        moves
    }
}

impl<R: RuleSet> IntoIterator for LegalMoves<'_, R> {
    type Item = Move;
    type IntoIter = std::vec::IntoIter<Move>;

    /// The moves, in order. [`for_each`](LegalMoves::for_each) gives the same without allocating.
    fn into_iter(self) -> Self::IntoIter {
        self.to_vec().into_iter()
    }
}

impl<R: RuleSet> LegalMoves<'_, R> {
    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The pieces of the side to move that alone shield their king from a sliding piece.
    #[inline(always)]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Calls `visit` with each move, in order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Move)) {
        for from in self.ours(Piece::Pawn) {
            for to in self.targets(Piece::Pawn, from) {
                for each in self.moves(Piece::Pawn, from, to) {
                    visit(each);
                }
            }
        }
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King] {
            for from in self.ours(piece) {
                for to in self.targets(piece, from) {
                    visit(self.plain(piece, from, to));
                }
            }
        }
        for wing in Wing::ALL {
            if let Some(castling) = self.castling(wing) {
                visit(castling);
            }
        }
        self.for_each_drop(visit);
    }

    #[inline(always)]
    pub(crate) fn for_each_drop(&self, mut visit: impl FnMut(Move)) {
        for (piece, _) in self.position.pockets().into_iter().flat_map(|pockets| pockets.of(self.position.turn)) {
            for to in self.drops(piece) {
                visit(Move::dropping(piece, to));
            }
        }
    }

    /// Whether `played` is one of these moves.
    pub fn contains(&self, played: Move) -> bool {
        let Move { from, to, piece, kind, .. } = played;
        match kind {
            Kind::Drop => self.drops(piece).contains(to),
            Kind::Castling { rook } => self.castling(Wing::of(rook, from)) == Some(played),
            Kind::Plain | Kind::Promotion(_) | Kind::EnPassant => {
                self.origins(piece, from.bit(), to).any() && self.moves(piece, from, to).any(|each| each == played)
            }
        }
    }

    /// The moves, in order.
    pub fn to_vec(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each(|each| moves.push(each));
        moves
    }

    /// The number of moves, without listing them.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        if R::IS_ORTHODOX {
            return self.count_orthodox();
        }
        let mut count = Wing::ALL.into_iter().filter_map(|wing| self.castling(wing)).count() as u32;
        let more_promotions = self.position.rules.promotions().len() as u32 - 1;
        for piece in Piece::ALL {
            for from in self.ours(piece) {
                let targets = self.targets(piece, from);
                let promoting = if piece == Piece::Pawn { targets & Bitboard::BACK_RANKS } else { Bitboard::EMPTY };
                count += targets.len() + more_promotions * promoting.len();
            }
            count += self.drops(piece).len();
        }
        count
    }

    /// Where no other game has a say in the targets, all pawns can be counted at once.
    #[inline(always)]
    fn count_orthodox(&self) -> u32 {
        let (position, board) = (self.position, &self.position.board);
        let [pushes, west, east] = self.pawn_targets(self.ours(Piece::Pawn));
        let mut count = pushes.len() + west.len() + east.len();
        if ((pushes | west | east) & Bitboard::BACK_RANKS).any() {
            let promoting = |targets: Bitboard| (targets & Bitboard::BACK_RANKS).len();
            count += 3 * (promoting(pushes) + promoting(west) + promoting(east));
        }
        if let Some(target) = position.en_passant {
            count += position.en_passant_capturers(target).len();
        }
        let ours = board.side(position.turn);
        for from in self.ours(Piece::Knight) & !self.pinned {
            count += (attacks::knight(from) & self.allowed).len();
        }
        // A queen counts once as a bishop and once as a rook.
        for from in ours & board.diagonal_sliders() {
            count += self.targets(Piece::Bishop, from).len();
        }
        for from in ours & board.straight_sliders() {
            count += self.targets(Piece::Rook, from).len();
        }
        if self.ours(Piece::King).any() {
            count += self.targets(Piece::King, self.king).len();
        }
        for rook in position.castling_rooks & ours {
            count += u32::from(self.may_castle(Castling::new(self.king, rook)));
        }
        count
    }

    /// Whether there is no legal move. It stops at the first that it finds.
    pub fn is_empty(&self) -> bool {
        let can_move = |piece| self.ours(piece).into_iter().any(|from| self.targets(piece, from).any());
        let a_pawn_can_move = if R::IS_ORTHODOX {
            let [pushes, west, east] = self.pawn_targets(self.ours(Piece::Pawn));
            (pushes | west | east).any() || self.position.en_passant.is_some()
        } else {
            can_move(Piece::Pawn)
        };
        // In Chess960 castling can be the only move, so it is tried too.
        !(a_pawn_can_move
            || [Piece::King, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen].into_iter().any(can_move)
            || Wing::ALL.into_iter().any(|wing| self.castling(wing).is_some())
            || Piece::ALL.into_iter().any(|piece| self.drops(piece).any()))
    }

    /// Where the mover's `piece`, standing on `from`, may go. Castling is left out.
    #[inline(always)]
    pub fn targets(&self, piece: Piece, from: Square) -> Bitboard {
        let usual = self.usual_targets(piece, from);
        if R::IS_ORTHODOX {
            return usual;
        }
        let en_passant = self.position.en_passant.filter(|_| piece == Piece::Pawn).map_or(Bitboard::EMPTY, Square::bit);
        self.position.rules.targets(self.position, piece, from, usual) & (self.open | en_passant)
    }

    /// Where the mover may drop `piece`: nowhere, unless the game has pockets and one is there.
    #[inline(always)]
    pub fn drops(&self, piece: Piece) -> Bitboard {
        if self.position.pockets().is_none_or(|pockets| pockets.count(piece.of(self.position.turn)) == 0) {
            return Bitboard::EMPTY;
        }
        let barred = if piece == Piece::Pawn { Bitboard::BACK_RANKS } else { Bitboard::EMPTY };
        self.allowed & !(self.position.board.occupied() | barred)
    }

    #[inline(always)]
    fn usual_targets(&self, piece: Piece, from: Square) -> Bitboard {
        let (position, board, us) = (self.position, &self.position.board, self.position.turn);
        match piece {
            Piece::Pawn => {
                let [pushes, west, east] = self.pawn_targets(from.bit());
                match position.en_passant {
                    Some(target) if position.en_passant_capturers(target).contains(from) => {
                        pushes | west | east | target.bit()
                    }
                    _ => pushes | west | east,
                }
            }
            Piece::King => {
                let steps = attacks::king(from) & !board.side(us);
                let exposed = steps & !position.rules.sanctuary(board, us);
                // The king is lifted off the board, or it would hide the square behind it from a checking slider.
                let occupied = board.occupied() ^ from.bit();
                if exposed.len() > 2 {
                    return steps & !(exposed & board.attacked(!us, occupied));
                }
                // For so few squares, it is quicker to ask about each than to map all that is attacked.
                let mut safe = steps;
                for to in exposed {
                    safe ^= if board.attackers_through(to, !us, occupied).any() { to.bit() } else { Bitboard::EMPTY };
                }
                safe
            }
            _ => {
                let targets = attacks::of(piece.of(us), from, board.occupied()) & self.allowed;
                if self.pinned.contains(from) { targets & attacks::line(self.king, from) } else { targets }
            }
        }
    }

    /// Castling on `wing`, if it is legal now.
    #[inline(always)]
    pub fn castling(&self, wing: Wing) -> Option<Move> {
        let rook = self.position.castling_rook(self.position.turn, wing)?;
        let castling = Castling::new(self.king, rook);
        let to = if self.position.writes_castling_as_capture(castling) { rook } else { castling.king_to };
        let kind = Kind::Castling { rook };
        self.may_castle(castling).then_some(Move { from: self.king, to, piece: Piece::King, captured: None, kind })
    }

    #[inline(always)]
    fn may_castle(&self, castling: Castling) -> bool {
        let (board, them) = (&self.position.board, !self.position.turn);
        if (castling.must_be_empty() & board.occupied() | self.checkers).any()
            || !R::IS_ORTHODOX && self.open.is_empty()
        {
            return false;
        }
        let sanctuary = self.position.rules.sanctuary(board, !them);
        let is_safe =
            |square, occupied| sanctuary.contains(square) || board.attackers_through(square, them, occupied).is_empty();
        let without_king = board.occupied() ^ castling.king_from.bit();
        castling.crossed().into_iter().all(|square| is_safe(square, without_king))
            && is_safe(castling.king_to, castling.occupied_after(board))
    }

    /// Of the mover's pieces of one kind that stand `among` these squares, those that may go to `to`.
    #[inline(always)]
    pub(crate) fn origins(&self, piece: Piece, among: Bitboard, to: Square) -> Bitboard {
        (self.ours(piece) & among).into_iter().filter(|&from| self.targets(piece, from).contains(to)).collect()
    }

    /// The moves to one of [`targets`](Self::targets): four for a promotion, else one.
    #[inline(always)]
    pub(crate) fn moves(&self, piece: Piece, from: Square, to: Square) -> impl Iterator<Item = Move> + use<R> {
        let mut base = self.plain(piece, from, to);
        if piece == Piece::Pawn && self.position.en_passant == Some(to) {
            (base.kind, base.captured) = (Kind::EnPassant, Some(Piece::Pawn));
        }
        let promotes = piece == Piece::Pawn && Bitboard::BACK_RANKS.contains(to);
        let choices = if promotes { self.position.rules.promotions() } else { &[Promotion::Queen] };
        choices.iter().map(move |&choice| if promotes { Move { kind: Kind::Promotion(choice), ..base } } else { base })
    }

    #[inline(always)]
    pub(crate) fn plain(&self, piece: Piece, from: Square, to: Square) -> Move {
        Move { from, to, piece, captured: self.position.board.piece_at(to), kind: Kind::Plain }
    }

    #[inline(always)]
    pub(crate) fn ours(&self, piece: Piece) -> Bitboard {
        self.position.board.pieces(self.position.turn, piece)
    }

    /// The targets of all `pawns` at once: straight ahead, capturing west, capturing east. En passant is left out.
    #[inline(always)]
    fn pawn_targets(&self, pawns: Bitboard) -> [Bitboard; 3] {
        let (board, us) = (&self.position.board, self.position.turn);
        let (west_line, east_line) = match us {
            Color::White => (attacks::falling(self.king), attacks::rising(self.king)),
            Color::Black => (attacks::rising(self.king), attacks::falling(self.king)),
        };
        // A pinned pawn may still move along the line of its pin.
        let advance_along = |line: Bitboard| (pawns & (!self.pinned | line)).forward(us);
        let empty = !board.occupied();
        let single = advance_along(Bitboard::file(self.king.file())) & empty;
        let double = (single & self.position.rules.double_step_from(us).forward(us)).forward(us) & empty;
        let prey = board.side(!us) & self.allowed;
        [
            (single | double) & self.allowed,
            advance_along(west_line).west() & prey,
            advance_along(east_line).east() & prey,
        ]
    }
}
