//! Pictures of the board, as SVG and in words.

mod annotation;
mod describe;
mod pieces;
mod svg;
mod theme;

pub use annotation::{Arrow, Ink, Mark, Route};
pub use pieces::PIECES_SVG;
pub use theme::Theme;

use std::borrow::Cow;

use crate::{
    AnyRules, Bitboard, Board, Color, Ending, Locale, Move, Piece, Pockets, Position, RuleSet, Square, Text,
    rule_set::Rules, text::Message,
};

/// A board and what to draw on it.
///
/// ```
/// use arbiter_rules::diagram::Diagram;
///
/// let mut diagram = Diagram::new("8/8/8/8/4N3/8/8/8".parse()?);
/// diagram.arrows.push("e4f6:blue".parse()?);
/// let picture = diagram.draw();
/// assert!(picture.svg.starts_with("<svg "));
/// assert_eq!(picture.description, "White: knight on e4. Black: no pieces. A blue arrow points from e4 to f6.");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram<'a> {
    /// Any placement.
    pub board: Board,
    /// The side to move, if it is known. The description tells it.
    pub turn: Option<Color>,
    /// How the game has ended. The description then tells that, and not whose turn it is.
    pub ending: Option<Ending>,
    /// Whether a disc of that side's colour stands beside its back rank.
    pub turn_marker: bool,
    /// The side at the bottom.
    pub orientation: Color,
    /// The colours.
    pub theme: Theme,
    /// The width and height in pixels.
    pub size: u32,
    /// Whether a frame names the files and ranks.
    pub coordinates: bool,
    /// Whether a king that is attacked is lit.
    pub check: bool,
    /// The pieces in hand, drawn on each side's edge of the board.
    pub pockets: Option<Pockets>,
    /// By side, the checks that it has left to give, drawn on its edge of the board.
    pub checks_left: Option<[u8; 2]>,
    /// The game, as far as it decides whether an attacked king is in check.
    pub rules: AnyRules,
    /// Two squares to light.
    pub last_move: Option<Route>,
    /// A piece, and where it may go.
    pub reach: Option<Reach>,
    /// Rings around squares.
    pub marks: Vec<Mark>,
    /// Arrows, the later over the earlier.
    pub arrows: Vec<Arrow>,
    /// The picture's name. It may be any text. If it is empty, the name is "Chess diagram".
    pub title: &'a str,
    /// The language of the description.
    pub locale: Locale,
}

/// A drawn [`Diagram`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// An SVG document with no script, style sheet or outside reference, so that it may also stand inside a page.
    pub svg: String,
    /// All that the picture shows, in sentences. The SVG holds it too, as its `<desc>`.
    pub description: String,
}

impl Diagram<'_> {
    /// `board` as White sees it, 400 pixels wide, with coordinates and any check.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            turn: None,
            ending: None,
            turn_marker: false,
            orientation: Color::White,
            theme: Theme::default(),
            size: 400,
            coordinates: true,
            check: true,
            pockets: None,
            checks_left: None,
            rules: AnyRules::default(),
            last_move: None,
            reach: None,
            marks: Vec::new(),
            arrows: Vec::new(),
            title: "",
            locale: Locale::ENGLISH,
        }
    }

    /// As [`new`](Self::new), with the side to move and what else `position` has.
    pub fn of<R: RuleSet>(position: &Position<R>) -> Self {
        Self {
            turn: Some(position.turn),
            pockets: position.pockets().copied(),
            checks_left: position.rules.checks_left(),
            rules: position.rules.into(),
            ..Self::new(position.board)
        }
    }

    /// Draws the diagram.
    pub fn draw(&self) -> Picture {
        let description = describe::describe(self).render(self.locale);
        Picture { svg: svg::draw(self, &description), description }
    }

    fn title(&self) -> Cow<'_, str> {
        if self.title.is_empty() {
            Text::from(Message::DiagramTitle).render(self.locale).into()
        } else {
            self.title.into()
        }
    }

    /// The kings to light. A placement need not be legal, so this is every king that is attacked.
    fn checked_kings(&self) -> Bitboard {
        let board = &self.board;
        let attacked = |color| {
            (board.pieces(color, Piece::King) & !self.rules.sanctuary(board, color))
                .into_iter()
                .filter(move |&king| board.attackers(king, !color).any())
        };
        if self.check { Color::ALL.into_iter().flat_map(attacked).collect() } else { Bitboard::EMPTY }
    }
}

/// The legal moves of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    from: Square,
    quiet: Bitboard,
    captures: Bitboard,
}

impl Reach {
    /// Where the piece on `from` may go. That is nowhere unless it belongs to the side to move.
    pub fn new(position: &Position<impl RuleSet>, from: Square) -> Self {
        let mut reach = Self::nowhere(from);
        position.legal_moves().for_each(|legal| {
            if legal.origin() == Some(from) {
                *if legal.captured().is_some() { &mut reach.captures } else { &mut reach.quiet } |= legal.to().bit();
            }
        });
        reach
    }

    /// The piece on `from` has no move, as when the game is over.
    pub fn nowhere(from: Square) -> Self {
        Self { from, quiet: Bitboard::EMPTY, captures: Bitboard::EMPTY }
    }
}

impl From<Move> for Route {
    /// Castling is the king's way, or the rook's where the king stays put, as it may in Chess960. A drop starts
    /// where it ends.
    fn from(played: Move) -> Self {
        match played.castling() {
            Some(castling) => Self::new(castling.king_from, castling.king_to)
                .unwrap_or(Self { from: castling.rook_from, to: castling.rook_to }),
            None => Self { from: played.from(), to: played.to() },
        }
    }
}
