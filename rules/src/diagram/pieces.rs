//! The artwork of the pieces.

use std::sync::LazyLock;

use crate::Piece;

/// Arbiter's pieces as an SVG document, for a page that draws a board of its own.
///
/// `<use href="pieces.svg#arbiter-knight"/>` draws a knight on a square of 100 units. Both sides share a shape, which
/// inherits `fill` for its body, `stroke` for its outline and `color` for its details.
pub const PIECES_SVG: &str = include_str!("pieces.svg");

/// One piece, ready to be written.
pub(super) struct Artwork {
    /// Its group in [`PIECES_SVG`].
    pub definition: String,
    /// A `<use>` of it, up to the value of `x`.
    pub reference: String,
}

static ARTWORK: LazyLock<[Artwork; 6]> = LazyLock::new(|| {
    Piece::ALL.map(|piece| {
        let name = <&str>::from(piece);
        let start = PIECES_SVG.find(&format!(r#"<g id="arbiter-{name}">"#)).expect("pieces.svg has every piece");
        let group = PIECES_SVG[start..].split_inclusive("</g>").take(1);
        Artwork {
            definition: group.flat_map(str::lines).collect(),
            reference: format!(r##"<use href="#arbiter-{name}" x=""##),
        }
    })
});

pub(super) fn artwork(piece: Piece) -> &'static Artwork {
    &ARTWORK[piece as usize]
}
