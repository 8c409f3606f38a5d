//! What is served as it stands, with no key.

pub struct Page {
    pub path: &'static str,
    pub content_type: &'static str,
    pub body: &'static str,
}

pub static OPENAPI: Page =
    Page { path: "/openapi.json", content_type: "application/json", body: arbiter_proto::OPENAPI };
