//! Fills a request from a query string and a JSON body. All the forgiving of names and values is here and in `schema`.

use core::fmt::NumBuffer;
use std::{borrow::Cow, fmt};

use arbiter_proto::Cause;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::schema::{Field, Fields, Slot, spelt_alike};
use crate::error::{Error, InField, excerpt};
use crate::message_count::MessageCount;

/// One message being filled in.
pub struct Reader<'a> {
    message: &'a mut dyn Fields,
    given: u64,
}

impl<'a> Reader<'a> {
    pub fn new(message: &'a mut dyn Fields) -> Self {
        Self { message, given: 0 }
    }

    /// A list may be repeated or comma-separated.
    pub fn query(&mut self, query: &str) -> Result<(), Error> {
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let (index, field) = self.find(&name)?;
            if field.is_list {
                self.given |= field.bit;
                for item in value.split(',').filter(|item| !item.trim().is_empty()) {
                    self.message.slot(index).set(item).field(field.json_name)?;
                }
            } else {
                self.mark_given(field)?;
                self.message.slot(index).set(&value).field(field.json_name)?;
            }
        }
        Ok(())
    }

    /// An empty body is an empty object.
    pub fn json(&mut self, body: &[u8]) -> Result<(), Error> {
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        if body.trim_ascii().is_empty() {
            return Ok(());
        }
        let (mut json, mut progress) = (serde_json::Deserializer::from_slice(body), Progress::default());
        let result = json.deserialize_map(Object { reader: self, progress: &mut progress }).and_then(|()| json.end());
        result.map_err(|problem| {
            progress.refusal.unwrap_or_else(|| {
                // A wrong type is reported with the whole value, which may be long.
                let why =
                    if problem.is_data() { "it is another kind of value".to_owned() } else { problem.to_string() };
                Error::new(Cause::MalformedJson, format!("The body is not a JSON object: {why}."))
            })
        })
    }

    fn find(&self, name: &str) -> Result<(usize, &'static Field), Error> {
        let fields = self.message.fields();
        let exact = fields.iter().position(|field| field.json_name == name || field.name == name);
        let index =
            exact.or_else(|| fields.iter().position(|field| spelt_alike(field.name, name))).ok_or_else(|| {
                let (name, known) = (excerpt(name), fields.iter().map(|field| field.json_name).collect::<Vec<_>>());
                let message = format!("There is no field {name:?}. The fields are {}.", known.join(", "));
                Error::new(Cause::UnknownField, message).in_field(name)
            })?;
        Ok((index, &fields[index]))
    }

    fn mark_given(&mut self, field: &Field) -> Result<(), Error> {
        if self.given & field.bit == 0 {
            self.given |= field.bit;
            return Ok(());
        }
        let rivals = self.message.fields().iter().filter(|each| each.bit == field.bit).map(|each| each.json_name);
        let message = format!("Give {} only once.", rivals.collect::<Vec<_>>().join(" or "));
        Err(Error::new(Cause::RepeatedField, message).in_field(field.json_name))
    }
}

/// What is kept beside the parser.
#[derive(Default)]
struct Progress {
    /// serde's errors hold only text, so ours waits here while the parser unwinds.
    refusal: Option<Error>,
    messages: MessageCount,
}

fn fail<T, E: de::Error>(progress: &mut Progress, result: Result<T, Error>) -> Result<T, E> {
    result.map_err(|error| {
        progress.refusal = Some(error);
        E::custom("refused")
    })
}

fn name_field(progress: &mut Progress, name: impl fmt::Display) {
    progress.refusal = progress.refusal.take().map(|error| error.in_field(name));
}

struct Object<'a, 'm> {
    reader: &'a mut Reader<'m>,
    progress: &'a mut Progress,
}

impl<'de> Visitor<'de> for Object<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut members: M) -> Result<(), M::Error> {
        while let Some(Name(name)) = members.next_key()? {
            let (index, field) = fail(self.progress, self.reader.find(&name))?;
            members.next_value_seed(Value {
                reader: self.reader,
                progress: self.progress,
                index,
                field,
                item: None,
            })?;
        }
        Ok(())
    }
}

/// A member's name, borrowed from the body unless it has escapes.
#[derive(serde::Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

/// The value of one field, or one item of it.
struct Value<'a, 'm> {
    reader: &'a mut Reader<'m>,
    progress: &'a mut Progress,
    index: usize,
    field: &'static Field,
    item: Option<usize>,
}

impl Value<'_, '_> {
    /// Hands `fill` the place of a single value, and names the field in any refusal.
    fn single<E: de::Error>(self, fill: impl FnOnce(Slot, &mut Progress) -> Result<(), E>) -> Result<(), E> {
        let name = self.field.json_name;
        if self.item.is_none() {
            fail(self.progress, self.reader.mark_given(self.field))?;
            if self.field.is_list {
                let error = Error::new(Cause::InvalidValue, "Expected a list in square brackets.").in_field(name);
                return fail(self.progress, Err(error));
            }
        }
        fill(self.reader.message.slot(self.index), self.progress).inspect_err(|_| match self.item {
            Some(item) => name_field(self.progress, format_args!("{name}[{item}]")),
            None => name_field(self.progress, name),
        })
    }

    /// A number, true or false. These never stand for a string.
    fn literal<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.single(|slot, progress| {
            fail(progress, if matches!(slot, Slot::Text(_)) { Err(slot.refuse(text)) } else { slot.set(text) })
        })
    }

    fn mismatch<E: de::Error>(self, found: &str) -> Result<(), E> {
        self.single(|slot, progress| fail(progress, Err(slot.refuse(found))))
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        if self.item.is_none() { Ok(()) } else { self.mismatch("null") }
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.literal(if value { "true" } else { "false" })
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.literal(value.format_into(&mut NumBuffer::new()))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.literal(value.format_into(&mut NumBuffer::new()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.literal(&format!("{value:?}"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.single(|slot, progress| match slot {
            // Only in a query does an empty value mean true.
            Slot::Scalar(place) if place.is_flag() && text.trim().is_empty() => Ok(()),
            _ => fail(progress, slot.set(text)),
        })
    }

    fn visit_map<M: MapAccess<'de>>(self, members: M) -> Result<(), M::Error> {
        self.single(|slot, progress| match slot {
            Slot::Message(message) => {
                let counted = progress.messages.add_one();
                fail(progress, counted)?;
                Object { reader: &mut Reader::new(message), progress }.visit_map(members)
            }
            _ => fail(progress, Err(slot.refuse("an object"))),
        })
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> Result<(), S::Error> {
        if !self.field.is_list || self.item.is_some() {
            return self.mismatch("a list");
        }
        let Self { reader, progress, index, field, .. } = self;
        fail(progress, reader.mark_given(field))?;
        let mut item = 0;
        while items.next_element_seed(Value { reader, progress, index, field, item: Some(item) })?.is_some() {
            item += 1;
        }
        Ok(())
    }
}
