//! gRPC health and reflection, which are tonic's own services.

use std::{convert::Infallible, sync::OnceLock};

use arbiter_api::Error;
use bytes::Bytes;
use futures_util::{TryStreamExt, stream};
use http::request::Parts;
use http_body_util::StreamBody;
use hyper::body::Frame;
use tonic::body::Body;
use tonic_health::pb::health_server::HealthServer;
use tower::{ServiceExt, util::BoxCloneSyncService};

use super::{
    message::{ENCODING, Encoding, Messages},
    status,
};
use crate::{
    caller::Caller,
    endpoint::Standard,
    health::Health,
    wire::{
        body::{BodyReader, RequestBody},
        options::Options,
        reply::{Reply, Response},
    },
};

const MAX_BYTES: usize = 4096;

type Boxed = BoxCloneSyncService<http::Request<Body>, http::Response<Body>, Infallible>;

pub struct StandardServices {
    health: &'static Health,
    /// Each is built when it is first asked for, as most servers never are for reflection.
    built: [OnceLock<Boxed>; 3],
}

impl StandardServices {
    pub fn new(health: &'static Health) -> Self {
        Self { health, built: Default::default() }
    }

    /// Answers a call, whose messages are held to the same limits of time as any other's.
    pub async fn call(
        &self,
        which: Standard,
        mut head: Parts,
        mut body: RequestBody,
        caller: &Caller,
        options: &'static Options,
    ) -> Result<Response, Error> {
        let encoding = Encoding::of(&head.headers)?;
        head.headers.remove(ENCODING);
        let mut messages =
            Messages { body: BodyReader::new(&mut body, caller.clone(), options), encoding, max_bytes: MAX_BYTES };
        let body = if which == Standard::Health {
            Body::new(http_body_util::Full::new(Bytes::from(messages.only().await?.reframed()?)))
        } else {
            let frames = stream::try_unfold(messages, async |mut messages| match messages.next().await? {
                Some(message) => Ok(Some((Frame::data(Bytes::from(message.reframed()?)), messages))),
                None => Ok(None),
            });
            Body::new(StreamBody::new(frames.map_err(|error| status::of(&error))))
        };
        let service = self.built[which as usize].get_or_init(|| self.build(which)).clone();
        let Ok(response) = service.oneshot(http::Request::from_parts(head, body)).await;
        Ok(response.map(Reply::from_tonic))
    }

    fn build(&self, which: Standard) -> Boxed {
        const SOUND: &str = "the descriptors are generated";
        let reflection = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(arbiter_proto::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET);
        match which {
            Standard::Health => Boxed::new(HealthServer::new(self.health.grpc_service())),
            Standard::Reflection => Boxed::new(reflection.build_v1().expect(SOUND)),
            Standard::ReflectionAlpha => Boxed::new(reflection.build_v1alpha().expect(SOUND)),
        }
    }
}
