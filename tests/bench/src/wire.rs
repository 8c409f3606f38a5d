//! Any call of the contract on any wire: JSON to bytes on the way out, and bytes to JSON on the way back.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use arbiter_proto::{FILE_DESCRIPTOR_SET, ROUTES, Route};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use bytes::Bytes;
use prost::Message;
use prost_reflect::{
    DescriptorPool, DynamicMessage, MessageDescriptor, MethodDescriptor, SerializeOptions, prost_types::Any,
};
use serde_json::{Value, json};

use crate::load::{Dialogue, Shape, Status, grpc_frame_length};

static CONTRACT: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(FILE_DESCRIPTOR_SET).expect("the descriptors are sound"));

#[derive(Clone, Copy, PartialEq)]
pub enum Wire {
    Grpc,
    /// REST by POST, over HTTP/1.1.
    Rest,
    /// REST by GET.
    Get,
    /// Over HTTP/1.1.
    GrpcWeb,
}

impl Wire {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grpc => "gRPC",
            Self::Rest => "REST",
            Self::Get => "GET",
            Self::GrpcWeb => "gRPC-Web",
        }
    }

    /// `in_flight` calls on four HTTP/2 connections, or one on each of up to 32 HTTP/1.1 connections.
    pub fn shape(self, in_flight: usize) -> Shape {
        match self {
            Self::Grpc => Shape { connections: 4, depth: in_flight / 4 },
            _ => Shape { connections: in_flight.min(32), depth: 1 },
        }
    }
}

/// `google.rpc.Status`.
#[derive(Message)]
struct RichStatus {
    #[prost(message, repeated, tag = 3)]
    details: Vec<Any>,
}

pub struct Codec {
    wire: Wire,
    method: MethodDescriptor,
    route: &'static Route,
    api_key: Option<&'static str>,
}

impl Codec {
    pub fn new(wire: Wire, call: &str, api_key: Option<&'static str>) -> Result<Self> {
        let service = CONTRACT.get_service_by_name("arbiter.v1.RulesService").context("the service is missing")?;
        let method = service.methods().find(|method| method.name() == call);
        let method = method.with_context(|| format!("the contract has no call {call}"))?;
        Ok(Self { wire, route: &ROUTES[method.index()], method, api_key })
    }

    pub fn dialogue(&self, scheme: &str) -> Dialogue {
        let headers = [
            (":method", "POST"),
            (":scheme", scheme),
            (":path", self.route.grpc_path),
            (":authority", "localhost"),
            ("content-type", "application/grpc"),
            ("te", "trailers"),
        ];
        let headers = headers.into_iter().chain(self.api_key.map(|key| ("x-api-key", key)));
        let headers = headers.map(|(name, value)| (name, value.into())).collect();
        match self.wire {
            Wire::Grpc if self.method.is_client_streaming() => Dialogue::Stream(headers),
            Wire::Grpc => Dialogue::Unary(headers),
            _ => Dialogue::Http1,
        }
    }

    pub fn encode(&self, request: &Value) -> Result<Bytes> {
        let framed = || -> Result<Vec<u8>> {
            let message = DynamicMessage::deserialize(self.method.input(), request)?.encode_to_vec();
            Ok([&[0], &(message.len() as u32).to_be_bytes()[..], &message].concat())
        };
        let key = self.api_key.map(|key| format!("x-api-key: {key}\r\n")).unwrap_or_default();
        let head = |verb, target: &str| format!("{verb} {target} HTTP/1.1\r\nhost: localhost\r\n{key}");
        let post = |path, media_type, body: Vec<u8>| {
            let head =
                format!("{}content-type: {media_type}\r\ncontent-length: {}\r\n\r\n", head("POST", path), body.len());
            [head.into_bytes(), body].concat()
        };
        Ok(Bytes::from(match self.wire {
            Wire::Grpc => framed()?,
            Wire::GrpcWeb => post(self.route.grpc_path, "application/grpc-web+proto", framed()?),
            Wire::Rest if self.route.post => post(self.route.rest_path, "application/json", request.to_string().into()),
            Wire::Rest | Wire::Get => {
                (head("GET", &format!("{}?{}", self.route.rest_path, query(request))) + "\r\n").into_bytes()
            }
        }))
    }

    /// The answer as REST would give it: a streamed one as an array, and a failure as `{"error": …}`.
    pub fn decode(&self, status: &Status, mut body: &[u8]) -> Result<Value> {
        if matches!(self.wire, Wire::Rest | Wire::Get) {
            if let (200, Some((field, _))) = (status.http, self.route.response_body) {
                return Ok(json!({field: str::from_utf8(body)?}));
            }
            let answer: Value = serde_json::from_slice(body).with_context(|| format!("HTTP status {}", status.http))?;
            ensure!((status.http == 200) == answer["error"].is_null(), "HTTP status {} with {answer}", status.http);
            return Ok(answer);
        }
        let (mut messages, mut code) = (Vec::new(), status.grpc);
        while !body.is_empty() {
            let (frame, rest) = body.split_at(grpc_frame_length(body).context("a message is cut short")?);
            match frame[0] {
                0 => messages.push(to_json(self.method.output(), &frame[5..])?),
                0x80 => {
                    let mut trailers = str::from_utf8(&frame[5..])?.lines();
                    code = trailers.find_map(|line| line.strip_prefix("grpc-status:")?.trim().parse().ok());
                }
                flags => bail!("a message has the flags {flags}"),
            }
            body = rest;
        }
        match code.context("the answer has no grpc-status")? {
            0 if self.method.is_server_streaming() && !self.method.is_client_streaming() => Ok(messages.into()),
            0 if messages.len() == 1 => Ok(messages.remove(0)),
            0 => bail!("the answer has {} messages", messages.len()),
            code => {
                let details = RichStatus::decode(&BASE64_STANDARD_NO_PAD.decode(&status.grpc_details)?[..])?.details;
                let ours = CONTRACT.get_message_by_name("arbiter.v1.ErrorDetail").context("ErrorDetail is missing")?;
                let detail = details.iter().find(|detail| detail.type_url.ends_with(ours.full_name()));
                let detail =
                    detail.with_context(|| format!("status {code}: {}", status.grpc_message.escape_ascii()))?;
                Ok(json!({"error": to_json(ours, &detail.value)?}))
            }
        }
    }
}

fn to_json(kind: MessageDescriptor, bytes: &[u8]) -> Result<Value> {
    let options = SerializeOptions::new().skip_default_fields(false);
    Ok(DynamicMessage::decode(kind, bytes)?.serialize_with_options(serde_json::value::Serializer, &options)?)
}

fn query(request: &Value) -> String {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut query = form_urlencoded::Serializer::new(String::new());
    for (name, value) in request.as_object().into_iter().flatten() {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        query.extend_pairs(values.iter().map(|value| (name, text(value))));
    }
    query.finish()
}
