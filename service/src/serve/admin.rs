//! The second port: `/metrics`, and the probes in plain HTTP even where the main port needs TLS.

use std::convert::Infallible;

use http::{Request, StatusCode};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{net::TcpListener, sync::Semaphore};

use crate::{
    app::App,
    path::{Probe, answer_probe},
    wire::reply::{self, Response},
};

pub async fn serve(app: &'static App, listener: TcpListener) {
    static CONNECTIONS: Semaphore = Semaphore::const_new(256);
    loop {
        let room = CONNECTIONS.acquire().await;
        let (stream, _) = super::accept(&listener).await;
        let service = service_fn(move |request| async move { Ok::<_, Infallible>(answer(app, &request)) });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(app.settings.header_timeout)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move { (connection.await, room).0.ok() });
    }
}

fn answer(app: &App, request: &Request<Incoming>) -> Response {
    let plain = |status, text: String| {
        let mut response = reply::whole("text/plain", text);
        *response.status_mut() = status;
        response
    };
    match (request.uri().path(), &app.telemetry.metrics) {
        ("/metrics", Some(metrics)) => match metrics.scrape() {
            Ok(text) => reply::whole(prometheus::TEXT_FORMAT, text),
            Err(problem) => plain(StatusCode::INTERNAL_SERVER_ERROR, problem.to_string()),
        },
        (path, _) if let Some((_, probe)) = Probe::find(path) => answer_probe(app, probe),
        _ => plain(StatusCode::NOT_FOUND, "This port serves /metrics, /healthz and /readyz.\n".into()),
    }
}
