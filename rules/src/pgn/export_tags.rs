//! The tags of a game in export format: which are written, in what order, and what is mended in them.

use super::{
    Forgiven, Score, Tag,
    tags::{name_length, repeated},
    variant_tag::{check_site, overrules, variant_name},
};
use crate::{
    AnyRules, Cause, Error, Position, RuleSet, Text, Variant,
    text::{Message, quoted},
};

/// The Seven Tag Roster but for `Result`, each with the value that means unknown.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// What [`Score::write`] mends in the tags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagRepair {
    /// What kind it is.
    pub kind: Forgiven,
    /// The tag's place among the score's.
    pub index: usize,
    fault: Message,
    remedy: Message,
}

impl TagRepair {
    /// What was wrong, and what was done about it.
    pub fn message(self) -> Text {
        Message::PgnRepaired { fault: self.fault.into(), remedy: self.remedy.into() }.into()
    }

    /// The refusal for a caller who wants nothing mended.
    pub fn refusal(self) -> Error {
        Error::new(Cause::PgnNeedsRepair, Message::NotRepaired { fault: self.fault.into() })
    }
}

impl<R: RuleSet> Score<'_, R> {
    /// What [`write`](Self::write) will mend in the tags: each one that it drops, and the first date that it respells.
    pub fn tag_repairs(&self) -> Vec<TagRepair> {
        let dropped = repeated(&self.tags).into_iter().map(|index| {
            let Tag { name, value } = &self.tags[index];
            let (fault, value) = (Message::PgnRepeatedTag { name: quoted(name) }, quoted(value));
            TagRepair { kind: Forgiven::RepeatedTag, index, fault, remedy: Message::PgnOnlyFirstWritten { value } }
        });
        let respelt = self.tags.iter().enumerate().find_map(|(index, tag)| {
            let remedy = Message::PgnWrittenAs { text: pgn_date(tag)? };
            let fault = Message::PgnDateSpelling { date: quoted(&tag.value) };
            Some(TagRepair { kind: Forgiven::DateSpelling, index, fault, remedy })
        });
        respelt.into_iter().chain(dropped).collect()
    }

    pub(super) fn export_tags(&self) -> Result<Vec<Tag<'_>>, Error> {
        let tag = |name, value: &'static str| Tag { name, value: value.into() };
        let (variant, dropped) = (self.rules(), repeated(&self.tags));
        check_site(variant, &self.tags)?;
        let is_standard = variant == Variant::Standard.into();
        let (mut tags, mut others) = (ROSTER.map(|(name, unknown)| tag(name, unknown)).to_vec(), Vec::new());
        let mut names_variant = is_standard;
        for (index, each) in self.tags.iter().enumerate() {
            self.check_tag(each)?;
            let value = pgn_date(each).map_or((&*each.value).into(), Into::into);
            // Other readers know fewer of the spellings than this one does.
            let is_replaced = each.is("Variant") && !is_standard && each.value != variant_name(variant);
            if dropped.binary_search(&index).is_ok()
                || is_replaced
                || ["Result", "SetUp", "FEN"].iter().any(|name| each.is(name))
            {
                continue;
            }
            names_variant |= each.is("Variant");
            match tags.iter_mut().find(|known| each.is(known.name)) {
                Some(known) => known.value = value,
                None => others.push(Tag { name: each.name, value }),
            }
        }
        if !names_variant {
            others.push(tag("Variant", variant_name(variant)));
        }
        // Without a FEN, not every reader would know how Chess960 or a lesson board starts.
        let implied = Position::start(if self.start.orthodox().is_some() { Variant::Standard.into() } else { variant });
        if self.start.into_any() != implied || self.tags.iter().any(|tag| tag.fen().is_some()) {
            others.extend([tag("SetUp", "1"), Tag { name: "FEN", value: self.start.to_string().into() }]);
        }
        others.sort_by_key(|tag| tag.name);
        tags.push(tag("Result", self.given_result().spelling()));
        tags.append(&mut others);
        Ok(tags)
    }

    /// The game's rules as they are before any move, with empty pockets and no checks given.
    fn rules(&self) -> AnyRules {
        self.start.rules().into().at_start()
    }

    fn check_tag(&self, tag: &Tag) -> Result<(), Error> {
        if tag.name.is_empty() || name_length(tag.name) < tag.name.len() {
            return Err(Error::new(Cause::InvalidTag, Message::PgnInvalidTagName { name: quoted(tag.name) }));
        }
        let variant = self.rules();
        let is_start =
            |fen| Position::read_fen(fen, variant).is_ok_and(|reading| reading.value == self.start.into_any());
        if tag.variant()?.is_none_or(|named| named == variant || overrules(variant, named))
            && tag.fen().is_none_or(is_start)
        {
            return Ok(());
        }
        let message = Message::PgnTagContradictsStart { name: tag.name.into(), value: quoted(&tag.value) };
        Err(Error::new(Cause::ConflictingTags, message))
    }
}

/// `2024.03.09` for a date tag that has the year first in another way: `2024-03-09`, `2024/3/9`,
/// `2024-03-09T18:30:00Z`, `2024-03`. With the year last, nobody can tell the day from the month.
fn pgn_date(tag: &Tag) -> Option<String> {
    let is_date = tag.name.as_bytes().last_chunk::<4>()?.eq_ignore_ascii_case(b"Date");
    let value = is_date.then(|| tag.value.trim())?;
    let date = match value.split_once(['T', ' ']) {
        Some((date, time)) if time.as_bytes().get(2) == Some(&b':') => date,
        _ => value,
    };
    let (year, rest) = date.split_once(['-', '/'])?;
    let (month, day) = rest.split_once(['-', '/']).map_or((rest, None), |(month, day)| (month, Some(day)));
    let two_digits = |text: &str, most| match text.parse::<u8>() {
        Ok(number) if (1..=most).contains(&number) => Some(format!("{number:02}")),
        _ => (text == "??").then(|| text.to_owned()),
    };
    let is_year = year.len() == 4 && year.bytes().all(|byte| byte.is_ascii_digit());
    // `2009/10` is a season.
    let day = two_digits(day.or(date.contains('-').then_some("??"))?, 31)?;
    is_year.then_some(format!("{year}.{}.{day}", two_digits(month, 12)?))
}
