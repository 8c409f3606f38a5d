//! Writes a diagram as SVG, layer by layer. A square is 100 units wide, and every coordinate is a whole number.

use super::{
    Diagram, Reach, Route, Theme,
    pieces::artwork,
    theme::{Palette, Pen},
};
use crate::{Color, Piece, Square, games::ThreeCheck};

/// Appends text and numbers to a `String`, at a fraction of the cost of `write!`.
macro_rules! put {
    ($out:expr, $($part:expr),+ $(,)?) => {{ $(Part::append_to($part, &mut $out);)+ }};
}

/// The height of a strip for pockets or checks with its gap, and the width of one kind of piece in it.
const TRAY: i64 = 110;
const SLOT: i64 = 158;

trait Part {
    fn append_to(self, out: &mut String);
}

impl Part for &str {
    fn append_to(self, out: &mut String) {
        out.push_str(self);
    }
}

impl Part for i64 {
    fn append_to(self, out: &mut String) {
        out.push_str(self.format_into(&mut core::fmt::NumBuffer::new()));
    }
}

impl Part for Point {
    fn append_to(self, out: &mut String) {
        put!(*out, self.0, " ", self.1);
    }
}

/// Text that stays text.
struct Escaped<'a>(&'a str);

impl Part for Escaped<'_> {
    fn append_to(self, out: &mut String) {
        if !self.0.bytes().fold(false, |special, byte| special | matches!(byte, b'&' | b'<' | b'>' | ..b' ' | 0xef)) {
            return out.push_str(self.0);
        }
        for character in self.0.chars() {
            match character {
                '&' => out.push_str("&amp;"),
                '<' => out.push_str("&lt;"),
                '>' => out.push_str("&gt;"),
                // XML 1.0 has no way to write most of these (section 2.2), and one of them would spoil the picture.
                ..' ' | '\u{fffe}' | '\u{ffff}' => out.push(' '),
                _ => out.push(character),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Point(i64, i64);

impl Point {
    /// The point so far `ahead` on the straight way to `goal`, and so far `aside` from it.
    fn towards(self, goal: Self, ahead: f64, aside: f64) -> Self {
        let (x, y) = ((goal.0 - self.0) as f64, (goal.1 - self.1) as f64);
        let length = (x * x + y * y).sqrt();
        let step = |units: f64| (units / length).round() as i64;
        Self(self.0 + step(x * ahead - y * aside), self.1 + step(y * ahead + x * aside))
    }
}

pub(super) fn draw(diagram: &Diagram, description: &str) -> String {
    let mut canvas = Canvas { diagram, palette: diagram.theme.palette(), out: String::with_capacity(8 * 1024) };
    canvas.head(description);
    canvas.squares();
    if diagram.coordinates {
        canvas.coordinates();
    }
    canvas.turn_marker();
    canvas.trays();
    canvas.lit_squares();
    canvas.marks();
    canvas.pieces();
    if let Some(reach) = diagram.reach {
        canvas.moves(reach);
    }
    for arrow in &diagram.arrows {
        canvas.arrow(arrow.route, &diagram.theme.pen(arrow.ink));
    }
    canvas.out + "</svg>"
}

struct Canvas<'a> {
    diagram: &'a Diagram<'a>,
    palette: &'static Palette,
    out: String,
}

impl Canvas<'_> {
    /// The top left corner of `square`.
    fn corner(&self, square: Square) -> Point {
        let (column, row) = match self.diagram.orientation {
            Color::White => (square.file(), 7 - square.rank()),
            Color::Black => (7 - square.file(), square.rank()),
        };
        Point(i64::from(column) * 100, i64::from(row) * 100)
    }

    fn centre(&self, square: Square) -> Point {
        let Point(x, y) = self.corner(square);
        Point(x + 50, y + 50)
    }

    /// The frame holds the coordinates and the marker for the side to move.
    fn has_frame(&self) -> bool {
        self.diagram.coordinates || self.diagram.turn_marker
    }

    /// The room beside the squares, and above and below them.
    fn margins(&self) -> (i64, i64) {
        let frame = if self.has_frame() { 44 } else { 0 };
        let has_trays = self.diagram.pockets.is_some() || self.diagram.checks_left.is_some();
        (frame, frame + if has_trays { TRAY } else { 0 })
    }

    /// The top of the strip on a side's edge of the board.
    fn tray(&self, side: Color) -> i64 {
        let above = self.margins().1;
        if side == self.diagram.orientation { 800 + above - TRAY + 10 } else { -above }
    }

    /// The ground of each strip, with the numbers of the pieces in hand, or a disc for each check that is filled once
    /// it has been given. The pieces themselves are drawn with the others.
    fn trays(&mut self) {
        let Diagram { pockets, checks_left, .. } = *self.diagram;
        for side in Color::ALL.into_iter().filter(|_| pockets.is_some() || checks_left.is_some()) {
            let y = self.tray(side);
            put!(
                self.out,
                r#"<rect y=""#,
                y,
                r#"" width="800" height="100" rx="14" fill=""#,
                self.palette.dark,
                r#""/>"#
            );
            for (place, (_, count)) in (0..).zip(pockets.iter().flat_map(|pockets| pockets.of(side).rev())) {
                put!(self.out, r#"<text x=""#, place * SLOT + 98, r#"" y=""#, y + 86, r#"" font-family="sans-serif" "#);
                put!(self.out, r#"font-size="44" font-weight="bold">"#, i64::from(count), "</text>");
            }
            for check in checks_left.iter().flat_map(|_| 0..ThreeCheck::CHECKS) {
                let is_given = checks_left.is_some_and(|left| check + left[side as usize] < ThreeCheck::CHECKS);
                put!(self.out, r#"<circle cx=""#, 50 + 80 * i64::from(check), r#"" cy=""#, y + 50, r#"" r="28" "#);
                put!(
                    self.out,
                    r##"stroke="#000" stroke-width="5" fill=""##,
                    if is_given { "#000" } else { "#fff" },
                    r#""/>"#
                );
            }
        }
    }

    fn head(&mut self, description: &str) {
        let size = i64::from(self.diagram.size);
        let (aside, above) = self.margins();
        let (width, height) = (800 + 2 * aside, 800 + 2 * above);
        put!(self.out, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox=""#, Point(-aside, -above), " ");
        put!(self.out, Point(width, height), r#"" width=""#, size, r#"" height=""#, size * height / width, r#"">"#);
        put!(self.out, "<title>", Escaped(&self.diagram.title()), "</title><desc>", Escaped(description), "</desc>");
    }

    fn squares(&mut self) {
        let Palette { frame, light, dark, .. } = *self.palette;
        if self.has_frame() {
            put!(self.out, r#"<rect x="-44" y="-44" width="888" height="888" rx="14" fill=""#, frame, r#""/>"#);
        }
        put!(self.out, r#"<path d="M0 0h800v800H0" fill=""#, light, r#""/>"#);
        // Four ranks and four files: a square is dark where just one of them covers it, whichever side is up.
        const STRIPES: &str = "M0 100h800v100H0M0 300h800v100H0M0 500h800v100H0M0 700h800v100H0\
                               M100 0v800h100V0M300 0v800h100V0M500 0v800h100V0M700 0v800h100V0";
        put!(self.out, r#"<path d=""#, STRIPES, r#"" fill-rule="evenodd" fill=""#, dark, r#""/>"#);
        if self.diagram.theme == Theme::Print {
            put!(self.out, r##"<path d="M0 0h800v800H0z" fill="none" stroke="#000" stroke-width="5"/>"##);
        }
    }

    fn coordinates(&mut self) {
        put!(self.out, r#"<g font-family="sans-serif" font-size="30" font-weight="bold" text-anchor="middle" fill=""#);
        put!(self.out, self.palette.labels, r#"">"#);
        for index in 0..8 {
            let Point(x, y) = self.centre(Square::new(index as u8, index as u8));
            put!(self.out, r#"<text x=""#, x, r#"" y="832">"#, &"abcdefgh"[index..=index], "</text>");
            put!(self.out, r#"<text x="-22" y=""#, y + 11, r#"">"#, &"12345678"[index..=index], "</text>");
        }
        put!(self.out, "</g>");
    }

    fn turn_marker(&mut self) {
        let Some(side) = self.diagram.turn.filter(|_| self.diagram.turn_marker) else { return };
        let Point(_, y) = self.centre(Square::new(0, side.rank(0)));
        let fill = if side == Color::White { "#fff" } else { "#000" };
        put!(self.out, r#"<circle cx="823" cy=""#, y, r#"" r="16" stroke-width="3" fill=""#, fill);
        put!(self.out, r#"" stroke=""#, self.palette.labels, r#""/>"#);
    }

    fn lit_squares(&mut self) {
        if let Some(Route { from, to }) = self.diagram.last_move {
            for square in [from, to].into_iter().skip(usize::from(from == to)) {
                put!(
                    self.out,
                    r#"<path d="M"#,
                    self.corner(square),
                    r#"h100v100h-100z" "#,
                    self.palette.last_move,
                    "/>"
                );
            }
        }
        if let Some(Reach { from, .. }) = self.diagram.reach {
            put!(self.out, r#"<path d="M"#, self.corner(from), r#"h100v100h-100z" opacity=".3" fill=""#);
            put!(self.out, self.palette.moves, r#""/>"#);
        }
        // A burst, which shows by its shape as well as by its colour.
        const BURST: &str = "m0-49 10 13 15-6 1 16 16 1-6 15 13 10-13 10 6 15-16 1-1 16-15-6-10 13\
                             -10-13-15 6-1-16-16-1 6-15-13-10 13-10-6-15 16-1 1-16 15 6z";
        for king in self.diagram.checked_kings() {
            put!(
                self.out,
                r#"<path d="M"#,
                self.centre(king),
                BURST,
                r#"" stroke-width="3" "#,
                self.palette.check,
                "/>"
            );
        }
    }

    fn marks(&mut self) {
        for mark in &self.diagram.marks {
            let Point(x, y) = self.corner(mark.square);
            put!(self.out, r#"<rect x=""#, x + 5, r#"" y=""#, y + 5, r#"" width="90" height="90" rx="24" "#);
            self.stroke(&self.diagram.theme.pen(mark.ink), 8);
        }
    }

    fn pieces(&mut self) {
        let board = &self.diagram.board;
        let pockets = self.diagram.pockets;
        let held = |side| pockets.into_iter().flat_map(move |pockets| pockets.of(side).rev());
        let is_held = |piece| Color::ALL.into_iter().flat_map(held).any(|(kind, _)| kind == piece);
        put!(self.out, "<defs>");
        for piece in Piece::ALL.into_iter().filter(|&piece| board.all(piece).any() || is_held(piece)) {
            put!(self.out, artwork(piece).definition.as_str());
        }
        put!(self.out, "</defs>");
        for color in Color::ALL {
            put!(self.out, r#"<g stroke-width="3" stroke-linejoin="round" stroke-linecap="round" "#);
            put!(self.out, self.palette.pieces[color as usize], ">");
            for piece in Piece::ALL {
                for square in board.pieces(color, piece) {
                    let Point(x, y) = self.corner(square);
                    put!(self.out, artwork(piece).reference.as_str(), x, r#"" y=""#, y, r#""/>"#);
                }
            }
            for (place, (piece, _)) in (0..).zip(held(color)) {
                put!(self.out, artwork(piece).reference.as_str(), place * SLOT, r#"" y=""#, self.tray(color), r#""/>"#);
            }
            put!(self.out, "</g>");
        }
    }

    fn moves(&mut self, reach: Reach) {
        put!(self.out, r#"<g opacity=".7" fill=""#, self.palette.moves, r#"">"#);
        for square in reach.quiet {
            let Point(x, y) = self.centre(square);
            put!(self.out, r#"<circle cx=""#, x, r#"" cy=""#, y, r#"" r="15"/>"#);
        }
        const CORNERS: &str = "h28l-28 28zm100 0v28l-28-28zm0 100h-28l28-28zm-100 0v-28l28 28z";
        for square in reach.captures {
            put!(self.out, r#"<path d="M"#, self.corner(square), CORNERS, r#""/>"#);
        }
        put!(self.out, "</g>");
    }

    fn arrow(&mut self, Route { from, to }: Route, pen: &Pen) {
        let (start, end) = (self.centre(from), self.centre(to));
        // A knight goes two squares and turns.
        let bend = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            (1, 2) => Some(Point(start.0, end.1)),
            (2, 1) => Some(Point(end.0, start.1)),
            _ => None,
        };
        let behind = |ahead, aside| end.towards(bend.unwrap_or(start), ahead, aside);
        put!(self.out, r#"<g opacity=".85"><path d="M"#, start.towards(bend.unwrap_or(end), 30.0, 0.0));
        if let Some(bend) = bend {
            put!(self.out, " ", bend);
        }
        put!(self.out, " ", behind(42.0, 0.0), r#"" stroke-linejoin="round" "#);
        self.stroke(pen, 16);
        put!(self.out, r#"<path d="M"#, behind(4.0, 0.0), " ", behind(44.0, 25.0), " ", behind(44.0, -25.0));
        put!(self.out, r#"" fill=""#, pen.color, r#""/></g>"#);
    }

    /// Ends an element as a line drawn with `pen`.
    fn stroke(&mut self, pen: &Pen, width: i64) {
        if let Some(dashes) = pen.dashes {
            put!(self.out, r#"stroke-dasharray=""#, dashes, r#"" "#);
        }
        put!(self.out, r#"fill="none" stroke=""#, pen.color, r#"" stroke-width=""#, width, r#""/>"#);
    }
}
