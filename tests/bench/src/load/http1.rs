//! HTTP/1.1 with keep-alive and no pipelining.

use anyhow::{Context, Result, anyhow};
use bytes::Bytes;
use httparse::Status::Complete;

use super::{Deliver, Protocol, Status, Ticket};

#[derive(Default)]
pub struct Http1 {
    in_flight: Option<Ticket>,
    /// The answer's head, once it is in, and the length of the body unless that comes in chunks.
    head: Option<(Status, Option<usize>)>,
    chunks: Vec<u8>,
}

impl Http1 {
    fn read_head(&mut self, input: &[u8]) -> Result<usize> {
        let mut headers = [httparse::EMPTY_HEADER; 24];
        let mut response = httparse::Response::new(&mut headers);
        let Complete(used) = response.parse(input)? else { return Ok(0) };
        let (mut status, mut length) = (Status { http: response.code.unwrap_or(0), ..Status::default() }, None);
        for header in response.headers.iter() {
            status.note(header.name.as_bytes(), header.value)?;
            if header.name.eq_ignore_ascii_case("content-length") {
                length = Some(str::from_utf8(header.value)?.parse()?);
            }
        }
        self.head = Some((status, length));
        self.chunks.clear();
        Ok(used)
    }
}

impl Protocol for Http1 {
    fn send(&mut self, ticket: Ticket, request: &Bytes, output: &mut Vec<u8>) {
        self.in_flight = Some(ticket);
        output.extend_from_slice(request);
    }

    fn receive(&mut self, input: &[u8], _: &mut Vec<u8>, deliver: &mut Deliver) -> Result<usize> {
        let mut used = if self.head.is_none() { self.read_head(input)? } else { 0 };
        let Some((status, length)) = &self.head else { return Ok(used) };
        let body = match *length {
            Some(length) => {
                let Some(body) = input.get(used..used + length) else { return Ok(used) };
                used += length;
                body
            }
            None => loop {
                let line = httparse::parse_chunk_size(&input[used..]).map_err(|problem| anyhow!("{problem}"))?;
                let Complete((start, size)) = line else { return Ok(used) };
                let Some(chunk) = input[used + start..].get(..size as usize + 2) else { return Ok(used) };
                self.chunks.extend_from_slice(&chunk[..size as usize]);
                used += start + chunk.len();
                if size == 0 {
                    break &self.chunks;
                }
            },
        };
        deliver(self.in_flight.take().context("an answer came with no call in flight")?, status, body)?;
        self.head = None;
        Ok(used)
    }
}
