//! The words that people write among their moves: `mate`, `e.p.`, `White resigns`.

use super::{
    lexer::{Lexer, Token},
    lookahead::Lookahead,
};
use crate::{Color, Outcome, Repair};

/// Check and mate, in the languages of the piece letters. A phrase comes before any that it begins with.
#[rustfmt::skip]
const CHECK_WORDS: [&str; 36] = [
    "échec et mat", "echec et mat", "шах и мат", "ch", "check", "mate", "checkmate", "mat", "matt", "matto", "matti",
    "échec", "echec", "schach", "schachmatt", "jaque", "xeque", "xeque-mate", "scacco", "schaak", "schaakmat", "schack",
    "sjakk", "skak", "szach", "šach", "šah", "sakk", "şah", "шах", "мат", "ματ", "≠", "‡", "†", "††",
];

/// Words that tell how a game ended.
#[rustfmt::skip]
const ENDING_WORDS: [&str; 40] = [
    "resign", "resigns", "resigned", "resignation", "wins", "won", "loses", "lost", "forfeit", "forfeits", "time",
    "timeout", "draw", "drawn", "stalemate", "abandoned", "adjourned", "abandon", "abandonne", "abandonnent", "gagnent",
    "nulle", "pat", "gibt", "aufgabe", "aufgegeben", "gewinnt", "remis", "patt", "abandona", "abandonan", "rinden",
    "ganan", "tablas", "abbandona", "patta", "empate", "remise", "сдались", "ничья",
];

/// The most words that are taken for one closing phrase.
const MAX_WORDS: usize = 8;

/// The repair that is needed and the mark's length, if `word`, with which `onwards` begins, is or starts a mark that
/// belongs to the move before it.
pub(super) fn trailing_mark(word: &str, onwards: &str) -> Option<(Repair, usize)> {
    let bare = word.trim_end_matches(['+', '#']);
    if matches!(bare, "e.p." | "e.p" | "ep" | "(e.p.)") {
        return Some((Repair::EnPassantMark, word.len()));
    }
    let length = |mark: &str| {
        let typed = if mark.contains(' ') { onwards.get(..mark.len())? } else { bare };
        (typed.to_lowercase() == mark).then(|| word.len().max(mark.len()))
    };
    [""].into_iter().chain(CHECK_WORDS).find_map(length).map(|length| (Repair::CheckMark, length))
}

/// Words in place of a result, or just before it.
pub(super) struct Closing {
    /// Where they end in the text.
    pub end: usize,
    /// The result, if they leave no doubt of it and no other follows.
    pub result: Option<Outcome>,
}

impl Lookahead<'_> {
    /// The phrase that starts here, if it tells how the game ended and no move of that game follows.
    pub fn closing(mut self) -> Option<Closing> {
        let (mut words, mut end) = (Vec::new(), self.lexer.at);
        let next = loop {
            match self.next_token_start() {
                token if !words.is_empty() && self.lexer.starts_line() => break token,
                Token::Word(word) if words.len() == MAX_WORDS || self.language.resembles_move(word) => return None,
                Token::Word(word) => words.push(word.to_lowercase()),
                Token::Dots | Token::Separator | Token::Sign(_) => {}
                token => break token,
            }
            end = self.lexer.at;
        };
        if !words.iter().any(|word| ENDING_WORDS.contains(&word.as_str())) {
            return None;
        }
        self.lexer = Lexer::new(self.lexer.text, end);
        let next = if next == Token::Comment("") { self.lexer.pass_comments() } else { next };
        self.lexer.skip_space();
        let is_last = !self.at_move() || self.at_game();
        is_last.then(|| Closing { end, result: result(&words).filter(|_| !matches!(next, Token::Result(_))) })
    }
}

fn result(words: &[String]) -> Option<Outcome> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (side, verb) = match words.strip_prefix(&["and"]).unwrap_or(&words) {
        ["draw" | "drawn"] | ["draw", "agreed"] | ["draw" | "drawn", "by", ..] => return Some(Outcome::Draw),
        [side, verb] | [side, verb, "on", "time"] | [side, verb, "by", ..] => (*side, *verb),
        _ => return None,
    };
    let side = match side {
        "white" => Color::White,
        "black" => Color::Black,
        _ => return None,
    };
    match verb {
        "wins" | "won" => Some(Outcome::Win(side)),
        "resigns" | "resigned" | "loses" | "lost" => Some(Outcome::Win(!side)),
        _ => None,
    }
}
