//! Finds the legal move that some text means.

use super::{
    write_move::Origin,
    written::{Body, Step, Written},
};
use crate::{
    Bitboard, Castling, Cause, Error, Language, LegalMoves, Move, Piece, Position, Reading, Reason, Repair, Repairs,
    RuleSet, Square, Wing,
    moves::illegal::Attempt,
    rule_set::CastlingStyle,
    text::{Message, quoted},
};

/// The longest text that is read as a move.
pub const MAX_MOVE_BYTES: usize = 32;

impl<R: RuleSet> Position<R> {
    /// The legal move that `text` means, in UCI, SAN or any of the ways that people write them.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        self.read_move_in(text, Language::ENGLISH).map(|reading| reading.value)
    }

    /// As [`read_move`](Self::read_move), with the piece letters of `language`, and telling what was forgiven.
    ///
    /// ```
    /// use arbiter_rules::{Language, Position, Repair};
    ///
    /// let reading = "startpos".parse::<Position>()?.read_move_in("nf3", Language::ENGLISH)?;
    /// assert_eq!(reading.value.to_string(), "g1f3");
    /// assert!(reading.repairs.contains(Repair::LetterCase));
    /// assert!(reading.strict().is_err());
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    #[inline(always)]
    pub fn read_move_in(&self, text: &str, language: Language) -> Result<Reading<Move>, Error> {
        match R::shortcut(self, text, language) {
            Some(value) => Ok(Reading { value, repairs: Repairs::default() }),
            None => self.read_or_explain(text, language),
        }
    }

    #[inline(never)]
    fn read_or_explain(&self, text: &str, language: Language) -> Result<Reading<Move>, Error> {
        self.read_in_full(text, language).map_err(|error| self.with_hint(error, text, language))
    }

    /// Adds to the refusal of an illegal move what was more likely meant. That is offered, and never played.
    #[cold]
    fn with_hint(&self, error: Error, text: &str, language: Language) -> Error {
        let is_far_off = matches!(error.cause, Cause::NoPiece | Cause::NotHowItMoves | Cause::PawnBackwards);
        let legal_in =
            |position: &Self, text: &str| position.read_in_full(text, language).ok().map(|found| found.value);
        if error.reason() != Reason::IllegalMove {
            error
        } else if let Some(castling) = error.candidates.iter().find(|each| each.castling().is_some()) {
            let hint = Message::HowToCastle { san: self.notate(*castling).san.to_string(), uci: castling.to_string() };
            error.adding(hint)
        } else if let Some(meant) = legal_in(self, &with_piece_letter(text)) {
            error.adding(Message::DidYouMean { san: language.localize(self.notate(meant).san) }).suggesting([meant])
        } else if is_far_off && self.after_pass().is_some_and(|passed| legal_in(&passed, text).is_some()) {
            error.adding(Message::WhoseTurn { side: self.turn })
        } else {
            error
        }
    }

    /// [`read_move_in`](Self::read_move_in) without its shortcut.
    pub(super) fn read_in_full(&self, text: &str, language: Language) -> Result<Reading<Move>, Error> {
        if text.len() > MAX_MOVE_BYTES {
            let message = Message::MoveTooLong { most: MAX_MOVE_BYTES, size: text.len() };
            return Err(Error::new(Cause::MoveTooLong, message));
        }
        let Written { body, check, mut repairs } = Written::parse(text, language)?;
        if self.rules.ending(self).is_some()
            && let Some(refusal) = self.ending_without_moves().refusal()
        {
            return Err(refusal);
        }
        let legal = self.legal_moves();
        let is_uci_drop = matches!(body, Body::Drop { may_be_uci: true, .. }) && check.is_none();
        let (value, step) = match body {
            Body::Castling(wing) => (self.castle(wing)?, None),
            Body::Drop { piece, to, .. } if self.pockets().is_some() => (self.drop_piece(piece, to)?, None),
            Body::Drop { .. } => return Err(Error::new(Cause::NotAMove, Message::NoDrops { text: quoted(text) })),
            Body::Step(step, None) => (legal.resolve(&step, text)?, Some(step)),
            Body::Step(one, Some(other)) => {
                legal.resolve_either([one, other], text).map(|(m, step)| (m, Some(step)))?
            }
        };
        if let Some(step) = &step {
            legal.compare(step, value, &mut repairs);
        }
        let is_uci = is_uci_drop || step.is_some_and(|step| step.piece.is_none());
        repairs.add_if(check != if is_uci { None } else { self.effect_of(value).mark }, Repair::CheckMark);
        Ok(Reading { value, repairs })
    }
}

impl Language {
    /// Whether `text` is meant as a move: one that could be legal somewhere, a pass, or one in another language.
    pub(crate) fn resembles_move(self, text: &str) -> bool {
        text.len() <= MAX_MOVE_BYTES
            && Written::parse(text, self).err().is_none_or(|error| error.cause != Cause::NotAMove)
    }
}

impl<R: RuleSet> LegalMoves<'_, R> {
    /// The one legal move that fits `step`.
    #[inline]
    fn resolve(&self, step: &Step, text: &str) -> Result<Move, Error> {
        let (position, to) = (self.position, step.to);
        let piece = match step.from() {
            Some(from) => match position.board.at(from) {
                Some(there) if there.color == position.turn && step.piece.is_none_or(|named| named == there.piece) => {
                    there.piece
                }
                _ => return Err(position.wrong_piece(from, step.piece)),
            },
            None => step.piece.unwrap_or(Piece::Pawn),
        };
        let promotion = wanted_promotion(step, piece);
        if let (Piece::King, Some(from), None) = (piece, step.from(), promotion)
            && let Some(wing) = self.castling_meant(from, to)
        {
            return position.castle(wing);
        }
        let origins = self.origins(piece, named_origins(step, piece), to);
        if let Some(from) = origins.first().filter(|_| !origins.several())
            && let Some(found) = self.moves(piece, from, to).find(|each| promoted_piece(*each) == promotion)
        {
            return Ok(found);
        }
        Err(self.refusal(step, piece, origins, text))
    }

    /// The one legal move that fits either of two readings.
    fn resolve_either(&self, steps: [Step; 2], text: &str) -> Result<(Move, Step), Error> {
        let [one, other] = steps.map(|step| self.resolve(&step, text).map(|found| (found, step)));
        let fitting = |reading: &Result<(Move, Step), Error>| match reading {
            Ok((found, _)) => vec![*found],
            Err(error) if matches!(error.cause, Cause::SeveralMovesFit | Cause::NoPromotionPiece) => {
                error.candidates.clone()
            }
            Err(_) => Vec::new(),
        };
        match (fitting(&one), fitting(&other)) {
            (first, second) if first.is_empty() && second.is_empty() => {
                // Neither is legal. The later cause belongs to the reading that came closer.
                let cause = |reading: &Result<_, Error>| reading.as_ref().err().map(|error| error.cause);
                if cause(&other) > cause(&one) { other } else { one }
            }
            (first, second) if second.is_empty() || first == second => one,
            (first, _) if first.is_empty() => other,
            (first, second) => Err(self.ambiguity([first, second].concat(), text)),
        }
    }

    /// The wing, if a king going from `from` to `to` is a way to write castling.
    #[inline]
    fn castling_meant(&self, from: Square, to: Square) -> Option<Wing> {
        let (position, wing) = (self.position, Wing::of(to, from));
        let onto_own_rook = self.ours(Piece::Rook).contains(to);
        // Any other rook on that wing is just a piece in the king's way.
        let right = position.castling_rook(position.turn, wing);
        let as_standard =
            from.file() == 4 && (from.distance(to) == 2 || onto_own_rook && to == wing.corner(position.turn));
        let meant = match position.rules.castling()? {
            CastlingStyle::Shuffled => onto_own_rook && right.is_none_or(|rook| rook == to),
            CastlingStyle::Standard => as_standard,
            CastlingStyle::Either => {
                right == Some(to) || as_standard && right.is_none_or(|rook| rook == wing.corner(position.turn))
            }
        };
        let home = position.turn.rank(0);
        (meant && from.rank() == home && to.rank() == home).then_some(wing)
    }

    /// Notes where `step` differs from the standard way to write `found`.
    #[inline]
    fn compare(&self, step: &Step, found: Move, repairs: &mut Repairs) {
        repairs.merge(step.repairs);
        repairs.add_if(step.promotion.is_some() && found.promotion().is_none(), Repair::NeedlessPromotion);
        let false_capture = step.marks_capture && found.captured.is_none();
        if step.piece.is_none() || step.repairs.contains(Repair::LongAlgebraic) {
            return repairs.add_if(false_capture, Repair::CaptureMark);
        }
        repairs.add_if(step.marks_capture != found.captured.is_some(), Repair::CaptureMark);
        let written = Origin { file: step.file.is_some(), rank: step.rank.is_some() };
        let needless = written != Origin::default() && written != self.origin_to_write(found);
        repairs.add_if(needless, Repair::NeedlessDisambiguation);
    }

    /// Why no single move fits `step`. `origins` are the pieces that can legally reach its target.
    #[cold]
    fn refusal(&self, step: &Step, piece: Piece, origins: Bitboard, text: &str) -> Error {
        let (position, board, to) = (self.position, &self.position.board, step.to);
        let promotion = wanted_promotion(step, piece);
        let reaching = || origins.into_iter().flat_map(|from| self.moves(piece, from, to));
        let fitting: Vec<Move> =
            reaching().filter(|each| promotion.is_none() || promoted_piece(*each) == promotion).collect();
        if let Some(first) = fitting.first() {
            if origins.several() {
                return self.ambiguity(fitting, text);
            }
            let message =
                Message::ChoosePromotion { mover: board.placed(first.from), to, or_king: position.promotes_to_king() };
            return Error::new(Cause::NoPromotionPiece, message).on(board, [first.from, to]).suggesting(fitting);
        }
        let suspects = self.ours(piece) & named_origins(step, piece);
        let refusals = suspects.into_iter().filter_map(|from| {
            let attempt = Attempt { position, piece, from, to, promotion };
            attempt.judge().err().map(|error| (attempt.implausibility(error.cause), error))
        });
        let error = match refusals.min_by(|one, other| one.0.cmp(&other.0)) {
            Some((_, error)) => error,
            None => self.no_such_piece(step, piece),
        };
        let near_misses = self.to_vec().into_iter().filter(|each| match each.castling() {
            Some(Castling { king_to, .. }) => piece == Piece::King && king_to == to,
            None => each.piece == piece && each.to == to,
        });
        error.suggesting(near_misses)
    }

    fn no_such_piece(&self, step: &Step, piece: Piece) -> Error {
        let file = step.file.or((piece == Piece::Pawn).then(|| step.to.file()));
        let (side, kind) = (self.position.turn, piece);
        let message = match (file, step.rank) {
            _ if self.ours(piece).is_empty() => Message::NoSuchPiece { side, kind },
            (Some(file), _) => Message::NoSuchPieceOnFile { side, kind, file: char::from(b'a' + file).into() },
            (None, rank) => Message::NoSuchPieceOnRank { side, kind, rank: u32::from(rank.unwrap_or_default()) + 1 },
        };
        Error::new(Cause::NoPiece, message).on(&self.position.board, [step.to])
    }

    fn ambiguity(&self, fitting: Vec<Move>, text: &str) -> Error {
        let board = &self.position.board;
        let movers: Bitboard = fitting.iter().map(|each| each.from).collect();
        let message = Message::SeveralMovesFit { text: quoted(text), movers: board.all_placed(movers) };
        Error::new(Cause::SeveralMovesFit, message).on(board, movers).suggesting(fitting)
    }
}

/// `bxc4` as `Bxc4`.
fn with_piece_letter(text: &str) -> String {
    let mut letters = text.trim().chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The squares that `step` allows the piece to start from.
#[inline]
fn named_origins(step: &Step, piece: Piece) -> Bitboard {
    let files = match step.file {
        Some(file) => Bitboard::file(file),
        // `d5` is a step along the file, never a capture.
        None if piece == Piece::Pawn && !step.marks_capture => Bitboard::file(step.to.file()),
        None => Bitboard::FULL,
    };
    files & step.rank.map_or(Bitboard::FULL, Bitboard::rank)
}

/// The promotion that `step` asks for. Boards that are dragged send `q` with every move, which then means nothing.
#[inline]
fn wanted_promotion(step: &Step, piece: Piece) -> Option<Piece> {
    let promotes = piece == Piece::Pawn && Bitboard::BACK_RANKS.contains(step.to);
    step.promotion.filter(|wanted| promotes || step.piece.is_some() || matches!(wanted, Piece::King | Piece::Pawn))
}

#[inline]
fn promoted_piece(played: Move) -> Option<Piece> {
    played.promotion().map(|promotion| promotion.piece())
}
