//! Moves as people write them.

use arbiter_rules::{Cause, Language, Position, Repair, Repair::*};

const OPEN: &str = "r3k2r/1P3ppp/8/3pP3/2p5/1P3N2/4P2P/RN2K2R w KQkq d6 0 1";
/// Both the b-pawn and the bishop can take on c4.
const TWO_BS: &str = "4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1";

fn read(fen: &str, text: &str, language: &str) -> Result<(String, Vec<Repair>), Cause> {
    let reading = fen.parse::<Position>().unwrap().read_move_in(text, language.parse().unwrap());
    reading.map(|reading| (reading.value.to_string(), reading.repairs.iter().collect())).map_err(|error| error.cause)
}

#[test]
fn standard_text_needs_no_repair() {
    for (text, uci) in [
        ("e4", "e2e4"),
        ("e2e4", "e2e4"),
        ("Nbd2", "b1d2"),
        ("exd6", "e5d6"),
        ("bxa8=Q+", "b7a8q"),
        ("b7a8n", "b7a8n"),
        ("O-O", "e1g1"),
        ("e1g1", "e1g1"),
        ("e1h1", "e1g1"),
    ] {
        assert_eq!(read(OPEN, text, "en"), Ok((uci.into(), vec![])), "{text}");
    }
}

#[test]
fn what_has_one_meaning_is_read_and_the_repair_is_named() {
    for (text, uci, repairs) in [
        (" e4\r\n", "e2e4", &[WhiteSpace][..]),
        ("\u{feff}e4", "e2e4", &[WhiteSpace]),
        ("1. e4", "e2e4", &[MoveNumber]),
        ("E4", "e2e4", &[LetterCase]),
        ("E2E4", "e2e4", &[LetterCase]),
        ("ng5", "f3g5", &[LetterCase]),
        ("NG5", "f3g5", &[LetterCase]),
        ("♘g5", "f3g5", &[Figurine]),
        ("♞g5", "f3g5", &[Figurine]),
        ("Pe4", "e2e4", &[PawnLetter]),
        ("e2-e4", "e2e4", &[LongAlgebraic]),
        ("e2 e4", "e2e4", &[LongAlgebraic]),
        ("Nf3–g5", "f3g5", &[LongAlgebraic]),
        ("Nfg5", "f3g5", &[NeedlessDisambiguation]),
        ("Nb1d2", "b1d2", &[NeedlessDisambiguation]),
        ("0-0", "e1g1", &[CastlingSpelling]),
        ("o-o", "e1g1", &[CastlingSpelling]),
        ("0–0", "e1g1", &[CastlingSpelling]),
        ("ed6", "e5d6", &[CaptureMark]),
        ("e:d6", "e5d6", &[CaptureMark]),
        ("e×d6", "e5d6", &[CaptureMark]),
        ("Nxg5", "f3g5", &[CaptureMark]),
        ("Ra8+", "a1a8", &[CaptureMark]),
        ("exd6e.p.", "e5d6", &[EnPassantMark]),
        ("exd6 e.p.", "e5d6", &[WhiteSpace, EnPassantMark]),
        ("b8N", "b7b8n", &[PromotionSpelling]),
        ("b8(N)", "b7b8n", &[PromotionSpelling]),
        ("b7b8=N", "b7b8n", &[PromotionSpelling]),
        ("b8=n", "b7b8n", &[LetterCase]),
        ("e2e4q", "e2e4", &[NeedlessPromotion]),
        ("e1g1q", "e1g1", &[NeedlessPromotion]),
        ("Rxa8", "a1a8", &[CheckMark]),
        ("Rxa8#", "a1a8", &[CheckMark]),
        ("Rxa8++", "a1a8", &[CheckMark]),
        ("e4+", "e2e4", &[CheckMark]),
        ("e4.", "e2e4", &[Annotation]),
        ("e4,", "e2e4", &[Annotation]),
        ("e2->e4", "e2e4", &[LongAlgebraic]),
        ("e2,e4", "e2e4", &[LongAlgebraic]),
        ("N g5", "f3g5", &[WhiteSpace]),
        ("Rxa8≠", "a1a8", &[CheckMark]),
        ("Rxa8 mat", "a1a8", &[WhiteSpace, CheckMark]),
        ("e4!?", "e2e4", &[Annotation]),
    ] {
        assert_eq!(read(OPEN, text, "en"), Ok((uci.into(), repairs.to_vec())), "{text:?}");
    }
}

#[test]
fn b_is_a_file_or_a_bishop_by_its_case_and_ambiguous_without_one() {
    assert_eq!(read(TWO_BS, "bxc4", "en").unwrap().0, "b3c4");
    assert_eq!(read(TWO_BS, "Bxc4", "en").unwrap().0, "f1c4");
    assert_eq!(read(TWO_BS, "BXC4", "en"), Err(Cause::SeveralMovesFit));
    assert_eq!(read(TWO_BS, "bc4", "en"), Err(Cause::SeveralMovesFit));
    assert_eq!(read(TWO_BS, "be2", "en").unwrap().0, "f1e2");
    assert_eq!(read(TWO_BS, "B4", "en").unwrap().0, "b3b4");
    assert_eq!(read(TWO_BS, "B3B4", "en").unwrap().0, "b3b4");
}

#[test]
fn a_language_replaces_the_english_letters() {
    for (text, language, uci) in [
        ("Rd2", "fr", "e1d2"),
        ("Tg1", "fr-CA", "h1g1"),
        ("b8=C", "ES", "b7b8n"),
        ("b7b8r", "fr", "b7b8r"),
        ("b7b8d", "de", "b7b8q"),
        ("Крd2", "ru", "e1d2"),
        ("Кс3", "ru", "b1c3"),
        ("şd2", "tr", "e1d2"),
        ("Pg5", "nl", "f3g5"),
    ] {
        assert_eq!(read(OPEN, text, language).map(|(uci, _)| uci), Ok(uci.into()), "{text} in {language}");
    }
    assert_eq!(read(OPEN, "Ng5", "de"), Err(Cause::UnknownPieceLetter));
    assert_eq!(read(OPEN, "Cg5", "en"), Err(Cause::UnknownPieceLetter));
    assert_eq!(read(OPEN, "Bb4", "fr"), Err(Cause::UnknownPieceLetter));
    assert_eq!(read(OPEN, "Sg5", "en"), Err(Cause::UnknownPieceLetter));
    assert_eq!("klingon".parse::<Language>().unwrap_err().cause, Cause::UnknownLanguage);
}

#[test]
fn what_has_no_meaning_or_two_is_refused() {
    for (text, cause) in [
        ("", Cause::NotAMove),
        ("e9", Cause::NotAMove),
        ("e4 e5 Nf3", Cause::NotAMove),
        ("xd6", Cause::NotAMove),
        ("--", Cause::NullMove),
        ("Z0", Cause::NullMove),
        ("0000", Cause::NullMove),
        ("Nd2", Cause::SeveralMovesFit),
        ("b8", Cause::NoPromotionPiece),
        ("b7a8", Cause::NoPromotionPiece),
        ("e4                               ", Cause::MoveTooLong),
    ] {
        assert_eq!(read(OPEN, text, "en"), Err(cause), "{text:?}");
    }
}

#[test]
fn a_refusal_lists_what_may_have_been_meant() {
    let candidates = |text| format!("{:?}", OPEN.parse::<Position>().unwrap().read_move(text).unwrap_err().candidates);
    assert_eq!(candidates("Nd2"), "[b1d2, f3d2]");
    assert_eq!(candidates("b8"), "[b7b8q, b7b8r, b7b8b, b7b8n]");
    assert_eq!(candidates("Kg1"), "[e1g1]");
    assert_eq!(candidates("c4"), "[b3c4]");
}
