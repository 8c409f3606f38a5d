//! What holds for any game and any text: the round trip, reading in pieces, and no panic.

use std::borrow::Cow;

use arbiter_rules::{
    Cause, Color, Outcome, Position, Variant,
    pgn::{Bookmark, Detail, Extent, Line, Options, Played, Ply, Reader, Record, Score, Tag},
};
use fastrand::Rng;

/// Bits of PGN, of what is mistaken for it, and of what could break out of a tag or a comment.
#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "e4", "e5", "Nf3", "Nc6", "d4", "exd4", "O-O", "0-0", "♘f3", "e8(Q)", "e2", "-", "--", "+", "e.p.", "1.", "1...", "2.", "1", "…",
    "{", "}", "(", ")", "[", "]", "\"", "“", "\\", ";", "%", "$1", "$", "!?", "±", "+-", "=", ",", "*", "1-0", "½", "Zoë", "word",
    "\n", "\n", "\n\n", "\r\n", "\r", " ", "\t", "\u{a0}", "\u{feff}", "\u{2028}", "\0", "\n[Event \"x\"]\n", "[Result \"0-1\"]",
    "[FEN \"4k3/P7/8/8/8/8/8/4K2R b K -\"]", "[Variant \"FRC\"]", "[%clk 0:01:02]", "\n\n1. e4 e5 ", "{a note}",
    "N", "D", "RR", "∆", "Z0", "0.", "+/-", "1/2-0", "[Result \"0-0\"]", "[%eval 0.2]", "[%", "(1... e5", "(2. d4)", "#",
];

fn scraps(random: &mut Rng, most: usize) -> String {
    (0..random.usize(..=most))
        .flat_map(|_| [SCRAPS[random.usize(..SCRAPS.len())], ["", " "][random.usize(..2)]])
        .collect()
}

fn comments(random: &mut Rng) -> Vec<Cow<'static, str>> {
    (0..random.usize(..8).saturating_sub(5)).map(|_| scraps(random, 30).into()).collect()
}

fn random_line(random: &mut Rng, mut position: Position, plies: usize) -> Line<'static> {
    let mut line = Line { comments: comments(random), ..Line::default() };
    for _ in 0..plies {
        let Some(played) = random.choice(position.legal_moves().to_vec()) else { break };
        let null_move = position.after_ply(Played::Null).ok().filter(|_| random.u8(..20) == 0);
        let played = null_move.map_or(played.into(), |_| Played::Null);
        let branches = if plies > 1 { random.usize(..12).saturating_sub(9) } else { 0 };
        let comments = comments(random);
        // Without a clock of its own, a ply would take the one in its text.
        let has_clock = random.bool() || comments.iter().any(|text| text.contains("[%clk"));
        line.plies.push(Ply {
            played,
            nags: (0..random.usize(..3)).map(|_| random.u8(..)).collect(),
            clock_ms: has_clock.then(|| random.u32(..) >> random.u32(..32)),
            clock_place: None,
            comments,
            variations: (0..branches).map(|_| random_line(random, position, plies.div_ceil(6))).collect(),
        });
        position = position.after_ply(played).unwrap();
    }
    line
}

fn random_score(random: &mut Rng) -> Score<'static> {
    let start = match random.u8(..4) {
        0 => Position::chess960(random.u32(..960)).unwrap(),
        1 => "r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R b KQkq - 3 40".parse().unwrap(),
        2 => Position::read_fen("8/p7/8/8/8/8/8/1N6 w - - 0 1", Variant::Practice).unwrap().value,
        _ => Position::start(Variant::Standard),
    };
    let tags = ["White", "Annotator", "ECO"].map(|name| Tag { name, value: scraps(random, 6).into() }).to_vec();
    let result =
        random.choice([Outcome::Ongoing, Outcome::Draw, Outcome::Win(Color::White), Outcome::Win(Color::Black)]);
    let plies = random.usize(..80);
    Score { tags, start, main_line: random_line(random, start, plies), result: result.unwrap(), irregular_result: None }
}

fn read_strictly(text: &str) -> Score<'_> {
    let [record] = Reader::new(text, Options { strict: true, allow_null_moves: true, ..Options::default() })
        .collect::<Vec<_>>()
        .try_into()
        .expect(text);
    assert_eq!(record.fault, None, "{text}");
    record.score
}

/// What must be kept of a clock and some comments. White space and a `}` may change.
fn said(comments: &[Cow<str>], clock_ms: Option<u32>) -> String {
    let words = |text: &str| {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ").replace('}', ")")
    };
    let comments: Vec<_> = comments.iter().map(|text| words(text)).filter(|text| !text.is_empty()).collect();
    format!("{clock_ms:?} {comments:?}")
}

/// All that a line holds.
fn contents(line: &Line) -> String {
    let ply = |ply: &Ply| {
        let variations: Vec<_> = ply.variations.iter().map(contents).collect();
        format!("{} {:?} {} ({})", ply.played, ply.nags, said(&ply.comments, ply.clock_ms), variations.join(")("))
    };
    said(&line.comments, None) + &line.plies.iter().map(ply).collect::<String>()
}

#[test]
fn no_text_breaks_out_and_reading_what_was_written_gives_the_same_game() {
    let mut random = Rng::with_seed(1);
    for _ in 0..400 {
        let score = random_score(&mut random);
        let written = score.write().unwrap();
        let read = read_strictly(&written);
        assert_eq!((read.start, read.result), (score.start, score.result), "{written}");
        assert_eq!(contents(&read.main_line), contents(&score.main_line), "{written}");
        for Tag { name, value } in &score.tags {
            let value = value.replace(|c: char| c.is_control() || c == '\u{2028}', " ");
            assert!(read.tags.contains(&Tag { name, value: value.into() }), "{written}");
        }
        assert_eq!(read_strictly(&read.write().unwrap()), read, "{written}");
    }
}

#[test]
fn export_format() {
    let text = "[ECO \"C20\"][white \"A \\\"B\\\"\"][Annotator \"C\"][FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\"]
        {A long comment is filled into lines that have fewer than eighty characters in them.}
        Kd8?! 0-0-0 {[%clk 0:00:07.50]} (Ra8) Kc7 ½-½";
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "1/2-1/2"]
[Annotator "C"]
[ECO "C20"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 9"]
[SetUp "1"]

{ A long comment is filled into lines that have fewer than eighty characters in
them. } 9... Kd8 $6 10. O-O-O+ { [%clk 0:00:07.5] } ( 10. Ra8+ ) 10... Kc7
1/2-1/2

"#;
    assert_eq!(Reader::new(text, Options::default()).next().unwrap().score.write().unwrap(), expected);
}

#[test]
fn a_tag_that_would_misdescribe_the_game_is_refused() {
    for (name, value, cause) in [
        ("White \"x\"] [Black", "y", Cause::InvalidTag),
        ("", "y", Cause::InvalidTag),
        ("FEN", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Cause::ConflictingTags),
        ("Variant", "Chess960", Cause::ConflictingTags),
        ("Variant", "Atomic", Cause::ConflictingTags),
        ("Variant", "Bughouse", Cause::UnsupportedVariant),
    ] {
        let (tags, start) = (vec![Tag { name, value: value.into() }], Position::start(Variant::Standard));
        let score = Score { tags, start, main_line: Line::default(), result: Outcome::Ongoing, irregular_result: None };
        assert_eq!(score.write().unwrap_err().cause, cause, "{name}");
    }
}

fn verdict(record: &Record) -> String {
    let Record { start, score, ply_count, repairs, remarks, fault, game } = record;
    let position = game.as_ref().map(|game| game.position());
    format!(
        "{} {:?} {:?} {ply_count} {repairs:?} {remarks:?} {fault:?} {position:?}",
        start.line, score.tags, score.result
    )
}

#[test]
fn any_text_is_read_alike_with_or_without_its_plies_and_a_game_at_a_time() {
    let mut random = Rng::with_seed(2);
    let (mut good, mut bad) = (0, 0);
    for round in 0..20_000 {
        let text = if round % 4 == 0 {
            String::from_utf8_lossy(&(0..60).map(|_| random.u8(..)).collect::<Vec<u8>>()).into_owned()
        } else {
            scraps(&mut random, 25)
        };
        let options = Options { strict: round % 5 == 0, ..Options::default() };
        let mut bookmark = Bookmark { offset: 0, line: 1 };
        for record in Reader::new(&text, options) {
            let mut resumed = Reader::resume(&text, bookmark, Options { detail: Detail::Verdict, ..options });
            assert_eq!(verdict(&resumed.next().unwrap()), verdict(&record), "{text:?}");
            assert!(resumed.bookmark().offset > bookmark.offset, "{text:?}");
            bookmark = resumed.bookmark();
            if record.fault.is_some() {
                bad += 1;
            } else {
                let written = record.score.write().expect(&text);
                let untagged = |score| Score { tags: Vec::new(), ..score };
                assert_eq!(untagged(read_strictly(&written)), untagged(record.score), "{text:?}");
                good += 1;
            }
        }
    }
    assert!(good > 1000 && bad > 1000, "{good} good games and {bad} bad");
}

#[test]
fn a_file_read_in_pieces_gives_the_same_games() {
    let mut random = Rng::with_seed(3);
    let kinds = [
        "[Event \"a\"]\r\n[Site \"b\"]\r\n\r\n1. e4 e5 {x\r\ny} 1-0 {z}\r\n\r\n",
        "Title\nand more\n1. d4 d5 2. c4 *\n\n",
        "[Event \"c\"]\n\n1. e4 {open\n\n[Event \"d\"]\n\n1. d4 {shut} *\n",
        "[Event \"e\"]\n\n1. e4 {see\n[Event \"f\"]\nthere} e5 2. Ke3\n\n",
        "{intro}\n\n1. c4 (1. d4\nd5) c5 0-1\n\n",
        "[Result \"0-0\"]\n\n1. e4 N e5 0-0\n\n",
        "0. e4 e5\n1. Nf3 (1... d6) N f6\n2. Nc3 Nd5 *\n",
        "1. e4 e5\n\nGame 2\n1. d4 *\n",
    ];
    for _ in 0..300 {
        let file: String = (0..20).map(|_| kinds[random.usize(..kinds.len())]).collect();
        let (mut in_pieces, mut rest, mut line) = (Vec::new(), file.as_str(), 1);
        while !rest.is_empty() {
            let piece = &rest[..random.usize(130..300).min(rest.len())];
            let extent = if piece.len() < rest.len() { Extent::Part } else { Extent::Whole };
            let mut reader =
                Reader::resume(piece, Bookmark { offset: 0, line }, Options { extent, ..Options::default() });
            in_pieces.extend(reader.by_ref().map(|record| verdict(&record)));
            assert!(reader.bookmark().offset > 0, "{piece:?}");
            (rest, line) = (&rest[reader.bookmark().offset..], reader.bookmark().line);
        }
        let whole: Vec<_> = Reader::new(&file, Options::default()).map(|record| verdict(&record)).collect();
        assert_eq!(in_pieces, whole, "{file:?}");
    }
}

#[test]
fn no_line_ends_within_a_command() {
    let mut random = Rng::with_seed(4);
    let commands =
        ["[%eval -0.25,18]", "[%emt 0:00:07]", "[%csl Ga1, Rb2]", "[%cal Gg1f3,Re2e4]", "[%own a b c]", "word"];
    for _ in 0..200 {
        let comment: Vec<_> = (0..random.usize(1..20)).map(|_| *random.choice(&commands).unwrap()).collect();
        let text = format!("1. e4 {{{} [%clk 0:01:00]}} *", comment.join(" "));
        let written = read_strictly(&text).write().unwrap();
        for line in written.lines() {
            assert!(line.len() < 80 && line.matches('[').count() == line.matches(']').count(), "{written}");
        }
    }
}
