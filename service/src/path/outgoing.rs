//! An answer on its way out. A streamed one stays observed and in flight until its last frame.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};
use tonic::Status;

use crate::{
    app::App,
    load::{Gauge, Hold},
    serve::Link,
    telemetry::Observation,
    wire::{
        grpc,
        reply::{self, Reply, Response},
    },
};

/// The default is the empty body of a CORS preflight.
#[derive(Default)]
pub struct Outgoing {
    reply: Reply,
    buffered: Option<&'static Gauge>,
    stream: Option<Box<OpenStream>>,
}

struct OpenStream {
    link: Rc<Link>,
    observation: Observation,
    _in_flight: Option<Hold>,
}

impl Outgoing {
    pub fn wrap(
        response: Response,
        app: &'static App,
        link: Rc<Link>,
        mut observation: Observation,
        in_flight: Option<Hold>,
    ) -> http::Response<Self> {
        let stream = if observation.is_streamed() && !response.body().is_end_stream() {
            Some(Box::new(OpenStream { link, observation, _in_flight: in_flight }))
        } else {
            observation.answered();
            None
        };
        response.map(|reply| Self { reply, buffered: Some(&app.load.buffered), stream })
    }
}

impl Body for Outgoing {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let frame = ready!(Pin::new(&mut self.reply).poll_frame(cx));
        let is_last = self.stream.is_some() && self.reply.is_end_stream();
        if let Some(stream) = &mut self.stream {
            stream.link.call_moved_on();
            match frame.as_ref().map(|frame| frame.as_ref().map(Frame::trailers_ref)) {
                // gRPC-Web's trailers are one more frame of data, after which hyper asks for nothing.
                Some(Ok(None)) if is_last => stream.observation.answered(),
                Some(Ok(None)) => {}
                Some(Err(_)) => stream.observation.refused(&crate::error::panicked()),
                Some(Ok(Some(trailers))) if let Some(error) = grpc::error_in(trailers) => {
                    stream.observation.refused(&error)
                }
                Some(Ok(Some(_))) | None => stream.observation.answered(),
            }
        }
        let count = |data| match self.buffered {
            Some(buffered) => reply::counted(data, buffered),
            None => data,
        };
        Poll::Ready(frame.map(|frame| frame.map(|frame| frame.map_data(count))))
    }

    fn is_end_stream(&self) -> bool {
        self.reply.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.reply.size_hint()
    }
}
