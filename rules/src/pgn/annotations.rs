//! The commands that programs put into comments: `[%eval 0.25]`, `[%emt 0:00:07]`, `[%csl Ge4]`, `[%cal Rg1f3]`.

use std::{borrow::Cow, str::FromStr};

use super::{
    Ply,
    comment::{self, Command, commands},
};
use crate::diagram::{Arrow, Ink, Mark};

/// The most marks, and the most arrows, that are taken from one ply. A diagram holds no more.
pub const MAX_SHAPES: usize = 64;

/// What the commands in a ply's comments say.
///
/// ```
/// use arbiter_rules::pgn::{Advantage, Options, Reader};
///
/// let record = Reader::new("1. e4 {[%eval 0.25,18] [%cal Gg1f3]} *", Options::default()).next().unwrap();
/// let annotations = record.score.main_line.plies[0].annotations();
/// assert_eq!(annotations.evaluation.unwrap().advantage, Advantage::Centipawns(25));
/// assert_eq!(annotations.arrows[0].to_string(), "g1f3:green");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// From the first `[%eval]`.
    pub evaluation: Option<Evaluation>,
    /// The time that the move took, in milliseconds, from the first `[%emt]`.
    pub elapsed_ms: Option<u32>,
    /// From every `[%csl]`.
    pub marks: Vec<Mark>,
    /// From every `[%cal]`.
    pub arrows: Vec<Arrow>,
}

/// What an engine made of the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// Who is better, and by how much.
    pub advantage: Advantage,
    /// How many plies deep the engine looked.
    pub depth: Option<u32>,
}

/// White's advantage. Black's is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    /// In hundredths of a pawn.
    Centipawns(i32),
    /// Mate in so many moves.
    Mate(i32),
}

impl Evaluation {
    /// Reads `0.25`, `-1.5,20` or `#-3`.
    fn read(text: &str) -> Option<Self> {
        let (value, depth) = match text.split_once(',') {
            Some((value, depth)) => (value.trim_end(), Some(depth.trim_start().parse().ok()?)),
            None => (text, None),
        };
        let advantage = match value.strip_prefix('#') {
            Some(moves) => Advantage::Mate(moves.parse().ok()?),
            // `25,18` is in centipawns from one program and in pawns from another, and `0,25` may have a decimal comma.
            None if depth.is_some() && !value.contains('.') => return None,
            None => Advantage::Centipawns(scaled(value, 100.0)?),
        };
        Some(Self { advantage, depth })
    }

    fn text(self) -> String {
        let depth = self.depth.map(|depth| format!(",{depth}")).unwrap_or_default();
        match self.advantage {
            Advantage::Centipawns(centipawns) => format!("{:.2}{depth}", f64::from(centipawns) / 100.0),
            Advantage::Mate(moves) => format!("#{moves}{depth}"),
        }
    }
}

/// A decimal number times `factor`, rounded.
fn scaled<T: TryFrom<i64>>(text: &str, factor: f64) -> Option<T> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    ((number * factor).round() as i64).try_into().ok()
}

/// Reads `0:00:07.5`, or seconds alone as the internet chess servers write them.
fn elapsed(text: &str) -> Option<u32> {
    comment::time(text).map(|(milliseconds, _)| milliseconds).or_else(|| scaled(text, 1000.0))
}

fn add_shapes<T: FromStr>(shapes: &mut Vec<T>, list: &str) {
    let room = MAX_SHAPES - shapes.len();
    shapes.extend(list.split([',', ' ']).filter_map(|shape| shape.parse().ok()).take(room));
}

fn shape_list<T>(shapes: &[T], parts: impl Fn(&T) -> (Ink, String)) -> String {
    let letter = |ink| match ink {
        Ink::Green => 'G',
        Ink::Red => 'R',
        Ink::Blue => 'B',
        Ink::Yellow => 'Y',
    };
    let written = shapes.iter().map(parts).map(|(ink, squares)| format!("{}{squares}", letter(ink)));
    written.collect::<Vec<_>>().join(",")
}

impl Ply<'_> {
    /// What the commands in the comments say. One that cannot be read says nothing.
    pub fn annotations(&self) -> Annotations {
        let mut found = Annotations::default();
        for Command { name, value, .. } in self.comments.iter().flat_map(|text| commands(text)) {
            match name {
                "eval" => found.evaluation = found.evaluation.or_else(|| Evaluation::read(value)),
                "emt" => found.elapsed_ms = found.elapsed_ms.or_else(|| elapsed(value)),
                "csl" => add_shapes(&mut found.marks, value),
                "cal" => add_shapes(&mut found.arrows, value),
                _ => {}
            }
        }
        found
    }

    /// Makes the comments say each thing that `wanted` gives. A command that says it already is left as it is written.
    pub fn annotate(&mut self, wanted: &Annotations) {
        let said = self.annotations();
        if let Some(evaluation) = wanted.evaluation.filter(|_| wanted.evaluation != said.evaluation) {
            self.set_command("eval", &evaluation.text());
        }
        if let Some(elapsed_ms) = wanted.elapsed_ms.filter(|_| wanted.elapsed_ms != said.elapsed_ms) {
            self.set_command("emt", &comment::time_text(elapsed_ms));
        }
        if !wanted.marks.is_empty() && wanted.marks != said.marks {
            self.set_command("csl", &shape_list(&wanted.marks, |mark| (mark.ink, mark.square.to_string())));
        }
        if !wanted.arrows.is_empty() && wanted.arrows != said.arrows {
            self.set_command("cal", &shape_list(&wanted.arrows, |arrow| (arrow.ink, arrow.route.to_string())));
        }
    }

    /// Leaves one command called `name`: in place of the first, or else among those that open the comments.
    fn set_command(&mut self, name: &str, value: &str) {
        let mut unplaced = Some(format!("[%{name} {value}]"));
        for text in &mut self.comments {
            let (mut edited, mut copied) = (String::new(), 0);
            for Command { span, .. } in commands(text).filter(|command| command.name == name) {
                edited += &text[copied..span.start];
                edited.extend(unplaced.take());
                copied = span.end;
            }
            if copied > 0 {
                *text = Cow::Owned(edited + &text[copied..]);
            }
        }
        match (unplaced, self.comments.first_mut()) {
            (None, _) => {}
            (Some(command), Some(first)) if comment::is_only_commands(first) => {
                *first = format!("{first} {command}").into()
            }
            (Some(command), _) => {
                self.comments.insert(0, command.into());
                self.clock_place.iter_mut().for_each(|place| place.comment = place.comment.saturating_add(1));
                let counts = self.variations.iter_mut().filter_map(|variation| variation.comments_before.as_mut());
                counts.for_each(|count| *count = count.saturating_add(1));
            }
        }
    }
}
