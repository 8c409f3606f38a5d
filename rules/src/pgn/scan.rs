//! Searches eight bytes at a time. Tags and most comments end before a call to `memchr` would have paid off.
//!
//! Each test sets the top bit of a byte. A carry or a borrow can mislead only about later bytes, which do not count.

#[inline(always)]
const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[inline(always)]
fn equal(bytes: u64, wanted: u8) -> u64 {
    let differences = bytes ^ each(wanted);
    differences.wrapping_sub(each(1)) & !differences
}

#[inline(always)]
fn first_set(tests: u64) -> usize {
    (tests & each(0x80)).trailing_zeros() as usize / 8
}

/// The index of the first of `text` that is one of `wanted`.
#[inline(always)]
pub(super) fn find<const N: usize>(text: &[u8], wanted: [u8; N]) -> Option<usize> {
    let mut at = 0;
    while let Some(&eight) = text[at..].first_chunk() {
        let bytes = u64::from_le_bytes(eight);
        match first_set(wanted.iter().fold(0, |tests, &byte| tests | equal(bytes, byte))) {
            8 => at += 8,
            index => return Some(at + index),
        }
    }
    text[at..].iter().position(|byte| wanted.contains(byte)).map(|index| at + index)
}
