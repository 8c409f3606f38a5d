//! A bare HTTP/2 client, for what stock clients will not do: stop halfway, read nothing, or keep no timer.

use std::io::Write;

use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use h2::{
    RecvStream, SendStream,
    client::{ResponseFuture, SendRequest},
};
use http::HeaderMap;
use tonic::Status;

use crate::Server;

pub struct Http2 {
    client: SendRequest<Bytes>,
    address: String,
}

impl Http2 {
    pub async fn connect(server: &Server) -> Self {
        Self::with_window(server, 65_535).await
    }

    /// It takes no more than `window` bytes of each answer before they are read.
    pub async fn with_window(server: &Server, window: u32) -> Self {
        let socket = tokio::net::TcpStream::connect(&server.address).await.expect("the server listens");
        socket.set_nodelay(true).expect("it is a socket");
        let handshake = h2::client::Builder::new().initial_window_size(window).handshake(socket);
        let (client, connection) = handshake.await.expect("it speaks HTTP/2");
        tokio::spawn(connection);
        Self { client, address: server.address.clone() }
    }

    /// Sends the headers of a request.
    pub async fn open(&self, method: &str, path: &str, headers: &[(&str, &str)]) -> OpenCall {
        let request = http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut client = self.client.clone().ready().await.expect("the connection is open");
        let (response, requests) =
            client.send_request(request.body(()).expect("the request is sound"), false).expect("it is sent");
        OpenCall { requests, response: Some(response), answer: None }
    }

    /// Sends the headers of a call of the rules service.
    pub async fn open_grpc(&self, method: &str, headers: &[(&str, &str)]) -> OpenCall {
        let headers = [&[("content-type", "application/grpc")], headers].concat();
        self.open("POST", &format!("/arbiter.v1.RulesService/{method}"), &headers).await
    }
}

pub struct OpenCall {
    requests: SendStream<Bytes>,
    response: Option<ResponseFuture>,
    answer: Option<http::Response<RecvStream>>,
}

impl OpenCall {
    /// The server may have refused the call by now, so a failure to send is left for the answer to explain.
    pub fn send(&mut self, data: impl Into<Bytes>) {
        self.requests.send_data(data.into(), false).ok();
    }

    pub fn finish(&mut self) {
        self.requests.send_data(Bytes::new(), true).ok();
    }

    /// The answer, once its headers have come.
    pub async fn answer(&mut self) -> &mut http::Response<RecvStream> {
        if let Some(response) = self.response.take() {
            self.answer = Some(response.await.expect("the server answers"));
        }
        self.answer.as_mut().expect("it has come")
    }

    /// The next frame of data, which makes room for more.
    pub async fn data(&mut self) -> Option<Bytes> {
        let body = self.answer().await.body_mut();
        let data = body.data().await?.expect("the body is whole");
        body.flow_control().release_capacity(data.len()).expect("so much was received");
        Some(data)
    }

    /// The next gRPC message, which must be all that has been sent.
    pub async fn message(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        while bytes
            .first_chunk()
            .is_none_or(|&[_, a, b, c, d]| bytes.len() < 5 + u32::from_be_bytes([a, b, c, d]) as usize)
        {
            bytes.extend(self.data().await.expect("a message comes"));
        }
        bytes.split_off(5)
    }

    /// Reads the answer to its end, and gives its gRPC status.
    pub async fn status(&mut self) -> Status {
        let headers: HeaderMap = self.answer().await.headers().clone();
        if let Some(status) = Status::from_header_map(&headers) {
            return status;
        }
        while self.data().await.is_some() {}
        let trailers = self.answer().await.body_mut().trailers().await.expect("the body is whole");
        trailers.as_ref().and_then(Status::from_header_map).expect("there is a status")
    }
}

/// `message` with gRPC's prefix.
pub fn grpc_message(message: &[u8]) -> Vec<u8> {
    [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

pub fn gzipped_grpc_message(message: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let mut framed = grpc_message(&gzip.write_all(message).and_then(|()| gzip.finish()).expect("a Vec takes it"));
    framed[0] = 1;
    framed
}
