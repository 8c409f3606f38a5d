//! Makes any call on any wire, with JSON in and JSON out, so that one table of scenarios runs through them all.

use std::sync::LazyLock;

use arbiter_proto::{FILE_DESCRIPTOR_SET, ROUTES, Route, v1::ErrorDetail};
use bytes::{Buf, BufMut, Bytes, BytesMut};
use http::HeaderMap;
use http_body_util::{BodyExt, Full};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor, SerializeOptions};
use serde_json::{Value, json};
use tonic::{Code, Status, codegen::Service};

use crate::Server;

static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(FILE_DESCRIPTOR_SET).expect("it decodes"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    Post,
    Get,
    Grpc,
    GrpcWeb,
}

impl Server {
    /// Makes the call at `/v1/{call}` on `wire`. A refusal comes back as `{"error": …}`, a stream as an array.
    pub fn call(&self, wire: Wire, call: &str, request: &Value) -> Value {
        let (route, method) = find(call);
        let url = self.url(route.rest_path);
        let rest = match wire {
            Wire::Post => self.http.post(url).body(request.to_string()),
            Wire::Get => self.http.get(reqwest::Url::parse_with_params(&url, query(request)).expect("it is a URL")),
            Wire::Grpc | Wire::GrpcWeb => return self.call_grpc(wire, route, &method, request),
        };
        let response = rest.headers(self.headers.clone()).send().expect("the server answers");
        let (status, body) = (response.status(), response.text().expect("the body is whole"));
        if let Some((field, _)) = route.response_body.filter(|_| status.is_success()) {
            return json!({field: body});
        }
        let answer: Value = serde_json::from_str(&body).unwrap_or_else(|_| panic!("not JSON: {body}"));
        assert_eq!(answer["error"]["code"].as_u64().unwrap_or(200), u64::from(status.as_u16()), "{answer}");
        answer
    }

    pub fn post(&self, call: &str, request: Value) -> Value {
        self.call(Wire::Post, call, &request)
    }

    /// Makes the call on every wire that serves it, and checks that all give the same answer.
    #[track_caller]
    pub fn call_everywhere(&self, call: &str, request: &Value) -> Value {
        let route = find(call).0;
        let expected = self.call(Wire::Grpc, call, request);
        for (wire, is_served) in [(Wire::Post, route.post), (Wire::Get, route.get), (Wire::GrpcWeb, true)] {
            if is_served {
                assert_eq!(self.call(wire, call, request), expected, "{wire:?} differs from gRPC on {request}");
            }
        }
        expected
    }

    fn call_grpc(&self, wire: Wire, route: &Route, method: &MethodDescriptor, request: &Value) -> Value {
        let message = DynamicMessage::deserialize(method.input(), request).expect("the request is canonical JSON");
        let (mut frames, status) = self.send_grpc(wire, route.grpc_path, &message.encode_to_vec());
        if status.code() != Code::Ok {
            return json!({"error": error_detail(&status)});
        }
        let options = SerializeOptions::new().skip_default_fields(false);
        let mut answers = frames.drain(..).map(|frame| {
            let answer = DynamicMessage::decode(method.output(), frame).expect("the answer decodes");
            answer.serialize_with_options(serde_json::value::Serializer, &options).expect("it has a JSON form")
        });
        if method.is_server_streaming() { answers.collect() } else { answers.next().expect("there is an answer") }
    }

    /// Sends any bytes as one message, and returns the answer's messages and its status.
    pub fn send_grpc(&self, wire: Wire, path: &str, message: &[u8]) -> (Vec<Bytes>, Status) {
        let mut body = BytesMut::new();
        body.put_u8(0);
        body.put_u32(message.len() as u32);
        body.put_slice(message);
        let (mut headers, mut data) = if wire == Wire::GrpcWeb {
            let request = self.http.post(self.url(path)).header("content-type", "application/grpc-web+proto");
            let response =
                request.headers(self.headers.clone()).body(body.freeze()).send().expect("the server answers");
            (response.headers().clone(), response.bytes().expect("the body is whole"))
        } else {
            self.block_on(self.send_http2(path, body.freeze()))
        };
        let mut messages = Vec::new();
        while data.has_remaining() {
            let (flags, length) = (data.get_u8(), data.get_u32());
            let frame = data.split_to(length as usize);
            if flags & 0x80 == 0 {
                messages.push(frame);
                continue;
            }
            for (name, value) in String::from_utf8_lossy(&frame).lines().filter_map(|line| line.split_once(':')) {
                headers
                    .insert(name.parse::<http::HeaderName>().expect("a name"), value.trim().parse().expect("a value"));
            }
        }
        (messages, Status::from_header_map(&headers).expect("there is a status"))
    }

    async fn send_http2(&self, path: &str, body: Bytes) -> (HeaderMap, Bytes) {
        let request = http::Request::post(path).header("content-type", "application/grpc").header("te", "trailers");
        let mut request = request.body(tonic::body::Body::new(Full::new(body))).expect("the request is sound");
        request.headers_mut().extend(self.headers.clone());
        let mut channel = self.channel.clone();
        std::future::poll_fn(|cx| channel.poll_ready(cx)).await.expect("the channel is ready");
        let (mut head, body) = channel.call(request).await.expect("the server answers").into_parts();
        if head.headers.contains_key("grpc-status") {
            return (head.headers, Bytes::new());
        }
        let body = body.collect().await.expect("the body is whole");
        head.headers.extend(body.trailers().cloned().unwrap_or_default());
        (head.headers, body.to_bytes())
    }
}

/// The `ErrorDetail` of a failed gRPC call, checked against the status and its `ErrorInfo`.
pub fn error_detail(status: &Status) -> ErrorDetail {
    let details = tonic_types::Status::decode(status.details()).expect("the details decode").details;
    let find = |name: &str| {
        let found = details.iter().find(|any| any.type_url.ends_with(name));
        &found.unwrap_or_else(|| panic!("{status} has no {name}")).value[..]
    };
    let detail = ErrorDetail::decode(find("/arbiter.v1.ErrorDetail")).expect("it decodes");
    let info = tonic_types::pb::ErrorInfo::decode(find("/google.rpc.ErrorInfo")).expect("it decodes");
    assert_eq!((&info.reason, status.message()), (&detail.reason, detail.message.as_str()));
    assert_eq!(heck::AsShoutySnakeCase(format!("{:?}", status.code())).to_string(), detail.status);
    detail
}

fn find(call: &str) -> (&'static Route, MethodDescriptor) {
    let route = ROUTES.iter().find(|route| route.rest_path.strip_prefix("/v1/") == Some(call));
    let route = route.unwrap_or_else(|| panic!("no call is named {call}"));
    let service = POOL.get_service_by_name("arbiter.v1.RulesService").expect("the service is defined");
    let method = service.methods().find(|method| route.grpc_path.ends_with(&format!("/{}", method.name())));
    (route, method.expect("each route is a method"))
}

fn query(request: &Value) -> Vec<(&String, String)> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let members = request.as_object().expect("the request is an object").iter();
    members
        .flat_map(|(name, value)| {
            value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice)
                .iter()
                .map(move |item| (name, text(item)))
        })
        .collect()
}
