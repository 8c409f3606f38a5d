//! Takes the text of a move apart, without looking at a board. All the forgiving of spelling is here.

use super::{is_blank, is_dash};
use crate::{
    Cause, Check, Error, Language, Piece, Repair, Repairs, Square, Wing,
    text::{Message, quoted},
};

/// What the text of a move says.
pub(super) struct Written {
    pub body: Body,
    pub check: Option<Check>,
    pub repairs: Repairs,
}

pub(super) enum Body {
    Castling(Wing),
    /// `N@f3`, which is UCI and SAN alike, or `@f3`, which is only SAN.
    Drop {
        piece: Piece,
        to: Square,
        may_be_uci: bool,
    },
    /// One reading, or two where the first letter may be a piece or a file, as in `bc4` or `B2B4`.
    Step(Step, Option<Step>),
}

/// One reading of a move that names its target.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// None where the move gives only its two squares, as UCI does.
    pub piece: Option<Piece>,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub to: Square,
    pub promotion: Option<Piece>,
    pub marks_capture: bool,
    pub repairs: Repairs,
}

impl Step {
    /// The starting square, if the text gives it whole.
    pub fn from(&self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

impl Written {
    #[inline]
    pub fn parse(text: &str, language: Language) -> Result<Self, Error> {
        let mut repairs = Repairs::default();
        let (core, check) = strip_marks(text, &mut repairs);
        let body = if let Some(wing) = castling(core, &mut repairs) {
            Body::Castling(wing)
        } else {
            steps(core, language)
                .or_else(|| drop(core, language, &mut repairs))
                .ok_or_else(|| unreadable(text, core, language))?
        };
        Ok(Self { body, check, repairs })
    }
}

/// What else may follow a move. Where one ends another, the longer comes first.
const WORDY_MARKS: [(&str, Repair); 12] = [
    ("(e.p.)", Repair::EnPassantMark),
    ("e. p.", Repair::EnPassantMark),
    ("e.p.", Repair::EnPassantMark),
    ("e.p", Repair::EnPassantMark),
    ("ep", Repair::EnPassantMark),
    ("p.p.", Repair::EnPassantMark),
    ("mate", Repair::CheckMark),
    ("matt", Repair::CheckMark),
    ("mat", Repair::CheckMark),
    (".", Repair::Annotation),
    (",", Repair::Annotation),
    (";", Repair::Annotation),
];

/// Takes off what surrounds the move itself: blanks, a move number, check marks, `e.p.` and `!?`.
#[inline]
fn strip_marks<'a>(text: &'a str, repairs: &mut Repairs) -> (&'a str, Option<Check>) {
    let mut rest = text.trim_start_matches(is_blank);
    repairs.add_if(rest.len() < text.len(), Repair::WhiteSpace);
    let unnumbered = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    if unnumbered.starts_with(['.', '…']) {
        rest = unnumbered.trim_start_matches(|c| matches!(c, '.' | '…') || is_blank(c));
        repairs.add(Repair::MoveNumber);
    }
    let mut check = None;
    while let Some(last) = rest.chars().next_back() {
        let mut length = last.len_utf8();
        match last {
            '1'..='8' => break,
            '+' | '†' | '#' | '‡' | '≠' => {
                // `++` is double check to some and mate to others; the board decides.
                repairs.add_if(check.is_some() || !last.is_ascii(), Repair::CheckMark);
                check = Some(if matches!(last, '+' | '†') { Check::Check } else { Check::Mate });
            }
            '!' | '?' | '‼' | '⁇' | '⁈' | '⁉' => repairs.add(Repair::Annotation),
            ':' => repairs.add(Repair::CaptureMark),
            _ if is_blank(last) => repairs.add(Repair::WhiteSpace),
            _ => {
                let ends_with = |mark: &&str| {
                    let start = rest.len().saturating_sub(mark.len());
                    rest.as_bytes()[start..].eq_ignore_ascii_case(mark.as_bytes())
                };
                let Some((mark, repair)) = WORDY_MARKS.into_iter().find(|(mark, _)| ends_with(mark)) else { break };
                repairs.add(repair);
                length = mark.len();
            }
        }
        rest = &rest[..rest.len() - length];
    }
    (rest, check)
}

#[inline]
fn castling(core: &str, repairs: &mut Repairs) -> Option<Wing> {
    let mut rings = 0;
    for character in core.chars() {
        match character {
            // The Latin, Cyrillic and Greek letters, and zero.
            'O' | 'o' | 'О' | 'о' | 'Ο' | 'ο' | '0' => rings += 1,
            _ if is_dash(character) || is_blank(character) => {}
            _ => return None,
        }
    }
    let (wing, standard) = match rings {
        2 => (Wing::Kingside, "O-O"),
        3 => (Wing::Queenside, "O-O-O"),
        _ => return None,
    };
    repairs.add_if(core != standard, Repair::CastlingSpelling);
    Some(wing)
}

/// UCI has the English letters, so those come first whatever the language.
#[cold]
fn drop(core: &str, language: Language, repairs: &mut Repairs) -> Option<Body> {
    let (letter, target) = core.split_once('@')?;
    let (trimmed, square) = (letter.trim_end_matches(is_blank), target.trim_start_matches(is_blank));
    repairs.add_if(trimmed != letter || square != target, Repair::WhiteSpace);
    let to = square.parse().ok()?;
    repairs.add_if(square.starts_with(|c: char| c.is_ascii_uppercase()), Repair::LetterCase);
    if trimmed.is_empty() {
        return Some(Body::Drop { piece: Piece::Pawn, to, may_be_uci: false });
    }
    let named_in = |language| leading_piece(trimmed, language, *repairs).filter(|(_, rest, _)| rest.is_empty());
    let english = named_in(Language::ENGLISH).filter(|&(piece, ..)| piece != Piece::King);
    let (piece, _, with_letter) = english.or_else(|| named_in(language))?;
    *repairs = with_letter;
    Some(Body::Drop { piece, to, may_be_uci: english.is_some() })
}

/// Reads from the target outwards: the last rank digit ends it, a promotion may follow, and the rest stands before.
#[inline]
fn steps(core: &str, language: Language) -> Option<Body> {
    let digit = core.bytes().rposition(|byte| matches!(byte, b'1'..=b'8'))?;
    let (mut before, after) = (&core[..digit], &core[digit + 1..]);
    let mut repairs = Repairs::default();
    let to = Square::new(pop_file(&mut before, &mut repairs)?, core.as_bytes()[digit] - b'1');

    let by_letter = leading_piece(before, language, repairs).and_then(|(piece, rest, mut repairs)| {
        repairs.add_if(piece == Piece::Pawn, Repair::PawnLetter);
        step(Some(piece), rest, to, after, language, repairs)
    });
    // Text that is standard as it stands is read that way only: `Bc4` is the bishop, `bxc4` and `b1c3` are not.
    let has_its_case = |step: &Step| !step.repairs.contains(Repair::LetterCase);
    if let Some(step) = by_letter.filter(has_its_case) {
        return Some(Body::Step(step, None));
    }
    // `Cf3` is a knight from another language, not a pawn with both its capital and its x wrong.
    let is_foreign = matches!(before, "A" | "B" | "C" | "D" | "F" | "G" | "H") && repairs.is_empty();
    let by_square = step(None, before, to, after, language, repairs).filter(|_| !is_foreign);
    match (by_square, by_letter) {
        (Some(step), _) if has_its_case(&step) && (step.marks_capture || step.piece.is_none()) => {
            Some(Body::Step(step, None))
        }
        // Nobody writes a pawn's step as `bb5`.
        (Some(pawn), Some(step)) if pawn.piece.is_some() && pawn.file == Some(to.file()) => {
            Some(Body::Step(step, None))
        }
        (Some(step), other) | (other @ None, Some(step)) => Some(Body::Step(step, other)),
        (None, None) => None,
    }
}

/// Completes a reading. `origin` is the text between the piece letter and the target, `after` what follows the target.
#[inline]
fn step(
    mut piece: Option<Piece>,
    mut origin: &str,
    to: Square,
    after: &str,
    language: Language,
    mut repairs: Repairs,
) -> Option<Step> {
    let (mut marks_capture, mut separated) = (false, false);
    let is_spaced_san = origin.chars().all(|c| is_blank(c) || c == 'x');
    while let Some(last) = origin.chars().next_back() {
        match last {
            'x' | 'X' | ':' | '×' | '*' | 'х' if !marks_capture => {
                marks_capture = true;
                repairs.add_if(last != 'x', if last == 'X' { Repair::LetterCase } else { Repair::CaptureMark });
            }
            _ if is_dash(last) || is_blank(last) || matches!(last, ',' | '>' | '→') => separated = true,
            _ => break,
        }
        origin = &origin[..origin.len() - last.len_utf8()];
    }
    let rank = origin.bytes().next_back().filter(|byte| matches!(byte, b'1'..=b'8')).map(|digit| digit - b'1');
    origin = &origin[..origin.len() - usize::from(rank.is_some())];
    let file = if origin.is_empty() { None } else { Some(pop_file(&mut origin, &mut repairs)?) };
    if !origin.is_empty() {
        return None;
    }
    match (piece, file, rank) {
        (Some(_), ..) => {}
        (None, Some(_), Some(_)) => separated |= marks_capture,
        (None, Some(_), None) => piece = Some(Piece::Pawn),
        (None, None, None) if !marks_capture && !separated => piece = Some(Piece::Pawn),
        (None, None, _) => return None,
    }
    repairs.add_if(separated, if is_spaced_san { Repair::WhiteSpace } else { Repair::LongAlgebraic });
    let promotion =
        if after.is_empty() { None } else { Some(promotion(after, piece.is_none(), language, &mut repairs)?) };
    Some(Step { piece, file, rank, to, promotion, marks_capture, repairs })
}

/// Takes a file letter off the end of `text`.
#[inline]
fn pop_file(text: &mut &str, repairs: &mut Repairs) -> Option<u8> {
    let mut characters = text.chars();
    let (letter, repair) = match characters.next_back()? {
        letter @ 'a'..='h' => (letter as u8, None),
        letter @ 'A'..='H' => (letter.to_ascii_lowercase() as u8, Some(Repair::LetterCase)),
        // Cyrillic letters that look the same, typed along with a Cyrillic piece letter.
        'а' => (b'a', Some(Repair::TypographicCharacter)),
        'с' => (b'c', Some(Repair::TypographicCharacter)),
        'е' => (b'e', Some(Repair::TypographicCharacter)),
        _ => return None,
    };
    if let Some(repair) = repair {
        repairs.add(repair);
    }
    *text = characters.as_str();
    Some(letter - b'a')
}

/// The piece whose letter or figurine starts `text`, and the text after it.
#[inline]
fn leading_piece(text: &str, language: Language, mut repairs: Repairs) -> Option<(Piece, &str, Repairs)> {
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    if let '♔'..='♟' = first {
        repairs.add(Repair::Figurine);
        let piece = Piece::ALL[5 - (first as usize - '♔' as usize) % 6];
        // A variation selector often follows, to ask for the glyph and not the emoji.
        return Some((piece, after_first.trim_start_matches(['\u{fe0e}', '\u{fe0f}']), repairs));
    }
    for (piece, letter) in language.letters() {
        let Some((start, rest)) = text.split_at_checked(letter.len()) else { continue };
        let same = match (start.as_bytes(), letter.as_bytes()) {
            ([typed], [letter]) => typed.eq_ignore_ascii_case(letter),
            _ => start.chars().flat_map(char::to_lowercase).eq(letter.chars().flat_map(char::to_lowercase)),
        };
        if same {
            repairs.add_if(start != letter, Repair::LetterCase);
            return Some((piece, rest, repairs));
        }
    }
    matches!(first, 'P' | 'p').then_some((Piece::Pawn, after_first, repairs))
}

/// The piece named after the target: `=Q` in SAN, `q` in UCI, or `Q`, `(Q)` and `/Q`.
fn promotion(text: &str, is_uci: bool, language: Language, repairs: &mut Repairs) -> Option<Piece> {
    let letter = text.trim_matches(|c| matches!(c, '=' | '(' | ')' | '/') || is_blank(c));
    let named_in = |language| leading_piece(letter, language, *repairs).filter(|(_, rest, _)| rest.is_empty());
    if is_uci && (matches!(text, "q" | "r" | "b" | "n") || text == "k" && language == Language::ENGLISH) {
        // UCI has its own letters, whatever the language.
        return named_in(Language::ENGLISH).map(|(piece, ..)| piece);
    }
    let local = named_in(language);
    let can_promote = |(piece, ..): &(Piece, &str, Repairs)| !matches!(piece, Piece::King | Piece::Pawn);
    let english = || named_in(Language::ENGLISH).filter(|_| is_uci);
    let (piece, _, with_letter) = local.filter(can_promote).or_else(english).or(local)?;
    *repairs = with_letter;
    repairs.add_if(is_uci || text.strip_prefix('=') != Some(letter), Repair::PromotionSpelling);
    Some(piece)
}

#[cold]
fn unreadable(text: &str, core: &str, language: Language) -> Error {
    let text = quoted(text);
    let only_dashes = !core.is_empty() && core.chars().all(is_dash);
    if only_dashes || ["0000", "z0", "@@@@", "null", "pass"].iter().any(|null| core.eq_ignore_ascii_case(null)) {
        return Error::new(Cause::NullMove, Message::NullMove { text });
    }
    // In one language or another nearly every small letter is a piece, so only a capital is taken for one.
    if core.chars().any(char::is_uppercase) && Language::all().any(|other| steps(core, other).is_some()) {
        let [_, knight, bishop, rook, queen, king] = Piece::ALL.map(|piece| language.letter(piece).to_owned());
        let language = language.to_string();
        let message = Message::ForeignPieceLetter { text, language, king, queen, rook, bishop, knight };
        return Error::new(Cause::UnknownPieceLetter, message);
    }
    Error::new(Cause::NotAMove, Message::NotAMove { text, knight: language.letter(Piece::Knight).into() })
}
