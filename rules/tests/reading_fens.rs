//! FENs as people have them.

use arbiter_rules::{Cause, Cause::*, FenPart, FenReport, Position, Repair, Repair::*, Variant};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";

fn read(text: &str, variant: Variant) -> Result<(String, Vec<Repair>), Cause> {
    let reading = FenReport::presuming(text, variant).into_reading().map_err(|error| error.cause)?;
    Ok((reading.value.to_string(), reading.repairs.iter().collect()))
}

#[test]
fn the_start_is_read_however_it_is_written() {
    for (text, repairs) in [
        (START.to_owned(), &[][..]),
        ("startpos".into(), &[]),
        ("Start".into(), &[StartAlias]),
        (" startpos\n".into(), &[WhiteSpace]),
        (format!("\u{feff}{START}\r\n"), &[WhiteSpace]),
        (START.replace(' ', "_"), &[WhiteSpace]),
        (START.replace(' ', " \t"), &[WhiteSpace]),
        (START.replace(' ', "\u{a0}"), &[WhiteSpace]),
        (START.replace('-', "–"), &[TypographicCharacter]),
        (START.replace(" w", " W"), &[TurnSpelling]),
        (START.replace("/8/", "/44/"), &[PlacementSpelling]),
        (START.replace("R w", "R/ w"), &[PlacementSpelling]),
        (START.replace("KQkq", "HAha"), &[CastlingLetters]),
        (START.replace("KQkq", "kqKQ"), &[CastlingLetters]),
        (START.replace(" 0 1", ""), &[MissingCounters]),
        (START.replace(" 0 1", " 0"), &[MissingCounters]),
        (START.replace(" - 0 1", ""), &[MissingFields, MissingCounters]),
        (START.replace("0 1", "0 0"), &[MoveNumberZero]),
        (START.replace("0 1", "bm e4; id \"one\";"), &[MissingCounters, EpdTail]),
        (START.replace("0 1", "0 1; D1 20"), &[EpdTail]),
        (format!("[FEN \"{START}\"]"), &[FenLabel]),
        (format!("FEN: {START}"), &[FenLabel]),
        (format!("“{START}”"), &[FenLabel]),
    ] {
        assert_eq!(read(&text, Variant::Standard), Ok((START.into(), repairs.to_vec())), "{text:?}");
    }
}

#[test]
fn a_fen_is_written_in_canonical_form() {
    for (text, canonical) in [
        ("4k3/8/8/8/8/8/8/4K3 b", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K3 w - - hmvc 12; fmvn 40;", "4k3/8/8/8/8/8/8/4K3 w - - 12 40"),
        ("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq - 0 1", "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - E3 0 1", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"),
        ("8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1", "8/8/8/r2Pp2K/8/8/4k3/8 w - - 0 1"),
    ] {
        assert_eq!(read(text, Variant::Standard).unwrap().0, canonical);
    }
}

#[test]
fn in_chess960_only_an_inner_rook_is_named_by_its_file() {
    let castling = |rights| read(&format!("4k3/8/8/8/8/8/8/R3K1RR w {rights} - 0 1"), Variant::Chess960);
    assert_eq!(castling("HA"), Ok(("4k3/8/8/8/8/8/8/R3K1RR w KQ - 0 1".into(), vec![])));
    assert_eq!(castling("GQ"), Ok(("4k3/8/8/8/8/8/8/R3K1RR w GQ - 0 1".into(), vec![])));
    assert_eq!(castling("GH"), Err(InvalidCastling));
}

#[test]
fn what_cannot_be_read_or_played_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ".to_owned(), EmptyFen),
        ("hello world".into(), WrongRankCount),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1".into(), WrongRankCount),
        ("4k3/8//8/8/8/8/8/4K3 w - - 0 1".into(), WrongRankCount),
        ("4k3/9/7/8/8/8/8/4K3 w - - 0 1".into(), WrongRankLength),
        ("4k3/7/p8/8/8/8/8/4K3 w - - 0 1".into(), WrongRankLength),
        ("4k3/8/8/3♛4/8/8/8/4K3 w - - 0 1".into(), UnknownPiece),
        (KINGS.into(), MissingTurn),
        (format!("{KINGS} x - - 0 1"), InvalidTurn),
        ("4k3/8/8/8/8/8/8/4K2R w".into(), MissingCastling),
        (format!("{KINGS} w XY - 0 1"), InvalidCastling),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1".into(), Chess960Castling),
        (format!("{KINGS} w - e6 0 1"), InvalidEnPassant),
        (format!("{KINGS} w - - -1 1"), InvalidCounter),
        (format!("{KINGS} w - - 0 4294967296"), InvalidCounter),
        (format!("{START} moves e2e4"), ExtraText),
        (format!("{START}\n{START}"), ExtraText),
        ("8/8/8/8/8/8/8/4K3 w - - 0 1".into(), MissingKing),
        ("4k3/8/8/8/8/8/8/K3K3 w - - 0 1".into(), ExtraKing),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1".into(), PawnOnBackRank),
        ("8/8/8/8/8/8/4k3/4K3 w - - 0 1".into(), WaitingSideInCheck),
        (" ".repeat(1025), FenTooLong),
    ] {
        assert_eq!(read(&text, Variant::Standard), Err(cause), "{text:?}");
    }
}

#[test]
fn every_problem_is_found_at_once_with_its_place() {
    let problems = FenReport::new("4k4/8/8/3x4/8/8/8/4K3 y KZ e9 a b", Variant::Standard).position.unwrap_err();
    let found: Vec<_> = problems.iter().map(|problem| (problem.cause, problem.part.unwrap())).collect();
    let expected = [
        (WrongRankLength, FenPart::Placement),
        (UnknownPiece, FenPart::Placement),
        (InvalidTurn, FenPart::Turn),
        (InvalidCastling, FenPart::Castling),
        (InvalidEnPassant, FenPart::EnPassant),
        (InvalidCounter, FenPart::HalfmoveClock),
        (InvalidCounter, FenPart::FullmoveNumber),
    ];
    assert_eq!(found, expected);
    assert_eq!(problems[1].squares[0].0.to_string(), "d5");
}

#[test]
fn positions_that_no_game_reaches_are_played_but_remarked_on() {
    for (fen, code) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "TOO_MANY_PAWNS"),
        ("4k3/8/8/8/8/QQ6/PPPPPPPP/4K3 w - - 0 1", "TOO_MANY_PIECES"),
        ("4k3/8/8/8/8/P7/PP6/4K3 w - - 0 1", "IMPOSSIBLE_PAWNS"),
        ("4k3/8/8/8/8/8/1P6/B3K3 w - - 0 1", "IMPOSSIBLE_BISHOP"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", "IMPOSSIBLE_CHECK"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 30 2", "IMPOSSIBLE_CLOCK"),
    ] {
        let remarks = fen.parse::<Position>().unwrap().remarks();
        assert_eq!(remarks.iter().map(|remark| remark.code.to_string()).collect::<Vec<_>>(), [code], "{fen}");
    }
}

#[test]
fn stale_rights_are_refused_only_where_chess960_fits_and_no_game_is_named() {
    let unnamed = |fen| FenReport::presuming(fen, Variant::Standard).into_reading();
    let shuffled = "4k3/8/8/8/8/8/8/1R2K3 w Q - 0 1";
    assert_eq!(unnamed(shuffled).unwrap_err().cause, Cause::Chess960Castling);
    let named = Position::read_fen(shuffled, Variant::Standard).unwrap();
    assert_eq!(named.value.to_string(), "4k3/8/8/8/8/8/8/1R2K3 w - - 0 1");
    assert!(named.repairs.contains(Repair::StaleCastlingRights));

    for (fen, rights) in [
        ("r5k1/8/8/8/8/8/8/R3K2R w KQq - 0 1", "KQ"),
        ("1r2k3/8/8/8/8/8/8/R3K3 w Qq - 0 1", "Q"),
        ("4k3/8/8/8/8/8/8/R6K w Q - 0 1", "-"),
    ] {
        let read = unnamed(fen).unwrap();
        assert_eq!(read.value.to_string().split(' ').nth(2), Some(rights), "{fen}");
        assert!(read.strict().is_err());
    }
}

#[test]
fn a_fen_copied_from_an_address_is_read() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for copied in [fen.replace(' ', "%20"), fen.replace(' ', "+"), fen.replace(' ', "+").replace('/', "%2F")] {
        let read = Position::read_fen(&copied, Variant::Standard).unwrap();
        assert_eq!(read.value.to_string(), fen);
        assert!(read.strict().is_err());
    }
}
