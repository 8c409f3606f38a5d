//! The playground and the API docs: the files of `service/playground`, embedded as they are.

use http::HeaderValue;

use crate::page::Page;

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
        Page { path: "/playground/pieces.svg", content_type: "image/svg+xml", body: arbiter_api::PIECES_SVG },
    ],
    assets!("text/css; charset=utf-8", ".css": "base", "board", "docs", "playground"),
    assets!(
        "text/javascript; charset=utf-8", ".js":
        "api", "board", "calls", "docs", "dom", "exchange", "game", "key", "lessons", "panels", "pieces", "playground",
        "schema"
    ),
];

pub fn pages() -> impl Iterator<Item = &'static Page> {
    PAGES.into_iter().flatten()
}
