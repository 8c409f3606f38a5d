//! PGN as people really have it, and what is said about a game that cannot be read.

mod pgn_support;

use arbiter_rules::{
    Cause, Color, Ending, MAX_PLIES, Outcome, Variant,
    pgn::{MAX_NOTE_BYTES, MAX_VARIATION_DEPTH, Oddity, Options, Reader},
};
use pgn_support::{game, games, reads_as, repairs, sketch};

#[test]
fn standard_import_format_needs_no_repair() {
    reads_as(&[
        ("\u{feff}[Event \"x\"]\r\n\r\n1.e4 e5 *\r\n\u{1a}", "e2e4 e7e5", ""),
        ("[Event \"x\"]\r\r[Site \"y\"]\r\r\r1. e4\r\r1... e5\r*", "e2e4 e7e5", ""),
        ("[ Event  \"x\" ][Site\n\"y\"]1. e4 1. ... e5*", "e2e4 e7e5", ""),
        ("1 e4 e5\n2\tNf3\u{a0}Nc6\n03. Bb5 3…a6 *", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6", ""),
        ("e2e4 e7e5 *", "e2e4 e7e5", ""),
        ("% by a tool\n1. e4 ; best } by test\n%1. d4\ne5 *", "e2e4 {best ) by test} e7e5", ""),
        ("{intro} 1. e4{a}{ b\r\n c }{}e5!?$14 2. Nf3!! *", "{intro} e2e4 {a} {b c} e7e5 $5 $14 g1f3 $3", ""),
        (
            "1. e4 { [%eval 0.2] [%clk\n1:02:03.5] } e5 {[%clk soon]} *",
            "e2e4 3723500ms {[%eval 0.2]} e7e5 {[%clk soon]}",
            "",
        ),
        ("1. e4 (1. d4 d5 (1... f5) 2. c4)({or} 1. c4) () e5 *", "e2e4 (d2d4 d7d5 (f7f5) c2c4) ({or} c2c4) e7e5", ""),
        ("1. e4 {1-0 ( ; { %\n\n[%csl Ga1]} (=) e5 *", "e2e4 {1-0 ( ; { % [%csl Ga1]} {(=)} e7e5", ""),
        ("1. e4 {as in\n\n[Event \"x\"]\n} *", "e2e4 {as in [Event \"x\"]}", ""),
        ("1. e4 1-0 {on time}\n\n{the end}", "e2e4 {on time} {the end}", ""),
        ("[Event \"forfeit\"]\n\n1-0", "", ""),
    ]);
}

#[test]
fn typed_score_sheets_are_read_and_say_what_was_forgiven() {
    let italian = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1";
    let en_passant = "e2e4 a7a6 e4e5 d7d5 e5d6";
    reads_as(&[
        (
            "1. e4 e5 2. ♘f3 nc6 3. Bf1-c4 Bc5 4. 0–0 *",
            italian,
            "FIGURINE LETTER_CASE LONG_ALGEBRAIC CASTLING_SPELLING",
        ),
        ("1. e2 - e4 e5 2. N f3 Nc6 3. Bc4 Bc5 4. 0 - 0 *", italian, "LONG_ALGEBRAIC WHITE_SPACE CASTLING_SPELLING"),
        ("1) e4, e5\n2) Nf3, Nc6 *", "e2e4 e7e5 g1f3 b8c6", "PUNCTUATION"),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. *", en_passant, "EN_PASSANT_MARK"),
        ("1. e4 a6 2. e5 d5 3. exd6e.p. *", en_passant, "EN_PASSANT_MARK"),
        ("[FEN \"8/P7/8/8/8/8/7k/K7 w - - 0 1\"] 1. a8(R) *", "a7a8r", "PROMOTION_SPELLING"),
        ("1. e4± f6 +/= 2. Qh5+!∞ g6?+- *", "e2e4 $16 f7f6 $14 d1h5 $1 $13 g7g6 $2 $18", "EVALUATION_SIGN"),
        ("1. e4 f6 2. Qh5 + *", "e2e4 f7f6 d1h5", "CHECK_MARK"),
        ("1. e4 e5 3. Nf3 *", "e2e4 e7e5 g1f3", "WRONG_MOVE_NUMBER"),
        ("1. e4 ($142 1. d4 1-0) *", "e2e4 (d2d4 $142)", "NAG_BEFORE_MOVE RESULT_IN_VARIATION"),
        ("1. e4 e5.", "e2e4 e7e5", "MISSING_RESULT"),
        ("1. e4 1-0 White won on time", "e2e4", "STRAY_TEXT"),
    ]);
}

#[test]
fn a_dash_or_a_colon_before_a_move_is_no_pass() {
    for text in ["1 - e4 e5 *", "1-e4 e5 *", "1.- e4 e5 *", "1: e4 e5 *", "1 – e4 – e5 *", "[A \"b\"]\n1- e4 e5 *"]
    {
        reads_as(&[(text, "e2e4 e7e5", "PUNCTUATION")]);
    }
    for pass in ["1. e4 - 2. d4 *", "1. -- e5 *"] {
        assert_eq!(game(pass).fault.unwrap().error.cause, Cause::NullMove);
    }
}

#[test]
fn mate_is_called_in_many_languages() {
    for word in ["mat", "Matt", "échec et mat", "jaque mate", "scacco matto", "Checkmate.", "мат", "≠"] {
        reads_as(&[(&format!("1. f3 e5 2. g4 Qh4 {word} 0-1"), "f2f3 e7e5 g2g4 d8h4", "CHECK_MARK")]);
    }
}

#[test]
fn words_may_tell_how_the_game_ended() {
    let [white, black] = Color::ALL.map(Outcome::Win);
    for (words, result, repaired) in [
        ("White resigns", black, "RESULT_SPELLING"),
        ("2. Black resigned.", white, "RESULT_SPELLING"),
        ("and White won on time", white, "RESULT_SPELLING"),
        ("Draw agreed", Outcome::Draw, "RESULT_SPELLING"),
        ("White resigns 0-1", black, "STRAY_TEXT"),
        ("White resigns\n1/2-1/2", Outcome::Draw, "STRAY_TEXT"),
        ("Weiß gibt auf 0-1", black, "STRAY_TEXT"),
        ("resigns", Outcome::Ongoing, "STRAY_TEXT MISSING_RESULT"),
        ("White wins a pawn", Outcome::Ongoing, "STRAY_TEXT MISSING_RESULT"),
    ] {
        let text = format!("1. e4 e5 {words}");
        reads_as(&[(&text, "e2e4 e7e5", repaired)]);
        let two = format!("{text}\n1. d4 *");
        let read: Vec<_> = games(&two).iter().map(|record| (record.ply_count, record.score.result)).collect();
        assert_eq!(read, [(2, result), (1, Outcome::Ongoing)], "{words}");
    }
    for unfinished in ["1. e4 White wins e5 *", "1. e4 e5 White wins\n2. Nf3 *", "1. e4 e5 2. Nf9"] {
        assert_eq!(game(unfinished).fault.unwrap().error.cause, Cause::NotAMove, "{unfinished}");
    }
}

#[test]
fn a_clock_that_is_not_standard_is_repaired_or_pointed_out() {
    reads_as(&[
        ("1. e4 {[%clk 4:59]} *", "e2e4 299000ms", "CLOCK_SPELLING"),
        ("1. e4 { [%clk 04:59.5] } *", "e2e4 299500ms", "CLOCK_SPELLING"),
        ("1. e4 {[%clk 0:04:59,5]} *", "e2e4 299500ms", "CLOCK_SPELLING"),
    ]);
    for time in ["soon", "299", "0:04:5?", "0:0::59"] {
        let text = format!("1. e4 {{ [%clk {time}] }} e5 {{ [%clk {time}] }} *");
        let remarks: Vec<_> = game(&text).remarks.iter().map(|remark| (remark.kind, remark.place.ply)).collect();
        assert_eq!(remarks, [(Oddity::UnreadableClock, 1)], "{time}");
    }
}

#[test]
fn a_title_is_passed_over_and_named() {
    for title in [
        "Anna v Ben, 1-0\n",
        "*** Club night ***\n=========\n\n",
        "2024 Championship (round 3)\nB12 Caro-Kann\n",
        "1. Round\n\n",
        "Round 1\n",
        "Our game: ",
        "The Sicilian, 1. e4 c5\n[Event \"x\"]\n",
        "[Event \"x\"]\n\nThe final\n",
    ] {
        reads_as(&[(&format!("{title}1. e4 e5 *"), "e2e4 e7e5", "STRAY_TEXT")]);
    }
    assert_eq!(game("Final\n1. e4 *").repairs[0].message, "\"Final\" is not part of a game. It was passed over.");
}

#[test]
fn results_have_many_spellings() {
    let white = Outcome::Win(Color::White);
    for (text, result) in
        [("½-½", Outcome::Draw), ("1/2", Outcome::Draw), ("0.5 - 0.5", Outcome::Draw), ("1–0", white), ("1:0", white)]
    {
        let text = format!("1. e4 {text}");
        assert_eq!((game(&text).score.result, repairs(&game(&text)).as_str()), (result, "RESULT_SPELLING"), "{text}");
    }
    assert_eq!(game("[Result \"1-0\"] 1. e4").score.result, white);
}

#[test]
fn tag_values_come_without_their_quotes_and_escapes() {
    for (tag, value, repaired) in [
        (r#"[White "a \"]\" \\ b\c"]"#, r#"a "]" \ b\c"#, ""),
        (r#"[White "Ann "Tiger" Lee"]"#, r#"Ann "Tiger" Lee"#, "TAG_SPELLING"),
        (r#"[White "C:\"]"#, r"C:\", "TAG_SPELLING"),
        ("[White “Zoë”]", "Zoë", "TAG_SPELLING"),
        ("[White \"Zoë]", "Zoë", "TAG_SPELLING"),
        ("[White \"Zoë [GER]] ", "Zoë [GER]", "TAG_SPELLING"),
        ("[White \"Zoë] [Black \"Ben\"]", "Zoë", "TAG_SPELLING"),
        ("[White Zoë\"]", "Zoë", "TAG_SPELLING"),
        ("[White Zoë]", "Zoë", "TAG_SPELLING"),
        ("[White \"Zoë\"", "Zoë", "TAG_SPELLING"),
    ] {
        let text = format!("{tag}\n1. e4 *");
        let record = game(&text);
        assert_eq!((&*record.score.tags[0].value, repairs(&record).as_str(), record.ply_count), (value, repaired, 1));
    }
}

#[test]
fn chess960_has_many_names() {
    for name in ["Chess960", "chess 960", "fischerandom", "Fischer Random", "FRC", "Freestyle Chess"] {
        let text = format!("[FEN \"1k6/8/8/8/8/8/8/RK6 w A - 0 1\"][Variant \"{name}\"] 1. O-O-O *");
        assert_eq!(sketch(&game(&text).score.main_line), "b1a1", "{name}");
    }
    let variant = |text| {
        Reader::new(text, Options { variant: Variant::Chess960, ..Options::default() })
            .next()
            .unwrap()
            .score
            .start
            .variant()
    };
    assert_eq!(variant("[Variant \"From Position\"] *"), Variant::Chess960);
    assert_eq!(variant("[Variant \"Standard\"] *"), Variant::Standard);
}

#[test]
fn games_are_told_apart_without_results_or_tags() {
    for (text, plies) in [
        ("1. e4 1-0 1. d4 d5 0-1", &[1, 2][..]),
        ("1. e4 e5\n1. d4\n\n1. c4", &[2, 1, 1]),
        ("Game 1\n1. e4 e5\n\nGame 2\n1. d4", &[2, 1]),
        ("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4 d5", &[1, 2]),
        ("[Event \"a\"]\n[Site \"a\"]\n\n[Event \"b\"]\n[Site \"b\"]\n1. d4", &[0, 1]),
        ("1. e4 *\n\n{about the next game}\n1. d4 d5 *", &[1, 2]),
        (" \n\u{feff}", &[]),
    ] {
        let read: Vec<_> = games(text).iter().map(|record| (record.ply_count, record.fault.is_none())).collect();
        assert_eq!(read, plies.iter().map(|&count| (count, true)).collect::<Vec<_>>(), "{text:?}");
    }
}

#[test]
fn a_bad_game_says_where_and_why_and_the_next_is_still_read() {
    for (bad, cause, line, ply) in [
        ("1. e4 e5\n2. Ke3 Nc6 (2... d5 1-0) 1-0", Cause::NotHowItMoves, 2, 3),
        ("1. e4 e5 2. Sf3 *", Cause::UnknownPieceLetter, 1, 3),
        ("1. e9 e5 *", Cause::NotAMove, 1, 1),
        ("e9 e5\nNf3 Nc6 *", Cause::NotAMove, 1, 1),
        ("1. e4 oops e5", Cause::NotAMove, 1, 2),
        ("1. e4 -- *", Cause::NullMove, 1, 2),
        ("1. e4 $256 *", Cause::NotAMove, 1, 2),
        ("1. f3 e5 2. g4 Qh4# 3. a3 0-1", Cause::Checkmate, 1, 5),
        ("1. e4\n{never closed e5 *", Cause::UnclosedComment, 2, 2),
        ("1. e4\n(1. d4\nd5 *", Cause::UnclosedVariation, 2, 1),
        ("1. e4\n(1. d5", Cause::UnclosedVariation, 2, 1),
        ("[Site \"x\"] (1. d4) 1. e4 *", Cause::MisplacedBracket, 1, 1),
        ("[Site \"x\"]\n[White \"cut\n\n1. e4 *", Cause::InvalidTag, 2, 0),
        ("[Site \"x\"]\n[FEN \"8/8 w\"]\n[A \"b\"]\n\n1. e4 *", Cause::WrongRankCount, 2, 0),
        ("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *", Cause::UnsupportedVariant, 1, 0),
        ("[Site \"x\"][Variant \"FRC\"][Variant \"Standard\"] *", Cause::ConflictingTags, 1, 0),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("{bad}\n\n[Event \"next\"]\n\n1. d4 {{good}} *").replace('\n', line_end);
            let [bad, next] = games(&text).try_into().unwrap_or_else(|all| panic!("{text:?}: {all:#?}"));
            let fault = bad.fault.expect(&text);
            assert_eq!((fault.error.cause, fault.place.line, fault.place.ply), (cause, line, ply), "{text:?}");
            assert_eq!((next.fault, next.ply_count), (None, 1), "{text:?}");
            assert!(text[next.start.offset..].starts_with("[Event \"next\"]"));
        }
    }
}

#[test]
fn a_bad_game_keeps_its_moves_position_and_result() {
    let record = game("1. e4 e5 2. Ke3 Nc6 0-1");
    assert_eq!(sketch(&record.score.main_line), "e2e4 e7e5");
    assert_eq!(record.fault.unwrap().position.as_ref(), Some(record.game.unwrap().position()));
    assert_eq!(record.score.result, Outcome::Win(Color::Black));
}

#[test]
fn text_with_no_game_in_it_is_a_fault() {
    assert_eq!(game("Dear Ben,\nsee you at the club.").fault.unwrap().error.cause, Cause::NotAGame);
}

#[test]
fn a_bad_move_ends_only_its_variation() {
    let text = "1. e4 (1. d4 d4 2. c4 (2. e4)) (1. c4 e5\n2. Ke2 {no}) e5 *";
    reads_as(&[(text, "e2e4 (d2d4) (c2c4 e7e5) e7e5", "VARIATION_CUT_SHORT VARIATION_CUT_SHORT")]);
    let place = game(text).repairs[1].place;
    assert_eq!((place.line, place.ply), (2, 3));
}

#[test]
fn a_game_that_ran_past_an_automatic_draw_is_read_whole() {
    let there_and_back = "Nf3 Nf6 Ng1 Ng8\n";
    let stopped = there_and_back.repeat(4) + "1/2-1/2";
    assert_eq!(
        (game(&stopped).game.unwrap().ending(), game(&stopped).remarks),
        (Some(Ending::FivefoldRepetition), vec![])
    );

    let went_on = there_and_back.repeat(50) + "f3 e5 g4 Qh4# 0-1";
    let record = game(&went_on);
    assert_eq!((record.ply_count, record.game.unwrap().state().outcome()), (204, record.score.result));
    let remarks: Vec<_> =
        record.remarks.iter().map(|remark| (remark.kind, remark.place.line, remark.place.ply)).collect();
    assert_eq!(remarks, [(Oddity::PlayedPastAutomaticDraw, 4, 16)]);
}

#[test]
fn a_result_that_contradicts_the_board_or_the_tag_is_pointed_out() {
    let remarks = |text| game(text).remarks.iter().map(|remark| remark.kind).collect::<Vec<_>>();
    assert_eq!(remarks("1. f3 e5 2. g4 Qh4# 1-0"), [Oddity::ResultContradictsBoard]);
    assert_eq!(remarks("[FEN \"k7/8/8/8/8/8/8/KN6 w - - 0 1\"] 1-0"), [Oddity::ResultContradictsBoard]);
    assert_eq!(remarks("[Result \"0-1\"] 1. e4 1-0"), [Oddity::ResultContradictsTag]);
    assert_eq!(remarks("[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 0-1"), []);
}

#[test]
fn limits_are_exact_and_spare_the_next_game() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    let plies = |count: usize| "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4) + &"(Nh5) ".repeat(count - MAX_PLIES);
    let notes = |bytes: usize| format!("1. e4 {{{}}}", "x".repeat(bytes - 32));
    let cases = [
        (nested as fn(usize) -> String, MAX_VARIATION_DEPTH, Cause::VariationsTooDeep),
        (plies, MAX_PLIES, Cause::TooManyPlies),
        (notes, MAX_NOTE_BYTES, Cause::GameTooLarge),
    ];
    for (make, limit, cause) in cases {
        let text = format!("{} *\n{} *\n1. d4 *", make(limit), make(limit + 1));
        let causes: Vec<_> =
            games(&text).into_iter().map(|record| record.fault.map(|fault| fault.error.cause)).collect();
        assert_eq!(causes, [None, Some(cause), None]);
    }
}
