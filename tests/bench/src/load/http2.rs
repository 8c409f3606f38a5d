//! As much of HTTP/2 (RFC 9113) as gRPC needs. Headers are indexed and frames keep their default size, as with stock
//! clients, so that the server does its usual work.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};
use bytes::{Buf, BufMut, Bytes};
use httlib_hpack::{Decoder, Encoder};

use super::{Deliver, Protocol, Status, Ticket, grpc_frame_length};

const DATA: u8 = 0;
const HEADERS: u8 = 1;
const RST_STREAM: u8 = 3;
const SETTINGS: u8 = 4;
const PING: u8 = 6;
const GOAWAY: u8 = 7;
const WINDOW_UPDATE: u8 = 8;

const END_STREAM: u8 = 1;
const ACK: u8 = 1;
const END_HEADERS: u8 = 4;
const PADDED_OR_PRIORITY: u8 = 0x28;

const INITIAL_WINDOW_SIZE: u16 = 4;
const DEFAULT_WINDOW: i64 = 65_535;
const OUR_WINDOW: u32 = 1 << 30;
const MAX_FRAME: usize = 16_384;

struct Call {
    id: u32,
    window: i64,
    status: Status,
    body: Vec<u8>,
    /// The one request of a unary call, or the unanswered ones of a stream.
    tickets: VecDeque<Ticket>,
}

pub struct Http2 {
    is_stream: bool,
    /// The next call's header block, and that of all later calls, which only names entries of the table.
    blocks: [Bytes; 2],
    decoder: Decoder<'static>,
    fields: Vec<(Vec<u8>, Vec<u8>, u8)>,
    next_id: u32,
    calls: VecDeque<Call>,
    /// Finished calls, kept for their buffers.
    spare: Vec<Call>,
    /// Messages that wait for the server's windows, each with its call's id.
    unsent: VecDeque<(u32, Bytes)>,
    window: i64,
    initial_window: i64,
    unacknowledged: u32,
}

fn frame(output: &mut Vec<u8>, kind: u8, flags: u8, id: u32, payload: &[u8]) {
    output.put_u32((payload.len() as u32) << 8 | u32::from(kind));
    output.put_u8(flags);
    output.put_u32(id);
    output.put_slice(payload);
}

impl Http2 {
    pub fn unary(headers: &[(&str, String)], output: &mut Vec<u8>) -> Result<Self> {
        output.put_slice(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
        frame(output, SETTINGS, 0, 0, &[&INITIAL_WINDOW_SIZE.to_be_bytes()[..], &OUR_WINDOW.to_be_bytes()].concat());
        frame(output, WINDOW_UPDATE, 0, 0, &OUR_WINDOW.to_be_bytes());
        let (mut encoder, mut blocks) = (Encoder::default(), [Vec::new(), Vec::new()]);
        for block in &mut blocks {
            for (name, value) in headers {
                let flags = Encoder::BEST_FORMAT | Encoder::WITH_INDEXING;
                encoder.encode((name.as_bytes().to_vec(), value.as_bytes().to_vec(), flags), block)?;
            }
        }
        Ok(Self {
            is_stream: false,
            blocks: blocks.map(Bytes::from),
            decoder: Decoder::default(),
            fields: Vec::with_capacity(16),
            next_id: 1,
            calls: VecDeque::new(),
            spare: Vec::new(),
            unsent: VecDeque::new(),
            window: DEFAULT_WINDOW,
            initial_window: DEFAULT_WINDOW,
            unacknowledged: 0,
        })
    }

    pub fn stream(headers: &[(&str, String)], output: &mut Vec<u8>) -> Result<Self> {
        Ok(Self { is_stream: true, ..Self::unary(headers, output)? })
    }

    fn open_call(&mut self, output: &mut Vec<u8>) {
        let (id, window) = (self.next_id, self.initial_window);
        frame(output, HEADERS, END_HEADERS, id, &self.blocks[usize::from(id > 1)]);
        let (mut body, tickets) = self.spare.pop().map(|call| (call.body, call.tickets)).unwrap_or_default();
        body.clear();
        self.calls.push_back(Call { id, window, status: Status::default(), body, tickets });
        self.next_id += 2;
    }

    fn send_what_fits(&mut self, output: &mut Vec<u8>) {
        while let Some((id, message)) = self.unsent.front_mut() {
            let Some(call) = self.calls.iter_mut().rfind(|call| call.id == *id) else { return };
            let size = message.len().min(MAX_FRAME).min(self.window.min(call.window).max(0) as usize);
            if size == 0 {
                return;
            }
            let is_whole = size == message.len();
            frame(output, DATA, if is_whole && !self.is_stream { END_STREAM } else { 0 }, *id, &message[..size]);
            message.advance(size);
            self.window -= size as i64;
            call.window -= size as i64;
            if is_whole {
                self.unsent.pop_front();
            }
        }
    }

    /// Takes in a DATA or HEADERS frame.
    fn answer(&mut self, kind: u8, flags: u8, id: u32, payload: &[u8], deliver: &mut Deliver) -> Result<()> {
        ensure!(flags & PADDED_OR_PRIORITY == 0, "this tool reads no padding or priorities");
        let index = self.calls.iter().position(|call| call.id == id).context("an answer came to no call")?;
        let call = &mut self.calls[index];
        if kind == DATA {
            call.body.extend_from_slice(payload);
            self.unacknowledged += payload.len() as u32;
        } else {
            ensure!(flags & END_HEADERS != 0, "this tool reads no CONTINUATION frames");
            self.decoder.decode_exact(&mut payload.to_vec(), &mut self.fields)?;
            ensure!(self.fields.len() < self.fields.capacity(), "an answer has too many headers");
            self.fields.drain(..).try_for_each(|(name, value, _)| call.status.note(&name, &value))?;
        }
        if self.is_stream {
            ensure!(flags & END_STREAM == 0, "the stream ended: {}", call.status.grpc_message.escape_ascii());
            let (status, mut used) = (Status { grpc: Some(0), ..call.status.clone() }, 0);
            while let Some(length) = grpc_frame_length(&call.body[used..]) {
                let ticket = call.tickets.pop_front().context("the stream has more answers than requests")?;
                deliver(ticket, &status, &call.body[used..used + length])?;
                used += length;
            }
            call.body.drain(..used);
        } else if flags & END_STREAM != 0 {
            deliver(call.tickets.pop_front().expect("a unary call has its ticket"), &call.status, &call.body)?;
            self.spare.extend(self.calls.remove(index));
        }
        Ok(())
    }

    fn apply_settings(&mut self, mut settings: &[u8]) -> Result<()> {
        while !settings.is_empty() {
            if let (INITIAL_WINDOW_SIZE, size) = (settings.try_get_u16()?, i64::from(settings.try_get_u32()?)) {
                self.calls.iter_mut().for_each(|call| call.window += size - self.initial_window);
                self.initial_window = size;
            }
        }
        Ok(())
    }
}

impl Protocol for Http2 {
    fn send(&mut self, ticket: Ticket, request: &Bytes, output: &mut Vec<u8>) {
        if !self.is_stream || self.calls.is_empty() {
            self.open_call(output);
        }
        let call = self.calls.back_mut().expect("a call is open");
        call.tickets.push_back(ticket);
        self.unsent.push_back((call.id, request.clone()));
        self.send_what_fits(output);
    }

    fn receive(&mut self, input: &[u8], output: &mut Vec<u8>, deliver: &mut Deliver) -> Result<usize> {
        let mut used = 0;
        while let Some(mut head) = input.get(used..used + 9) {
            let (length, kind, flags, id) = (head.get_uint(3) as usize, head.get_u8(), head.get_u8(), head.get_u32());
            let Some(mut payload) = input[used + 9..].get(..length) else { break };
            used += 9 + length;
            match kind {
                DATA | HEADERS => self.answer(kind, flags, id, payload, deliver)?,
                SETTINGS if flags & ACK == 0 => {
                    self.apply_settings(payload)?;
                    frame(output, SETTINGS, ACK, 0, &[]);
                }
                PING if flags & ACK == 0 => frame(output, PING, ACK, 0, payload),
                WINDOW_UPDATE => {
                    let more = i64::from(payload.try_get_u32()?);
                    self.window += if id == 0 { more } else { 0 };
                    self.calls.iter_mut().filter(|call| call.id == id).for_each(|call| call.window += more);
                }
                RST_STREAM if self.calls.iter().any(|call| call.id == id) => bail!("the server reset a call"),
                GOAWAY => bail!("the server sent GOAWAY: {}", payload.escape_ascii()),
                _ => {}
            }
        }
        if self.unacknowledged > OUR_WINDOW / 2 {
            for id in 0..=u32::from(self.is_stream) {
                frame(output, WINDOW_UPDATE, 0, id, &self.unacknowledged.to_be_bytes());
            }
            self.unacknowledged = 0;
        }
        self.send_what_fits(output);
        Ok(used)
    }
}
