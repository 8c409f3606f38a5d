//! A Fluent file as `build/catalog.rs` compiles it, and the one renderer.

use core::fmt::NumBuffer;

use super::{
    Locale, Message, PlacedPiece,
    value::{Part, Value},
};

/// The words of one language.
pub(super) struct Catalog {
    pub tag: &'static str,
    /// For the numbers below 200.
    pub plurals: [Plural; 200],
    pub between_sentences: &'static Pattern,
    /// In the order of `Message`. One that has not been translated is none.
    pub messages: &'static [Option<Pattern>],
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(dead_code, reason = "a language has only some of CLDR's categories")]
pub(super) enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

pub(super) struct Pattern(pub &'static [Element]);

#[allow(dead_code, reason = "a language uses only what it needs")]
pub(super) enum Element {
    Words(&'static str),
    /// A term that only looks up a side, a kind or a wing, as a table.
    Word(Operand, &'static [&'static str]),
    /// A value that needs no term: a square, a number, a quotation, or other messages.
    Write(Operand, Options),
    /// A term, applied to a value.
    Term(&'static Pattern, Operand, Options),
    Capital(Pattern),
    /// A list, the pattern for each item, what stands between two, and what stands before the last.
    List(Operand, Pattern, &'static Pattern, &'static Pattern),
    /// The pattern of the first key that fits, or else the default.
    Select(Selector, &'static [(Key, Pattern)], Pattern),
}

/// Choices of grammar, such as `case: "dative"`. They hold for all that is written within.
pub(super) type Options = &'static [(&'static str, &'static str)];

#[allow(dead_code, reason = "English needs no options")]
pub(super) enum Operand {
    Argument(usize),
    /// The value that the term is applied to, or the list's item.
    Subject,
    Part(Part),
    Option(&'static str),
}

#[allow(dead_code, reason = "English has no genders")]
pub(super) enum Selector {
    Value(Operand),
    /// What a term says, as in `GENDER($piece)`.
    Words(Pattern),
}

pub(super) enum Key {
    Name(&'static str),
    Number(u64),
}

#[inline]
pub(super) fn render(messages: &[Message], catalog: &'static Catalog) -> String {
    let mut out = String::with_capacity(128);
    Scope { catalog, arguments: &[], subject: Value::None, options: &[], outer: None }.messages(messages, &mut out);
    out
}

/// What the variables of a pattern stand for.
#[derive(Clone, Copy)]
struct Scope<'a> {
    catalog: &'static Catalog,
    arguments: &'a [Value<'a>],
    subject: Value<'a>,
    options: Options,
    outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    fn messages(&self, messages: &[Message], out: &mut String) {
        for (place, message) in messages.iter().enumerate() {
            if place > 0 {
                self.pattern(self.catalog.between_sentences, out);
            }
            message.open(&mut |index, arguments| {
                let catalog =
                    if self.catalog.messages[index].is_some() { self.catalog } else { Locale::ENGLISH.catalog() };
                if let Some(pattern) = &catalog.messages[index] {
                    Scope { catalog, arguments, ..*self }.pattern(pattern, out);
                }
            });
        }
    }

    fn pattern(&self, pattern: &Pattern, out: &mut String) {
        for element in pattern.0 {
            match element {
                Element::Words(words) => out.push_str(words),
                Element::Word(operand, words) => out.push_str(match self.value(operand) {
                    Value::Side(side) => words[side as usize],
                    Value::Kind(kind) => words[kind as usize],
                    Value::Wing(wing) => words[wing as usize],
                    _ => "",
                }),
                _ => self.element(element, out),
            }
        }
    }

    /// The elements that need a scope of their own are kept apart, so that a plain sentence does not pay for them.
    #[inline(never)]
    fn element(&self, element: &Element, out: &mut String) {
        match element {
            Element::Words(_) | Element::Word(..) => {}
            Element::Write(operand, options) => self.within(operand, options).subject(out),
            Element::Term(term, operand, options) => match self.within(operand, options) {
                Scope { subject: Value::Piece(PlacedPiece { square, piece: None }), .. } => {
                    Scope { subject: Value::Square(square), ..*self }.subject(out);
                }
                inner => inner.pattern(term, out),
            },
            Element::Capital(inner) => self.capital(inner, out),
            Element::List(operand, each, between, before_last) => {
                let Value::List(list) = self.value(operand) else { return };
                for index in 0..list.len() {
                    if index > 0 {
                        self.pattern(if index + 1 == list.len() { before_last } else { between }, out);
                    }
                    Scope { subject: list.item(index), ..*self }.pattern(each, out);
                }
            }
            Element::Select(selector, variants, default) => {
                self.pattern(self.select(selector, variants, out).unwrap_or(default), out);
            }
        }
    }

    fn within(&'a self, operand: &Operand, options: Options) -> Self {
        Scope { subject: self.value(operand), options, outer: Some(self), ..*self }
    }

    #[inline(always)]
    fn value(&self, operand: &Operand) -> Value<'a> {
        match *operand {
            Operand::Argument(index) => self.arguments[index],
            Operand::Subject => self.subject,
            Operand::Part(part) => self.subject.part(part),
            Operand::Option(name) => self.option(name).map_or(Value::None, Value::Verbatim),
        }
    }

    fn option(&self, name: &str) -> Option<&'static str> {
        let mut given = std::iter::successors(Some(self), |scope| scope.outer).flat_map(|scope| scope.options);
        given.find(|(known, _)| *known == name).map(|&(_, word)| word)
    }

    fn subject(&self, out: &mut String) {
        match self.subject {
            Value::Square(square) => out.extend(square.ascii().map(|byte| char::from(byte & 127))),
            Value::Number(number) => out.push_str(number.format_into(&mut NumBuffer::new())),
            Value::Verbatim(text) => out.push_str(text),
            Value::Text(text) => self.messages(&text.0, out),
            _ => {}
        }
    }

    fn capital(&self, inner: &Pattern, out: &mut String) {
        let start = out.len();
        self.pattern(inner, out);
        if let Some(first) = out.get_mut(start..=start) {
            first.make_ascii_uppercase();
        } else if let Some(first) = out[start..].chars().next() {
            let capital = first.to_uppercase().next().unwrap_or(first);
            out.replace_range(start..start + first.len_utf8(), capital.encode_utf8(&mut [0; 4]));
        }
    }

    /// The end of `out` is borrowed for the words of a selector, and given back.
    fn select(&self, selector: &Selector, variants: &'a [(Key, Pattern)], out: &mut String) -> Option<&'a Pattern> {
        let start = out.len();
        let value = match selector {
            Selector::Value(operand) => self.value(operand),
            Selector::Words(words) => {
                self.pattern(words, out);
                Value::Verbatim(&out[start..])
            }
        };
        let count = value.count();
        let plural = |count: u64| self.catalog.plurals[count.min(100 + count % 100) as usize].into();
        let name = count.map_or_else(|| value.key(), plural);
        let chosen = variants.iter().find(|(key, _)| match *key {
            Key::Name(key) => key == name,
            Key::Number(key) => Some(key) == count,
        });
        out.truncate(start);
        chosen.map(|(_, pattern)| pattern)
    }
}
