//! Writes a game in the export format of the PGN standard (its section 8).

use super::{GameResult, Line, Played, Ply, Score, Tag, comment, lexer::is_space};
use crate::{Color, Error, Language, Position, RuleSet};

/// The standard asks for lines of fewer than 80 characters.
const WIDTH: usize = 79;

impl<R: RuleSet> Score<'_, R> {
    /// The game in export format, ending in an empty line so that games can be joined into a file.
    ///
    /// The Seven Tag Roster comes first and the other tags in ASCII order. `Result`, `SetUp`, `FEN` and `Variant`
    /// follow from the score, and [`tag_repairs`](Self::tag_repairs) tells what else changes. No text can leave its
    /// tag or comment: a control character becomes a space, and a `}` in a comment becomes `)`.
    ///
    /// A tag is refused if PGN does not allow its name, or if it gives another position or variant than `start`.
    pub fn write(&self) -> Result<String, Error> {
        self.write_in(Language::ENGLISH)
    }

    /// As [`write`](Self::write), with the piece letters of `language`. That is for people: PGN has only English ones.
    pub fn write_in(&self, language: Language) -> Result<String, Error> {
        let mut writer = Writer { language, ..Writer::default() };
        for tag in self.export_tags()? {
            writer.tag(&tag);
        }
        writer.text.push('\n');
        writer.line(&self.main_line, self.start, 0)?;
        // An irregular result stands in the tag alone. Among the moves, other readers would castle on `0-0`.
        writer.word(GameResult::Regular(self.given_result().outcome()).spelling());
        writer.text.push_str("\n\n");
        Ok(writer.text)
    }
}

/// Text that is filled into lines.
#[derive(Default)]
struct Writer {
    text: String,
    /// The bytes on the last line.
    column: usize,
    language: Language,
}

impl Writer {
    fn tag(&mut self, tag: &Tag) {
        self.text.extend(["[", tag.name, " \""]);
        for character in tag.value.chars() {
            match character {
                '"' | '\\' => self.text.extend(['\\', character]),
                '\u{2028}' | '\u{2029}' => self.text.push(' '),
                _ => self.text.push(if character.is_control() { ' ' } else { character }),
            }
        }
        self.text.push_str("\"]\n");
    }

    fn word(&mut self, word: &str) {
        if self.column + 1 + word.len() > WIDTH && self.column > 0 {
            self.text.push('\n');
            self.column = 0;
        }
        if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    fn comment(&mut self, text: &str) {
        let Some(text) = comment::tidy(text) else { return };
        let mut group = String::from("{");
        for piece in comment::unbreakable_pieces(&text) {
            // What could pass for a tag or an escape at the start of a line stays with the word before it. A command
            // can be neither, and so may start a line where it must.
            let stays = match piece.as_bytes() {
                [b'[', b'%', ..] => group.len() + 1 + piece.len() <= WIDTH,
                _ => piece.starts_with(|c| matches!(c, '[' | '%') || is_space(c)),
            };
            if stays {
                group.push(' ');
            } else {
                self.word(&group);
                group.clear();
            }
            group.push_str(piece);
        }
        self.word(&group);
        self.word("}");
    }

    fn line(&mut self, line: &Line, mut position: Position<impl RuleSet>, depth: usize) -> Result<(), Error> {
        Line::check_depth(depth)?;
        line.comments.iter().for_each(|text| self.comment(text));
        let mut interrupted = true;
        for ply in &line.plies {
            let san = match ply.played {
                Played::Move(played) => self.language.localize(position.notate(played).san),
                Played::Null => Played::NULL_SAN.into(),
            };
            let number = position.fullmove_number();
            match position.turn() {
                Color::White => self.word(&format!("{number}. {san}")),
                Color::Black if interrupted => self.word(&format!("{number}... {san}")),
                Color::Black => self.word(&san),
            }
            let end_of_move = self.text.len();
            self.notes(ply, position, depth)?;
            interrupted = self.text.len() > end_of_move;
            position = position.after_ply(ply.played)?;
        }
        Ok(())
    }

    /// Writes what follows the move of `ply`, which was played in `position`.
    fn notes(&mut self, ply: &Ply, position: Position<impl RuleSet>, depth: usize) -> Result<(), Error> {
        ply.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
        let (comments, mut written) = (ply.comments_with_clock(), 0);
        for variation in &ply.variations {
            let before = variation.comments_before.unwrap_or(usize::MAX).clamp(written, comments.len());
            comments[written..before].iter().for_each(|text| self.comment(text));
            written = before;
            self.word("(");
            self.line(variation, position, depth + 1)?;
            self.word(")");
        }
        comments[written..].iter().for_each(|text| self.comment(text));
        Ok(())
    }
}
