//! What a request message implements to become a call. The implementations are in `calls`.

use bytes::Bytes;
use prost::Message;

use crate::{
    error::{Error, Unanswered},
    json::{Fields, ToJson},
    language::{AsksLanguage, TellsLanguage},
    limits::Limits,
};

/// The largest answer message, as protobuf. It is the most that gRPC clients accept unless told otherwise.
pub const MAX_ANSWER_BYTES: usize = 4 << 20;

/// A request message of the service.
pub trait Request: Message + Fields + AsksLanguage + Default + 'static {
    /// The largest request.
    const MAX_BYTES: usize = 1 << 20;

    /// The work that it asks for, in units of one ordinary call. A server charges this to the quota, and picks the
    /// thread by it.
    fn cost(&self) -> u32 {
        1
    }

    /// Whether a REST body is a file for [`take_file`](Self::take_file), and not JSON.
    fn is_file(_content_type: Option<&str>, _body: &[u8]) -> bool {
        false
    }

    /// Takes such a file. The query has been read by then.
    fn take_file(&mut self, _content_type: Option<&str>, _file: Bytes) -> Result<(), Error> {
        Ok(())
    }
}

/// A request with one answer.
pub trait Call: Request {
    type Answer: Message + ToJson + TellsLanguage + 'static;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered>;

    /// The answer with its `language` filled in, or the refusal in that language.
    #[inline]
    fn answer_as_asked(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let mut result = self.answer(limits);
        match (self.asked_locale(), &mut result) {
            (Some(locale), Ok(answer)) => answer.set_language(locale),
            (locale, Err(Unanswered::Refused(error))) => error.set_locale(locale),
            _ => {}
        }
        result
    }
}

/// A request with a stream of answers. Each is made when it is asked for.
pub trait StreamedCall: Request {
    type Answer: Message + ToJson + TellsLanguage + 'static;

    fn answers(self) -> Result<impl Iterator<Item = Self::Answer> + Send + 'static, Error>;
}
