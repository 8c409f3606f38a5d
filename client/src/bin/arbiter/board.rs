//! A board drawn in text.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use arbiter_client::{Game, v1::Color};

const LIGHT_SQUARE: u8 = 180;
const DARK_SQUARE: u8 = 137;
const LAST_MOVE: u8 = 143;
const MARKED: u8 = 167;
const WHITE_PIECE: u8 = 231;
const BLACK_PIECE: u8 = 16;

pub struct Board<'a> {
    pub game: &'a Game,
    pub bottom: Color,
    pub marked: &'a [String],
}

impl Board<'_> {
    /// In colour with figurines on a terminal; elsewhere, or with `NO_COLOR`, in the letters of FEN.
    pub fn print(&self) -> io::Result<()> {
        let in_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let placement = self.game.fen().split([' ', '[']).next().unwrap_or_default().replace('~', "");
        let mut rows: Vec<(String, Vec<String>)> = Vec::new();
        for (pieces, rank) in placement.split('/').zip((1..=8u8).rev()) {
            let pieces = pieces.chars().flat_map(|letter| match letter.to_digit(10) {
                Some(empty) => std::iter::repeat_n('.', empty as usize),
                None => std::iter::repeat_n(letter, 1),
            });
            let squares = pieces.zip(b'a'..=b'h').map(|(piece, file)| self.square(piece, file, rank, in_colour));
            rows.push((rank.to_string(), squares.collect()));
        }
        let mut files: Vec<String> = ('a'..='h').map(|file| format!(" {file} ")).collect();
        if self.bottom == Color::Black {
            rows.reverse();
            rows.iter_mut().for_each(|(_, squares)| squares.reverse());
            files.reverse();
        }
        rows.push((" ".into(), files));
        let mut out = anstream::stdout().lock();
        rows.iter().try_for_each(|(label, squares)| writeln!(out, "{label} {}", squares.concat().trim_end()))?;
        if let Some((_, pockets)) = self.game.fen().split(']').next().and_then(|field| field.split_once('[')) {
            writeln!(out, "Pockets: [{pockets}]")?;
        }
        let checks = self.game.state().checks_left;
        checks.iter().try_for_each(|left| writeln!(out, "Checks left: {}+{}", left.white, left.black))
    }

    fn square(&self, piece: char, file: u8, rank: u8, in_colour: bool) -> String {
        let name = format!("{}{rank}", char::from(file));
        let is_marked = self.marked.contains(&name);
        let is_last_move =
            self.game.moves().last().is_some_and(|last| last.from_square == name || last.to_square == name);
        if !in_colour {
            return if is_marked { format!("[{piece}]") } else { format!(" {piece} ") };
        }
        let background = match (is_marked, is_last_move, (file - b'a' + rank).is_multiple_of(2)) {
            (true, ..) => MARKED,
            (_, true, _) => LAST_MOVE,
            (.., true) => LIGHT_SQUARE,
            (.., false) => DARK_SQUARE,
        };
        let ink = if piece.is_ascii_uppercase() { WHITE_PIECE } else { BLACK_PIECE };
        let style =
            Style::new().bg_color(Some(Ansi256Color(background).into())).fg_color(Some(Ansi256Color(ink).into()));
        // The solid figurines serve both sides. U+FE0E keeps the pawn from being drawn as an emoji.
        let figurines = ["♚", "♛", "♜", "♝", "♞", "♟\u{fe0e}"];
        let figurine = "kqrbnp".find(piece.to_ascii_lowercase()).map_or(" ", |index| figurines[index]);
        format!("{style} {figurine} {style:#}")
    }
}
