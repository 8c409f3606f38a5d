//! The second port: `/metrics`, and the probes in plain HTTP even where the main port needs TLS.

use std::{convert::Infallible, sync::Arc, time::Duration};

use http::{HeaderValue, Request, StatusCode};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{net::TcpListener, sync::Semaphore};

use super::listener::accept;
use crate::{
    endpoint::Probe,
    health::Health,
    stack::answer_probe,
    telemetry::Metrics,
    wire::reply::{self, Response},
};

pub async fn serve(
    listener: TcpListener,
    max_connections: usize,
    header_timeout: Duration,
    health: &'static Health,
    metrics: Option<&'static Metrics>,
) {
    let connections = Arc::new(Semaphore::new(max_connections));
    loop {
        let room = connections.clone().acquire_owned().await;
        let (stream, _) = accept(&listener).await;
        let service = service_fn(move |request| async move { Ok::<_, Infallible>(answer(&request, health, metrics)) });
        let connection = http1::Builder::new()
            .max_buf_size(16 << 10)
            .timer(TokioTimer::new())
            .header_read_timeout(header_timeout)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move { (connection.await, room).0.ok() });
    }
}

fn answer(request: &Request<Incoming>, health: &Health, metrics: Option<&Metrics>) -> Response {
    let plain = |status, text: String| {
        let mut response = reply::whole(HeaderValue::from_static("text/plain"), text);
        *response.status_mut() = status;
        response
    };
    match (request.uri().path(), metrics) {
        ("/metrics", Some(metrics)) => match metrics.scrape() {
            Ok(text) => reply::whole(HeaderValue::from_static(prometheus::TEXT_FORMAT), text),
            Err(problem) => plain(StatusCode::INTERNAL_SERVER_ERROR, problem.to_string()),
        },
        (path, _) if let Some((_, probe)) = Probe::find(path) => answer_probe(probe, health),
        _ => plain(StatusCode::NOT_FOUND, "This port serves /metrics, /healthz and /readyz.\n".into()),
    }
}
