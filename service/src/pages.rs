//! What is served as it stands, with no key.

use http::{HeaderValue, header};

use crate::{
    playground,
    settings::Settings,
    wire::reply::{self, Response},
};

pub struct Page {
    pub path: &'static str,
    pub content_type: &'static str,
    pub body: &'static str,
}

static PAGES: &[Page] =
    &[Page { path: "/openapi.json", content_type: "application/json", body: arbiter_proto::OPENAPI }];

impl Page {
    pub fn find(path: &str, settings: &Settings) -> Option<&'static Self> {
        PAGES.iter().chain(playground::pages().filter(|_| !settings.no_playground)).find(|page| page.path == path)
    }

    pub fn respond(&self) -> Response {
        let mut response = reply::whole(self.content_type, self.body);
        response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, playground::CONTENT_SECURITY_POLICY);
        response
    }
}
