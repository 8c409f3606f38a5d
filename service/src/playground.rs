//! The playground and the API docs: the files of `service/playground`, embedded as they are.

use http::HeaderValue;

use crate::page::{Page, URI_LIST};

/// The pages load nothing from elsewhere, run no inline script or style, and cannot turn text into HTML.
pub const CONTENT_SECURITY_POLICY: HeaderValue = HeaderValue::from_static(
    "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
);

const HTML: &str = "text/html; charset=utf-8";

macro_rules! assets {
    ($content_type:literal, $extension:literal: $($name:literal),+) => {
        &[$(Page {
            path: concat!("/playground/", $name, $extension),
            content_type: $content_type,
            body: include_str!(concat!("../playground/", $name, $extension)),
        }),+]
    };
}

static PAGES: [&[Page]; 3] = [
    &[
        Page { path: "/", content_type: HTML, body: include_str!("../playground/index.html") },
        Page { path: "/docs", content_type: HTML, body: include_str!("../playground/docs.html") },
        Page { path: "/docs/", content_type: URI_LIST, body: "../docs" },
        Page { path: "/playground/pieces.svg", content_type: "image/svg+xml", body: arbiter_api::PIECES_SVG },
    ],
    assets!("text/css; charset=utf-8", ".css": "base", "board", "docs", "layout", "playground"),
    assets!(
        "text/javascript; charset=utf-8", ".js":
        "address", "api", "copy", "docs", "dom", "exchange", "fen", "game", "key", "pgn", "playground", "restore",
        "schema", "session", "state", "words",
        "lessons/course", "lessons/judge",
        "views/board", "views/calls", "views/choices", "views/controls", "views/export", "views/findings", "views/grid",
        "views/lesson", "views/load", "views/pieces", "views/pointer", "views/sheet", "views/status", "views/waiting",
        "words/de", "words/en", "words/es", "words/fr", "words/it", "words/pt", "words/ru", "words/zh"
    ),
];

pub fn pages() -> impl Iterator<Item = &'static Page> {
    PAGES.into_iter().flatten()
}
