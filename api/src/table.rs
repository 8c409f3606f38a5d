//! The table of calls, which build/table.rs generates from the proto. Through it a call is decoded, answered and
//! encoded by code that knows none of their types.

use arbiter_proto::{ROUTES, Route};
use bytes::Bytes;
use prost::Message;

use crate::{
    call::{Call, Request, StreamedCall},
    error::{Error, Unanswered},
    json::{self, Reader, ToJson},
    language::TellsLanguage,
    limits::Limits,
    pb, protobuf,
};

include!(concat!(env!("OUT_DIR"), "/methods.rs"));

/// One call of the service.
pub struct Method {
    /// As in the proto: `LegalMoves`.
    pub name: &'static str,
    pub route: &'static Route,
    pub shape: Shape,
    /// The largest request.
    pub max_bytes: usize,
}

/// How many requests and answers a call has, with the function that reads a request.
#[derive(Clone, Copy)]
pub enum Shape {
    Unary(Decoder<dyn AnyCall>),
    /// One request, many answers.
    Streamed(Decoder<dyn AnyStreamedCall>),
    /// An answer for each request, for as long as the caller likes.
    Duplex(Decoder<dyn AnyCall>),
}

pub type Decoder<C> = fn(Input) -> Result<Box<C>, Error>;

/// A request as it was sent.
#[derive(Clone)]
pub enum Input<'a> {
    Protobuf(Bytes),
    Json(&'a [u8]),
    /// Fields in the query, and a body that is JSON, a file or empty.
    Rest {
        query: &'a str,
        content_type: Option<&'a str>,
        body: Bytes,
    },
}

impl Method {
    pub fn named(name: &str) -> Option<&'static Self> {
        METHODS.iter().find(|method| method.name == name)
    }

    /// The answer or answers to one request, made on this thread however long that takes.
    pub fn call(&self, input: Input, search_nodes: u64) -> Result<Answers, Error> {
        match self.shape {
            Shape::Unary(decode) | Shape::Duplex(decode) => {
                Ok(Box::new(std::iter::once(decode(input)?.answer_fully(search_nodes, &|| false)?)))
            }
            Shape::Streamed(decode) => decode(input)?.answers(),
        }
    }
}

fn read<R: Request>(input: Input) -> Result<Box<R>, Error> {
    let length = match &input {
        Input::Protobuf(body) | Input::Rest { body, .. } => body.len(),
        Input::Json(body) => body.len(),
    };
    if length > R::MAX_BYTES {
        return Err(Error::too_large(R::MAX_BYTES));
    }
    let mut request = Box::<R>::default();
    match input {
        Input::Protobuf(message) => {
            protobuf::check_message_count(&message, request.fields())?;
            R::merge(&mut request, message).map_err(Error::malformed)?;
        }
        Input::Json(body) => Reader::new(&mut *request).json(body)?,
        Input::Rest { query, content_type, body } => {
            let mut reader = Reader::new(&mut *request);
            if !query.is_empty() {
                reader.query(query)?;
            }
            if R::is_file(content_type, &body) { request.take_file(content_type, body) } else { reader.json(&body) }?
        }
    }
    Ok(request)
}

/// A [`Call`] of any type.
pub trait AnyCall: Send {
    fn cost(&self) -> u32;

    fn answer(&self, limits: &Limits) -> Result<Box<dyn Answer>, Unanswered>;

    /// The answer under [`Limits::full`].
    fn answer_fully(&self, search_nodes: u64, caller_left: &dyn Fn() -> bool) -> Result<Box<dyn Answer>, Error> {
        self.answer(&Limits::full(search_nodes, caller_left)).map_err(|unanswered| match unanswered {
            Unanswered::Refused(error) => error,
            Unanswered::NeedsSearch { .. } => unreachable!("only brief limits stop a search"),
        })
    }
}

impl<C: Call<Answer: Response>> AnyCall for C {
    fn cost(&self) -> u32 {
        Request::cost(self)
    }

    fn answer(&self, limits: &Limits) -> Result<Box<dyn Answer>, Unanswered> {
        Ok(Box::new(self.answer_as_asked(limits)?))
    }
}

/// A [`StreamedCall`] of any type.
pub trait AnyStreamedCall: Send {
    fn cost(&self) -> u32;

    fn answers(self: Box<Self>) -> Result<Answers, Error>;
}

impl<C: StreamedCall<Answer: Response>> AnyStreamedCall for C {
    fn cost(&self) -> u32 {
        Request::cost(self)
    }

    fn answers(self: Box<Self>) -> Result<Answers, Error> {
        let locale = self.asked_locale();
        let answers = StreamedCall::answers(*self).map_err(|mut error| {
            error.set_locale(locale);
            error
        })?;
        Ok(Box::new(answers.map(move |mut answer| {
            locale.into_iter().for_each(|locale| answer.set_language(locale));
            Box::new(answer) as _
        })))
    }
}

pub type Answers = Box<dyn Iterator<Item = Box<dyn Answer>> + Send>;

/// An answer of any type, ready to be written.
pub trait Answer: ToJson + Send {
    fn protobuf_len(&self) -> usize;

    fn write_protobuf(&self, out: &mut Vec<u8>);

    fn to_json(&self) -> Vec<u8>;

    /// What REST sends: the JSON, or the field that the route names as its `response_body`.
    fn into_rest_body(self: Box<Self>) -> Vec<u8>;
}

/// A response message of the service.
trait Response: Message + ToJson + Sized + 'static {
    fn into_rest_body(self) -> Vec<u8> {
        json::to_vec(&self)
    }
}

impl<R: Response> Answer for R {
    fn protobuf_len(&self) -> usize {
        self.encoded_len()
    }

    fn write_protobuf(&self, out: &mut Vec<u8>) {
        self.encode_raw(out);
    }

    fn to_json(&self) -> Vec<u8> {
        json::to_vec(self)
    }

    fn into_rest_body(self: Box<Self>) -> Vec<u8> {
        Response::into_rest_body(*self)
    }
}
