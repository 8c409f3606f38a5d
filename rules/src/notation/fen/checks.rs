//! The checks of three-check: `3+2` after the en passant field counts those left to give, White's first. lichess
//! writes those given instead, `+0+1`, at the end.

use crate::{
    Cause, Error, FenPart,
    games::ThreeCheck,
    text::{Message, quoted},
};

/// The checks left, by side.
pub(super) fn read(field: &str) -> Result<[u8; 2], Error> {
    let count = |digit: u8| digit.checked_sub(b'0').filter(|&count| count <= ThreeCheck::CHECKS);
    let left = match *field.as_bytes() {
        [white, b'+', black] => count(white).zip(count(black)).map(<[u8; 2]>::from),
        [b'+', white, b'+', black] => {
            count(white).zip(count(black)).map(|given| <[u8; 2]>::from(given).map(|given| ThreeCheck::CHECKS - given))
        }
        _ => None,
    };
    let refusal = || Error::new(Cause::InvalidChecks, Message::InvalidChecks { text: quoted(field) });
    left.filter(|&left| left != [0, 0]).ok_or_else(|| refusal().in_part(FenPart::Checks))
}
