//! What an electronic board or a camera sees, and the moves that explain it.

use crate::{Bitboard, Board, ColoredPiece, Error, Game, Language, Move, Piece, RuleSet, Square, Text, text::Message};

/// A real board, as far as it can be made out.
///
/// ```
/// use arbiter_rules::{DrawPolicy, Game, Sighting, Variant};
///
/// let game = Game::new("startpos".parse()?, DrawPolicy::Fide);
/// let seen = Sighting::read("xxxxxxxx/xxxxxxxx/8/8/4x3/8/xxxx1xxx/xxxxxxxx", Variant::Standard)?;
/// assert_eq!(game.find_moves(&seen), [[game.position().read_move("e4")?]]);
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sighting {
    /// The pieces that are recognised.
    pub known: Board,
    /// The squares on which some other piece stands, of no known kind or colour.
    pub unknown: Bitboard,
}

/// A square on which a real board differs from the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Where.
    pub square: Square,
    /// What should stand there.
    pub expected: Option<ColoredPiece>,
    /// What the player must do to put it right.
    pub message: Text,
}

/// What is wrong with a board that no moves explain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// That it is so, in plain words.
    pub summary: Text,
    /// From a1 to h8.
    pub differences: Vec<Difference>,
    /// Where one piece has gone from one square to another: why that is no legal move.
    pub illegal_move: Option<Error>,
}

impl Sighting {
    /// The squares with a piece on them, recognised or not.
    pub fn occupied(&self) -> Bitboard {
        self.known.occupied() | self.unknown
    }

    /// The squares on which `board` is not what is seen.
    #[inline]
    pub fn disagreements(&self, board: &Board) -> Bitboard {
        let sets = |board: &Board| board.colors.into_iter().chain(board.pieces);
        let unlike = sets(&self.known).zip(sets(board)).fold(Bitboard::EMPTY, |all, (seen, real)| all | seen ^ real);
        unlike & !self.unknown | self.unknown & !board.occupied()
    }
}

impl<R: RuleSet> Game<R> {
    /// Every series of up to two plies after which the board is as `seen`, shortest first. If it is so already, the
    /// first has no moves.
    pub fn find_moves(&self, seen: &Sighting) -> Vec<Vec<Move>> {
        let mut lines = Vec::from_iter(seen.disagreements(&self.position().board).is_empty().then(Vec::new));
        for next in self.continuations() {
            let wrong = seen.disagreements(&next.position.board);
            if wrong.is_empty() {
                lines.push(vec![next.played]);
            }
            if next.is_drawn_by_count {
                continue;
            }
            next.position.legal_moves().for_each(|reply| {
                // A move empties the square that it leaves, and a drop fills one, so that square must be wrong now.
                // Only castling in Chess960 may leave the same squares occupied.
                let may_fit = wrong.contains(reply.from) || reply.castling().is_some();
                if may_fit && seen.disagreements(&next.position.after_unchecked(reply).board).is_empty() {
                    lines.push(vec![next.played, reply]);
                }
            });
        }
        lines.sort_by_key(Vec::len);
        lines
    }

    /// How to put right a board for which [`find_moves`](Self::find_moves) has found nothing.
    pub fn mismatch(&self, seen: &Sighting) -> Mismatch {
        let board = &self.position().board;
        let wrong = seen.disagreements(board);
        let differences = wrong.into_iter().map(|square| {
            let (expected, piece) = (board.at(square), board.placed(square));
            let message = match expected {
                None => Message::ClearSquare { square },
                Some(_) if seen.occupied().contains(square) => Message::ReplacePiece { piece },
                Some(_) => Message::PutPieceBack { piece },
            };
            Difference { square, expected, message: message.into() }
        });
        let refusal = self.require_in_play().err();
        Mismatch {
            summary: refusal.map_or_else(|| Message::BoardFitsNoMove.into(), |refusal| refusal.message.clone()),
            differences: differences.collect(),
            illegal_move: attempt(board, seen, wrong).and_then(|uci| self.read_move(&uci, Language::ENGLISH).err()),
        }
    }
}

/// The move in UCI, if all that is `wrong` is that one piece has gone to another square.
fn attempt(board: &Board, seen: &Sighting, wrong: Bitboard) -> Option<String> {
    let (from, to) = ((wrong & !seen.occupied()).first()?, (wrong & seen.occupied()).first()?);
    let (left, arrived) = (board.at(from)?, seen.known.at(to));
    let promotes = left.piece == Piece::Pawn && to.rank() == left.color.rank(7);
    let promotion = match arrived {
        _ if wrong.len() != 2 => return None,
        // A board that cannot tell pieces apart may have a queen there.
        None => promotes.then_some(Piece::Queen),
        Some(arrived) if arrived == left => None,
        Some(arrived) if promotes && arrived.color == left.color => Some(arrived.piece),
        Some(_) => return None,
    };
    let letter = promotion.map(|piece| char::from(piece.letter().to_ascii_lowercase()));
    Some(format!("{from}{to}{}", String::from_iter(letter)))
}
