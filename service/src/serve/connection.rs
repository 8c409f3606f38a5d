//! One connection from its handshake to its close, with the watchdog that ends it.

use std::{
    convert::Infallible, future::poll_fn, panic::AssertUnwindSafe, pin::pin, rc::Rc, task::Poll, time::Duration,
};

use futures_util::FutureExt;
use http::Request;
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{rt::TokioIo, server::conn::auto};
use tokio::{
    net::TcpStream,
    sync::{oneshot, watch},
    time::{Instant, sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tower::{Layer, ServiceExt};
use tower_http::cors::CorsLayer;

use super::{
    link::{Link, Phase},
    socket::{Socket, Stream},
    worker::Accepted,
};
use crate::{access::cors, app::App, path, settings::Settings};

/// How long a connection past the cap may stay.
const SURPLUS_LIFE: Duration = Duration::from_secs(1);

/// How long a connection that is to close stays open for a request that may be on its way.
const LAST_CALL: Duration = Duration::from_millis(250);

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
pub struct Server {
    app: &'static App,
    tls: Option<TlsAcceptor>,
    cors: Option<CorsLayer>,
    http: auto::Builder<SameThread>,
}

impl Server {
    pub fn new(app: &'static App, tls: Option<TlsAcceptor>) -> Self {
        let mut http = auto::Builder::new(SameThread);
        // This also caps a request's line and headers. hyper takes a URL of up to 64 KiB.
        http.http1().max_buf_size(128 << 10);
        http.http2()
            .max_concurrent_streams(app.settings.max_streams.get())
            // A caller may abandon all its calls at once. More resets than that are a flood.
            .max_pending_accept_reset_streams(app.settings.max_streams.get() as usize)
            // A stream whose answers are not being read fills its own window. It must not fill the connection's.
            .initial_stream_window_size(256 << 10)
            .initial_connection_window_size(2 << 20)
            .max_header_list_size(128 << 10)
            .max_send_buf_size(64 << 10);
        Self { app, tls, cors: cors::layer(&app.settings), http }
    }

    pub async fn serve(self: Rc<Self>, accepted: Accepted) {
        let Accepted { stream, peer, is_surplus, draining, counted: _counted } = accepted;
        let (app, link) = (self.app, Rc::new(Link::new(peer, is_surplus)));
        let Some(stream) = Box::pin(self.secure(stream, is_surplus)).await else { return };
        let mut socket = Socket::new(stream, link.clone());

        let service = service_fn(|request: Request<Incoming>| {
            let link = link.clone();
            // hyper moves a call's future several times, and a box is quicker to move.
            let answer = move |request| path::handle(app, link.clone(), request).map(Ok::<_, Infallible>).boxed_local();
            match &self.cors {
                None => answer(request),
                Some(cors) => cors.layer(tower::service_fn(answer)).oneshot(request).boxed_local(),
            }
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(socket.clone()), service));

        // The watchdog has a task of its own, so that serving a call polls no timer.
        let (close, mut should_close) = oneshot::channel();
        let mut watchdog = tokio::task::spawn_local(watch_over(&app.settings, link.clone(), draining.clone(), close));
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
            Box::pin(timeout(app.settings.body_timeout, socket.linger())).await.ok();
        }
    }

    async fn secure(&self, stream: std::net::TcpStream, is_surplus: bool) -> Option<Box<dyn Stream>> {
        let stream = TcpStream::from_std(stream).ok()?;
        let Some(tls) = &self.tls else { return Some(Box::new(stream)) };
        let allowed = if is_surplus { SURPLUS_LIFE } else { self.app.settings.header_timeout };
        let handshake = timeout(allowed, tls.accept(stream)).await.ok()?;
        Some(Box::new(handshake.inspect_err(|problem| tracing::debug!(%problem, "a TLS handshake failed")).ok()?))
    }
}

/// Sends `close` when the connection should finish its calls and go, and returns when it must be cut.
async fn watch_over(
    settings: &Settings,
    link: Rc<Link>,
    mut draining: watch::Receiver<bool>,
    close: oneshot::Sender<()>,
) {
    let life =
        if link.is_surplus { SURPLUS_LIFE } else { settings.max_connection_age.mul_f64(0.9 + fastrand::f64() / 5.0) };
    let is_stalled = tokio::select! {
        () = stalled(settings, &link) => true,
        () = sleep(life) => false,
        _ = draining.wait_for(|draining| *draining) => false,
    };
    if is_stalled && link.phase() == Phase::AwaitingHead {
        return;
    }
    // HTTP/1 has no GOAWAY, and a close may cross a request. A busy caller is told in its next answer instead.
    link.is_closing.set(true);
    if link.phase() != Phase::Multiplexed {
        sleep(LAST_CALL).await;
    }
    close.send(()).ok();
    if is_stalled || link.is_surplus {
        sleep(SURPLUS_LIFE).await;
    } else {
        stalled(settings, &link).await;
    }
}

/// Returns once the connection has shown no sign of life for as long as its phase allows.
async fn stalled(settings: &Settings, link: &Link) {
    let tick = settings.header_timeout.min(settings.idle_timeout) / 4;
    let state = || (link.progress(), link.phase());
    let (mut seen, mut since) = (state(), Instant::now());
    loop {
        sleep(tick).await;
        if state() != seen {
            (seen, since) = (state(), Instant::now());
        }
        if since.elapsed()
            >= if seen.1 == Phase::AwaitingHead { settings.header_timeout } else { settings.idle_timeout }
        {
            return;
        }
    }
}
