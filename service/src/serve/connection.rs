//! One connection from its handshake to its close.

use std::{
    cell::RefCell, future::poll_fn, net::SocketAddr, panic::AssertUnwindSafe, pin::pin, rc::Rc, sync::Arc, task::Poll,
};

use futures_util::{FutureExt, TryFutureExt};
use http::Request;
use http_body_util::BodyExt;
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{rt::TokioIo, server::conn::auto};
use tokio::{
    net::TcpStream,
    sync::{oneshot, watch},
    time::timeout,
};
use tokio_rustls::TlsAcceptor;

use super::{
    activity::Activity,
    socket::{Socket, Stream},
    watchdog::{SURPLUS_LIFE, watch_over},
};
use crate::{
    capacity::Hold,
    settings::Settings,
    stack::{Inbound, Peer, Stack},
};

/// A connection on its way to a worker.
pub struct Accepted {
    pub stream: std::net::TcpStream,
    pub address: SocketAddr,
    /// Whether it came past the cap on connections.
    pub is_surplus: bool,
    /// Turns true at shutdown. The drain is over when every copy has been dropped.
    pub draining: watch::Receiver<bool>,
    /// Its place among the server's connections, and among its worker's.
    pub counted: (Hold, Arc<()>),
}

/// Runs an HTTP/2 call on the connection's own thread. Most have arrived whole and finish at once, so only one that
/// has to wait is given a task.
#[derive(Clone)]
struct SameThread;

impl<F: Future<Output = ()> + 'static> hyper::rt::Executor<F> for SameThread {
    fn execute(&self, call: F) {
        let mut call = Box::pin(AssertUnwindSafe(call).catch_unwind());
        if call.as_mut().now_or_never().is_none() {
            tokio::task::spawn_local(call);
        }
    }
}

/// What a worker's connections share.
pub struct Server<S> {
    settings: &'static Settings,
    tls: Option<TlsAcceptor>,
    stack: RefCell<S>,
    http: auto::Builder<SameThread>,
}

impl<S: Stack> Server<S> {
    pub fn new(settings: &'static Settings, stack: S, tls: Option<TlsAcceptor>) -> Self {
        let mut http = auto::Builder::new(SameThread);
        // This also caps a request's line and headers. hyper takes a URL of up to 64 KiB.
        http.http1().max_buf_size(128 << 10);
        http.http2()
            .max_concurrent_streams(settings.max_streams.get())
            // A caller may abandon all its calls at once. More resets than that are a flood.
            .max_pending_accept_reset_streams(settings.max_streams.get() as usize)
            // A stream whose answers are not being read fills its own window. It must not fill the connection's.
            .initial_stream_window_size(256 << 10)
            .initial_connection_window_size(2 << 20)
            .max_header_list_size(128 << 10)
            .max_send_buf_size(64 << 10);
        Self { settings, tls, stack: stack.into(), http }
    }

    pub async fn serve(self: Rc<Self>, accepted: Accepted) {
        let Accepted { stream, address, is_surplus, draining, counted: _counted } = accepted;
        let (peer, activity) = (Arc::new(Peer { address, is_surplus }), Rc::new(Activity::new(is_surplus)));
        let Some(stream) = Box::pin(self.secure(stream, is_surplus)).await else { return };
        let mut socket = Socket::new(stream, activity.clone());

        let service = service_fn(|request: Request<Incoming>| {
            activity.call_started(request.version());
            let (activity, request) = (activity.clone(), request.map(|body| Inbound { body, peer: peer.clone() }));
            let answer = self.stack.borrow_mut().call(request).map_ok(move |mut response| {
                activity.call_answered(response.headers_mut());
                response.map(|reply| reply.inspect_frame(move |_| activity.call_moved_on()))
            });
            // hyper moves a call's future several times, and a box is quicker to move.
            Box::pin(answer)
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(socket.clone()), service));

        // The watchdog has a task of its own, so that serving a call polls no timer.
        let (close, mut should_close) = oneshot::channel();
        let watchdog = watch_over(self.settings, activity.clone(), is_surplus, draining.clone(), close);
        let mut watchdog = tokio::task::spawn_local(watchdog);
        let mut closing = false;
        let ended_in_order = poll_fn(|cx| {
            if !closing && should_close.poll_unpin(cx).is_ready() {
                closing = true;
                connection.as_mut().graceful_shutdown();
            }
            if connection.as_mut().poll(cx).is_ready() {
                return Poll::Ready(true);
            }
            let is_broken = matches!(socket.poll_send(cx), Poll::Ready(Err(_)));
            if is_broken || closing && watchdog.poll_unpin(cx).is_ready() { Poll::Ready(false) } else { Poll::Pending }
        })
        .await;
        watchdog.abort();
        if ended_in_order {
            Box::pin(timeout(self.settings.body_timeout, socket.linger())).await.ok();
        }
    }

    async fn secure(&self, stream: std::net::TcpStream, is_surplus: bool) -> Option<Box<dyn Stream>> {
        let stream = TcpStream::from_std(stream).ok()?;
        let Some(tls) = &self.tls else { return Some(Box::new(stream)) };
        let allowed = if is_surplus { SURPLUS_LIFE } else { self.settings.header_timeout };
        let handshake = timeout(allowed, tls.accept(stream)).await.ok()?;
        Some(Box::new(handshake.inspect_err(|problem| tracing::debug!(%problem, "a TLS handshake failed")).ok()?))
    }
}
