//! What is served as it stands, with no key.

/// The content type of a page that has moved. Its body is its new address, relative so that a proxy's prefix stays.
pub const URI_LIST: &str = "text/uri-list";

pub struct Page {
    pub path: &'static str,
    pub content_type: &'static str,
    pub body: &'static str,
}

pub static OPENAPI: Page =
    Page { path: "/openapi.json", content_type: "application/json", body: arbiter_proto::OPENAPI };
