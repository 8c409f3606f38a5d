//! The REST gateway. It calls the same functions as gRPC does, in the same process.

use arbiter_api::{Answer, Cause, Decoder, Error, Input, Method, Shape, ToJson};
use http::{
    HeaderMap, HeaderValue, Method as Verb, StatusCode,
    header::{self, ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE},
    request::Parts,
};

use super::{
    body::{BodyReader, RequestBody},
    gzip::Compressor,
    options::Options,
    reply::{self, Reply, Response},
};
use crate::{
    caller::Caller,
    work::{Scheduler, Undecoded},
};

const JSON: HeaderValue = HeaderValue::from_static("application/json");

/// Answers a call of the rules service.
#[inline]
pub async fn call(
    method: &'static Method,
    head: &mut Parts,
    body: &mut RequestBody,
    caller: &Caller,
    scheduler: &'static Scheduler,
    options: &'static Options,
) -> Result<Response, Error> {
    let is_get = matches!(head.method, Verb::GET | Verb::HEAD);
    if !(is_get && method.route.get || head.method == Verb::POST && method.route.post) {
        let message = format!("{} takes only {}.", method.route.rest_path, allowed_verbs(method));
        return Err(Error::new(Cause::MethodNotAllowed, message));
    }
    // One pass over a request's few headers is quicker than looking three of them up.
    let (mut content_type, mut compression) =
        (None, Compression { is_accepted: false, min_bytes: options.gzip_min_bytes });
    for (name, value) in &head.headers {
        match *name {
            CONTENT_TYPE => content_type = Some(value),
            ACCEPT_ENCODING => compression.is_accepted |= offers_gzip(value),
            CONTENT_ENCODING if value != "identity" => {
                return Err(Error::new(Cause::UnsupportedEncoding, "Send the body without a Content-Encoding."));
            }
            _ => {}
        }
    }
    let mut body = BodyReader::new(body, caller.clone(), options);
    match method.shape {
        Shape::Unary(decode) | Shape::Duplex(decode) => {
            let request = receive(head, content_type.cloned(), &mut body, method, decode).await?;
            let encode = move |answer: Box<dyn Answer>| compression.apply(answer.into_rest_body());
            let (text, coding) = scheduler.answer(caller, request, encode).await?;
            // The answer takes over the request's map of headers, which saves two allocations.
            let mut response = Response::new(Reply::Whole(text.into()));
            head.headers.clear();
            *response.headers_mut() = std::mem::take(&mut head.headers);
            describe(response.headers_mut(), method, coding, is_get.then(|| cache_policy(caller)));
            Ok(response)
        }
        Shape::Streamed(decode) => {
            Box::pin(async {
                let request = receive(head, content_type.cloned(), &mut body, method, decode).await?;
                // The answer's size is not known when its headers go out, so the request's stands in for it.
                let coding = compression.coding_for(request.size);
                let encoder_bytes = if coding == Coding::Gzip { Compressor::BYTES } else { 0 };
                let portions =
                    scheduler.answer_in_portions(caller, request, (array_writer(coding), encoder_bytes)).await?;
                let mut response = reply::with_type(JSON, Reply::stream(portions));
                coding.declare(response.headers_mut());
                Ok(response)
            })
            .await
        }
    }
}

#[inline]
async fn receive<C: ?Sized>(
    head: &Parts,
    content_type: Option<HeaderValue>,
    body: &mut BodyReader,
    method: &Method,
    decode: Decoder<C>,
) -> Result<Undecoded<impl FnOnce() -> Result<Box<C>, Error> + use<C>>, Error> {
    let (body, claim) = body.read_to_end(method.max_bytes).await?;
    if head.method != Verb::POST && !body.is_empty() {
        // A cache would file the answer under the URL alone.
        let message = "A GET takes its fields in the query. Use POST to send a body.";
        return Err(Error::new(Cause::MalformedMessage, message));
    }
    let query = head.uri.query().unwrap_or_default().to_owned();
    let size = body.len() + query.len();
    let decode = move || {
        let content_type = content_type.as_ref().and_then(|value| value.to_str().ok());
        decode(Input::Rest { query: &query, content_type, body })
    };
    Ok(Undecoded { size, claim, decode })
}

/// The same request always gets the same answer, but a shared cache must not hand it to callers with no key.
fn cache_policy(caller: &Caller) -> HeaderValue {
    HeaderValue::from_static(if caller.key.is_some() { "private, max-age=86400" } else { "public, max-age=86400" })
}

fn describe(headers: &mut HeaderMap, method: &Method, coding: Coding, cache_policy: Option<HeaderValue>) {
    let media_type = method.route.response_body.map_or(JSON, |(_, media_type)| HeaderValue::from_static(media_type));
    headers.insert(CONTENT_TYPE, media_type);
    coding.declare(headers);
    if let Some(policy) = cache_policy {
        headers.insert(header::CACHE_CONTROL, policy);
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    }
    if method.route.response_body.is_some() {
        // An SVG that is opened by itself is a document of this origin.
        let policy = HeaderValue::from_static("default-src 'none'; style-src 'unsafe-inline'");
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
}

/// Writes portions of answers as one JSON array. An empty portion ends it.
fn array_writer(coding: Coding) -> impl FnMut(Vec<Box<dyn Answer>>) -> Vec<u8> {
    // The compressor is made with the first portion, once there is known to be room for it.
    let mut gzip = None;
    let mut separator = b'[';
    move |answers| {
        if coding == Coding::Gzip && separator == b'[' {
            gzip = Some(Compressor::after(Vec::new()));
        }
        if answers.is_empty() {
            let end: &[u8] = if separator == b'[' { b"[]" } else { b"]" };
            return gzip.take().map_or_else(|| end.to_vec(), |gzip| gzip.last(end));
        }
        let mut text = Vec::new();
        for answer in answers {
            text.push(std::mem::replace(&mut separator, b','));
            answer.write_json(&mut text);
        }
        gzip.as_mut().map(|gzip| gzip.more(&text)).unwrap_or(text)
    }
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
    let (mut body, detail) = (br#"{"error":"#.to_vec(), error.detail());
    detail.write_json(&mut body);
    body.push(b'}');
    let mut response = reply::whole(JSON, body);
    *response.status_mut() = StatusCode::from_u16(error.status().http).expect("the status has three digits");
    let status = response.status();
    let headers = response.headers_mut();
    if let Some(wait) = detail.retry_after_ms {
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

fn offers_gzip(accept_encoding: &HeaderValue) -> bool {
    accept_encoding.to_str().unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// Which answers are compressed for a caller.
#[derive(Clone, Copy)]
struct Compression {
    is_accepted: bool,
    min_bytes: usize,
}

impl Compression {
    fn coding_for(self, size: usize) -> Coding {
        match (size >= self.min_bytes, self.is_accepted) {
            (false, _) => Coding::Small,
            (true, false) => Coding::Identity,
            (true, true) => Coding::Gzip,
        }
    }

    fn apply(self, body: Vec<u8>) -> (Vec<u8>, Coding) {
        match self.coding_for(body.len()) {
            Coding::Gzip => (Compressor::after(Vec::new()).last(&body), Coding::Gzip),
            coding => (body, coding),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Coding {
    /// Too small ever to be compressed.
    Small,
    /// Not compressed for this caller.
    Identity,
    Gzip,
}

impl Coding {
    fn declare(self, headers: &mut HeaderMap) {
        if self != Self::Small {
            headers.insert(header::VARY, ACCEPT_ENCODING.into());
        }
        if self == Self::Gzip {
            headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
    }
}
