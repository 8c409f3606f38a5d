//! One connection from its handshake to its close. It and all its calls are one task, so that its memory can be
//! measured and its turn can end.

use std::{
    cell::RefCell,
    future::poll_fn,
    panic::AssertUnwindSafe,
    pin::pin,
    rc::{Rc, Weak},
    sync::Arc,
    task::{Context, Poll},
    time::Instant,
};

use futures_util::{FutureExt, StreamExt, TryFutureExt, future::LocalBoxFuture, stream::FuturesUnordered};
use http::Request;
use http_body_util::BodyExt;
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{rt::TokioIo, server::conn::auto};
use tokio::{
    net::TcpStream,
    sync::{oneshot, watch},
    task::JoinSet,
    time::timeout,
};

use super::{
    activity::Activity,
    socket::{Socket, Stream},
    watchdog::{SURPLUS_LIFE, watch_over},
};
use crate::{
    access::tls::Tls, caller::Peer, capacity::SlowLane, settings::Settings, stack::Stack, wire::body::Inbound,
};

/// The calls of an HTTP/2 connection that are waiting for something. Most have arrived whole, and finish at once.
#[derive(Default)]
struct WaitingCalls(Rc<CallSet>);

type CallSet = RefCell<FuturesUnordered<LocalBoxFuture<'static, std::thread::Result<()>>>>;

/// Starts the calls of an HTTP/2 connection. hyper keeps a copy of it in every call, so a strong reference would make a
/// cycle, and the calls of a connection that is cut would never be freed.
#[derive(Clone)]
struct CallStarter(Weak<CallSet>);

impl<F: Future<Output = ()> + 'static> hyper::rt::Executor<F> for CallStarter {
    fn execute(&self, call: F) {
        let mut call = Box::pin(AssertUnwindSafe(call).catch_unwind());
        if call.as_mut().now_or_never().is_none()
            && let Some(calls) = self.0.upgrade()
        {
            calls.borrow().push(call);
        }
    }
}

impl WaitingCalls {
    #[inline(always)]
    fn poll(&self, cx: &mut Context<'_>) {
        let mut calls = self.0.borrow_mut();
        while !calls.is_empty() && calls.poll_next_unpin(cx).is_ready() {}
    }
}

/// Why a connection has stopped being polled.
enum Pause {
    TurnIsOver,
    EndedInOrder,
    Cut,
}

/// What a worker's connections share.
pub struct Server<S> {
    settings: &'static Settings,
    tls: Option<Arc<Tls>>,
    stack: RefCell<S>,
    slow_lane: SlowLane,
}

impl<S: Stack> Server<S> {
    pub fn new(settings: &'static Settings, stack: S, tls: Option<Arc<Tls>>) -> Self {
        Self { settings, tls, stack: stack.into(), slow_lane: SlowLane::new() }
    }

    /// `draining` turns true at shutdown.
    pub async fn serve(&self, stream: std::net::TcpStream, peer: &Arc<Peer>, draining: watch::Receiver<bool>) {
        let Some(stream) = Box::pin(self.secure(stream, peer.is_surplus)).await else { return };
        let activity = Rc::new(Activity::new(peer.is_surplus));
        let socket = Socket::new(stream, activity.clone(), peer.clone());

        let service = service_fn(|request: Request<Incoming>| {
            activity.call_started(request.version());
            // Even a call that is refused at once takes some of the turn.
            peer.turn.spend(1, 0);
            let (activity, request) = (activity.clone(), request.map(|body| Inbound::new(body, peer.clone())));
            self.stack.borrow_mut().call(request).map_ok(move |mut response| {
                activity.call_answered(response.headers_mut());
                response.map(|reply| reply.inspect_frame(move |_| activity.call_moved_on()))
            })
        });
        let calls = WaitingCalls::default();
        let http = self.http(CallStarter(Rc::downgrade(&calls.0)));
        let mut connection = pin!(http.serve_connection(TokioIo::new(socket.clone()), service));

        // The watchdog has a task of its own, so that serving a call polls no timer. It ends when the set is dropped.
        let ((close, mut should_close), mut watchdog) = (oneshot::channel(), JoinSet::new());
        watchdog.spawn_local(watch_over(self.settings, activity.clone(), peer.is_surplus, draining, close));
        let mut closing = false;
        let mut poll = |cx: &mut Context<'_>| {
            if !closing && should_close.poll_unpin(cx).is_ready() {
                closing = true;
                connection.as_mut().graceful_shutdown();
            }
            // Calls come first, so that what they write is sent in this same pass. New ones must be polled again.
            calls.poll(cx);
            if connection.as_mut().poll(cx).is_ready() {
                return Poll::Ready(Pause::EndedInOrder);
            }
            calls.poll(cx);
            if matches!(socket.poll_send(cx), Poll::Ready(Err(_))) || closing && watchdog.poll_join_next(cx).is_ready()
            {
                return Poll::Ready(Pause::Cut);
            }
            if peer.turn.is_over() { Poll::Ready(Pause::TurnIsOver) } else { Poll::Pending }
        };
        let mut turn_begun = Instant::now();
        loop {
            match poll_fn(&mut poll).await {
                Pause::TurnIsOver => turn_begun = Box::pin(self.slow_lane.next_turn(&peer.turn, turn_begun)).await,
                Pause::EndedInOrder => break,
                Pause::Cut => return,
            }
        }
        calls.0.borrow_mut().clear();
        Box::pin(timeout(self.settings.body_timeout, socket.linger())).await.ok();
    }

    fn http(&self, calls: CallStarter) -> auto::Builder<CallStarter> {
        let (mut http, max_streams) = (auto::Builder::new(calls), self.settings.max_streams.get());
        // This also caps a request's line and headers. hyper takes a URL of up to 64 KiB.
        http.http1().max_buf_size(128 << 10);
        http.http2()
            .max_concurrent_streams(max_streams)
            // A caller may abandon all its calls at once. More resets than that are a flood.
            .max_pending_accept_reset_streams(max_streams as usize)
            // A stream whose answers are not being read fills its own window. It must not fill the connection's.
            .initial_stream_window_size(256 << 10)
            .initial_connection_window_size(2 << 20)
            .max_header_list_size(128 << 10)
            .max_send_buf_size(64 << 10);
        http
    }

    async fn secure(&self, stream: std::net::TcpStream, is_surplus: bool) -> Option<Box<dyn Stream>> {
        let stream = TcpStream::from_std(stream).ok()?;
        let Some(tls) = &self.tls else { return Some(Box::new(stream)) };
        let allowed = if is_surplus { SURPLUS_LIFE } else { self.settings.header_timeout };
        let handshake = timeout(allowed, tls.acceptor().accept(stream)).await.ok()?;
        Some(Box::new(handshake.inspect_err(|problem| tracing::debug!(%problem, "a TLS handshake failed")).ok()?))
    }
}
