//! The health check.

use std::error::Error;

use http::{Request, Uri, header::HOST};
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::{net::TcpStream, time::timeout};

use crate::{
    connection::Connection,
    output::{Done, Exit, Failure, Output},
};

/// Every failure is exit code 1: Docker reserves 2, and knows no others.
pub async fn check(connection: &Connection, out: Output, probe: Option<String>) -> Done {
    match is_ready(connection, probe.filter(|address| !address.is_empty())).await {
        Ok(ready) => {
            out.answer(&json!({"ready": ready}), &[], [if ready { "ready" } else { "not ready" }])?;
            Ok(ready.into())
        }
        Err(failure) => {
            out.report(&failure);
            Ok(Exit::No)
        }
    }
}

async fn is_ready(connection: &Connection, probe: Option<String>) -> Result<bool, Failure> {
    let Some(address) = probe else { return Ok(connection.client()?.is_ready().await?) };
    let answer = timeout(connection.timeout, ask_readyz(&address)).await;
    let answer = answer.map_err(|_| arbiter_client::Error::TimedOut(connection.timeout))?;
    Ok(answer.map_err(|problem| arbiter_client::Error::Unreachable { address, problem: problem.to_string() })?)
}

async fn ask_readyz(address: &str) -> Result<bool, Box<dyn Error>> {
    let uri: Uri = address.parse()?;
    let host = uri.authority().filter(|_| uri.scheme_str().is_none_or(|scheme| scheme == "http"));
    let host = host.ok_or("expected a plain HTTP address, such as 127.0.0.1:9464")?.as_str();
    let (mut sender, connection) = http1::handshake(TokioIo::new(TcpStream::connect(host).await?)).await?;
    tokio::spawn(connection);
    let request = Request::get("/readyz").header(HOST, host).body(String::new())?;
    Ok(sender.send_request(request).await?.status().is_success())
}
