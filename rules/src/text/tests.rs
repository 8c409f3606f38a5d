use fastrand::Rng;

use super::*;
use crate::{Bitboard, Color, Piece, Position, Square, Wing};

/// An argument drawn at random.
pub(super) trait Sample {
    fn sample(random: &mut Rng) -> Self;
}

macro_rules! samples {
    ($($kind:ty: |$random:ident| $value:expr,)*) => {$(
        impl Sample for $kind {
            fn sample($random: &mut Rng) -> Self {
                $value
            }
        }
    )*};
}

samples! {
    Color: |random| Color::ALL[random.usize(..2)],
    Piece: |random| Piece::ALL[random.usize(..6)],
    Wing: |random| Wing::ALL[random.usize(..2)],
    Square: |random| Square::from_index(random.u32(..64)),
    PlacedPiece: |random| PlacedPiece {
        square: Sample::sample(random),
        piece: Some(Piece::sample(random).of(Sample::sample(random))),
    },
    PlayedMove: |random| {
        let every_kind: Position = "rn2k3/1P6/8/3pP3/8/2NB1Q2/8/R3K2R w KQ d6 0 9".parse().unwrap();
        PlayedMove { side: Sample::sample(random), played: random.choice(every_kind.legal_moves().to_vec()).unwrap() }
    },
    u32: |random| [1, 2, 3, 5, 11, 21, 104][random.usize(..7)],
    usize: |random| u32::sample(random) as usize,
    bool: |random| random.bool(),
    String: |_random| "e4".into(),
    Text: |random| Message::ToMove { side: Sample::sample(random) }.into(),
    Bitboard: |random| Vec::<Square>::sample(random).into_iter().collect(),
}

impl<T: Sample> Sample for Vec<T> {
    fn sample(random: &mut Rng) -> Self {
        (0..random.usize(1..4)).map(|_| T::sample(random)).collect()
    }
}

/// Enough rounds for every message to meet every piece of either colour, many times over.
fn every_message() -> impl Iterator<Item = Message> {
    let mut random = Rng::with_seed(1);
    (0..100).flat_map(move |_| Message::samples(&mut random)).filter(|message| match message {
        Message::CanTakeBack { capture, .. } | Message::CouldHaveTakenBack { capture, .. } => {
            capture.played.captured().is_some()
        }
        _ => true,
    })
}

#[test]
fn every_message_is_whole_in_every_language() {
    let mut faults = std::collections::BTreeMap::new();
    for message in every_message() {
        for locale in Locale::all() {
            let mut place = 0;
            message.open(&mut |index, _| place = index);
            assert!(locale.catalog().messages[place].is_some(), "{locale}.ftl lacks {message:?}");

            let words = Text::from(message.clone()).render(locale);
            let has_a_gap = words.is_empty() || words.trim() != words || words.contains("  ") || words.contains(" ,");
            let has_a_mark = words.contains(['\n', '\u{2068}', '\u{2069}']) || words.contains("{ $");
            if has_a_gap || has_a_mark {
                faults.insert((locale.tag(), place), format!("{words:?} for {message:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn lists_are_joined_and_the_verb_agrees() {
    let board = Position::start(crate::Variant::Standard).board;
    let blocked = |files: &[u8]| {
        let blockers = board.all_placed(files.iter().map(|&file| Square::new(file, 0)));
        Text::from(Message::CastlingBlocked { side: Color::White, wing: Wing::Queenside, blockers })
    };
    assert_eq!(blocked(&[1]), "White cannot castle queenside: the knight on b1 is in the way.");
    assert_eq!(
        blocked(&[1, 2, 3]),
        "White cannot castle queenside: the knight on b1, the bishop on c1 and the queen on d1 are in the way."
    );
}
