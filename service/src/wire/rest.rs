//! The REST gateway. It calls the same functions as gRPC does, in the same process.

use std::io::Write;

use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use futures_util::TryStreamExt;
use http::{
    HeaderMap, HeaderValue, Method as Verb, StatusCode,
    header::{self, ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE},
    request::Parts,
};
use http_body_util::StreamBody;
use hyper::body::{Frame, Incoming};

use super::{
    body::LimitedBody,
    methods::Method,
    reply::{self, Reply, Response},
};
use crate::{
    access::Caller,
    api::{Call, Reader, Request, StreamedCall, ToJson},
    app::App,
    error::{Cause, Error},
    load::Hold,
    work,
};

const JSON: &str = "application/json";

/// The most JSON that is read on a connection's own thread.
const INLINE_BODY_BYTES: usize = 32 << 10;

/// A REST request that has been admitted.
pub struct Input {
    pub app: &'static App,
    pub method: &'static Method,
    pub caller: Caller,
    pub request: http::Request<Incoming>,
}

/// Answers a call whose body `render` makes.
pub async fn unary<C: Call>(input: Input, render: fn(C::Answer) -> Vec<u8>) -> Result<Response, Error> {
    let Input { app, method, caller, request } = input;
    let (call, manner, _held) = decode::<C>(app, method, request).await?;
    let finish = move |answer| {
        let body = render(answer);
        let is_large = body.len() >= app.settings.gzip_min_bytes;
        if is_large && manner.accepts_gzip {
            (Gzip::new().last(&body), Coding::Gzip)
        } else {
            (body, Coding::plain(is_large))
        }
    };
    let (body, coding) = work::answer(app, &caller, call, finish).await?;
    let media_type = method.route.response_body.map_or(JSON, |(_, media_type)| media_type);
    let mut response = reply::whole(media_type, body);
    let headers = response.headers_mut();
    coding.declare(headers);
    if manner.is_get {
        // The same request always gets the same answer, but a shared cache must not hand it to callers with no key.
        let policy = if caller.has_key() { "private, max-age=86400" } else { "public, max-age=86400" };
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    }
    if media_type != JSON {
        // An SVG that is opened by itself is a document of this origin.
        let policy = HeaderValue::from_static("default-src 'none'; style-src 'unsafe-inline'");
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    Ok(response)
}

/// Answers a call with one JSON array, written as the caller reads it.
pub async fn streamed<C: StreamedCall>(input: Input) -> Result<Response, Error> {
    let Input { app, method, caller, request } = input;
    let (call, manner, held) = decode::<C>(app, method, request).await?;
    let is_large = call.encoded_len() >= app.settings.gzip_min_bytes;
    let mut gzip = (is_large && manner.accepts_gzip).then(Gzip::new);
    let coding = if gzip.is_some() { Coding::Gzip } else { Coding::plain(is_large) };
    let mut separator = b'[';
    let finish = move |answers: Vec<C::Answer>| {
        let mut text = Vec::new();
        for answer in &answers {
            text.push(std::mem::replace(&mut separator, b','));
            answer.write_json(&mut text);
        }
        if !answers.is_empty() {
            return gzip.as_mut().map(|gzip| gzip.more(&text)).unwrap_or(text);
        }
        let end: &[u8] = if separator == b'[' { b"[]" } else { b"]" };
        gzip.take().map_or_else(|| end.to_vec(), |gzip| gzip.last(end))
    };
    drop(held);
    let portions = work::answer_in_portions(app, &caller, call, finish).await?;
    let frames = portions.map_ok(|text| Frame::data(Bytes::from(text)));
    let mut response = reply::with_type(JSON, Reply::Frames(tonic::body::Body::new(StreamBody::new(frames))));
    coding.declare(response.headers_mut());
    Ok(response)
}

/// How the caller wants the answer.
#[derive(Clone, Copy)]
struct Manner {
    is_get: bool,
    accepts_gzip: bool,
}

async fn decode<R: Request>(
    app: &'static App,
    method: &Method,
    request: http::Request<Incoming>,
) -> Result<(R, Manner, Hold), Error> {
    let (head, body) = request.into_parts();
    let is_get = matches!(head.method, Verb::GET | Verb::HEAD);
    if !(is_get && method.route.get || head.method == Verb::POST && method.route.post) {
        let message = format!("{} takes only {}.", method.route.rest_path, allowed_verbs(method));
        return Err(Error::new(Cause::MethodNotAllowed, message));
    }
    if head.headers.get(CONTENT_ENCODING).is_some_and(|coding| coding != "identity") {
        return Err(Error::new(Cause::UnsupportedEncoding, "Send the body without a Content-Encoding."));
    }
    let manner = Manner { is_get, accepts_gzip: accepts_gzip(&head.headers) };
    let (body, held) = LimitedBody::new(body, app, method.max_bytes).read_all().await?;
    if is_get && !body.is_empty() {
        // A cache would file the answer under the URL alone.
        return Err(Error::new(
            Cause::MalformedMessage,
            "A GET takes its fields in the query. Use POST to send a body.",
        ));
    }
    let request = if body.len() > INLINE_BODY_BYTES {
        Box::pin(app.pools.bulk.run(move |_| fill(&head, &body))).await?
    } else {
        fill(&head, &body)?
    };
    Ok((request, manner, held))
}

fn fill<R: Request>(head: &Parts, body: &Bytes) -> Result<R, Error> {
    let mut request = R::default();
    let content_type = head.headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_file = R::is_file(content_type, body);
    let mut reader = Reader::new(&mut request);
    if let Some(query) = head.uri.query() {
        reader.query(query)?;
    }
    if is_file {
        request.take_file(content_type, body.clone())?;
    } else {
        reader.json(body)?;
    }
    Ok(request)
}

fn allowed_verbs(method: &Method) -> &'static str {
    match (method.route.get, method.route.post) {
        (true, true) => "GET, HEAD, POST",
        (true, false) => "GET, HEAD",
        (false, _) => "POST",
    }
}

/// `{"error": …}`, with the headers that its status calls for.
pub fn refuse(error: &Error, method: Option<&Method>) -> Response {
    let mut body = br#"{"error":"#.to_vec();
    error.detail().write_json(&mut body);
    body.push(b'}');
    let mut response = reply::whole(JSON, body);
    *response.status_mut() = StatusCode::from_u16(error.status().http).expect("the status has three digits");
    let status = response.status();
    let headers = response.headers_mut();
    if let Some(wait) = error.detail().retry_after_ms {
        headers.insert(header::RETRY_AFTER, wait.div_ceil(1000).into());
    }
    match status {
        StatusCode::UNAUTHORIZED => headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
        StatusCode::METHOD_NOT_ALLOWED => {
            headers.insert(header::ALLOW, HeaderValue::from_static(method.map_or("GET, HEAD", allowed_verbs)))
        }
        _ => None,
    };
    response
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let Some(offers) = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()) else { return false };
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

#[derive(PartialEq)]
enum Coding {
    /// Too small ever to be compressed.
    Small,
    /// Not compressed for this caller.
    Identity,
    Gzip,
}

impl Coding {
    fn plain(is_large: bool) -> Self {
        if is_large { Self::Identity } else { Self::Small }
    }

    fn declare(self, headers: &mut HeaderMap) {
        if self != Self::Small {
            headers.insert(header::VARY, ACCEPT_ENCODING.into());
        }
        if self == Self::Gzip {
            headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
    }
}

struct Gzip(GzEncoder<Vec<u8>>);

impl Gzip {
    fn new() -> Self {
        Self(GzEncoder::new(Vec::new(), Compression::fast()))
    }

    fn more(&mut self, text: &[u8]) -> Vec<u8> {
        self.0.write_all(text).and_then(|()| self.0.flush()).expect("a Vec takes every write");
        std::mem::take(self.0.get_mut())
    }

    fn last(mut self, text: &[u8]) -> Vec<u8> {
        self.0.write_all(text).and_then(|()| self.0.finish()).expect("a Vec takes every write")
    }
}
