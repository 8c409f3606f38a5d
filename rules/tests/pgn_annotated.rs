//! What annotators, arbiters and board editors leave in a game, and how it comes back when the game is written.

mod pgn_support;

use arbiter_rules::{
    Cause, Color, Outcome, Variant,
    pgn::{Advantage, Annotations, Evaluation, Options, Reader, Record},
};
use pgn_support::{game, games, reads_as, repairs, sketch};

fn read(text: &str, options: Options) -> Record<'_> {
    Reader::new(text, options).next().unwrap()
}

#[track_caller]
fn cause(text: &str) -> Cause {
    game(text).fault.expect(text).error.cause
}

/// The moves as they are written, on one line.
fn movetext(record: &Record) -> String {
    record.score.write().unwrap().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn annotators_marks_are_nags() {
    for (mark, nag) in
        [("N", 146), ("TN", 146), ("D", 220), ("RR", 145), ("∆", 140), ("Δ", 140), ("⊕", 138), ("<=", 143)]
    {
        let moves = format!("e2e4 ${nag} e7e5 g1f3");
        for text in [
            format!("1. e4 {mark} e5 2. Nf3 *"),
            format!("1. e4{mark} e5 Nf3 *"),
            format!("1. e4 {mark}\n1... e5 2. Nf3 *"),
        ] {
            reads_as(&[(&text, &moves, "EVALUATION_SIGN")]);
        }
    }
    reads_as(&[
        (
            "1. e4 c5 2. Nf3 D d6 3. d4 (D) cxd4 [#] *",
            "e2e4 c7c5 g1f3 $220 d7d6 d2d4 $220 c5d4 $220",
            "EVALUATION_SIGN",
        ),
        ("1. e4!?N± e5 N *", "e2e4 $5 $146 $16 e7e5 $146", "EVALUATION_SIGN"),
        ("1. e4 e5 2. ∆ Nf3 ⌓Nc6 *", "e2e4 e7e5 g1f3 $140 b8c6 $142", "EVALUATION_SIGN"),
        ("1. e4 (RR 1. d4) *", "e2e4 (d2d4 $145)", "EVALUATION_SIGN NAG_BEFORE_MOVE"),
        ("[FEN \"8/P7/8/8/8/8/7k/K7 w - - 0 1\"] 1. a8N *", "a7a8n", "PROMOTION_SPELLING"),
    ]);
}

#[test]
fn the_rest_of_the_game_tells_a_novelty_from_a_knight() {
    reads_as(&[
        ("1. e4 N f6 2. e5 Nd5 *", "e2e4 g8f6 e4e5 f6d5", "WHITE_SPACE"),
        ("1. e4 N f6 2. e5 (2. d4 (2. c4)) fxe5 *", "e2e4 $146 f7f6 e4e5 (d2d4 (c2c4)) f6e5", "EVALUATION_SIGN"),
        ("1. e4 N f6 2. Qh5+ *", "e2e4 $146 f7f6 d1h5", "EVALUATION_SIGN"),
        ("1. e4 N f6 2. e5 N d5 3. c4 N b4 *", "e2e4 g8f6 e4e5 f6d5 c2c4 d5b4", "WHITE_SPACE"),
        ("1. e4 e5 2. N f3 *", "e2e4 e7e5 g1f3", "WHITE_SPACE"),
        ("1. e4 e5 (1... N f6) *", "e2e4 e7e5 (g8f6)", "WHITE_SPACE"),
        (
            "1.d4 Nf6 2.c4 e6 3.Nc3 N d5 4.cxd5 exd5 *",
            "d2d4 g8f6 c2c4 e7e6 b1c3 $146 d7d5 c4d5 e6d5",
            "EVALUATION_SIGN",
        ),
    ]);
    for both_hold in ["1. e4 N f6 *", "1.d4 Nf6 2.c4 e6 3.Nc3 N d5 4.Nf3 Be7 *"] {
        assert_eq!(cause(both_hold), Cause::SeveralMovesFit);
    }
    // The moves of the next game do not count.
    assert_eq!(games("1. e4 N f6\n\n1. e5 Nd5")[0].fault.as_ref().unwrap().error.cause, Cause::SeveralMovesFit);
    assert_eq!(cause("1. e4 e5 2. N d4 *"), Cause::NotHowItMoves);
    let german = Options { language: "de".parse().unwrap(), ..Options::default() };
    assert_eq!(
        sketch(&read("1. e4 e5 2. Sf3 D f6 3. d4 Dg6 *", german).score.main_line),
        "e2e4 e7e5 g1f3 d8f6 d2d4 f6g6"
    );
}

const MAY_CASTLE: &str = "1. d4 d5 2. Nf3 Nf6 3. g3 g6 4. Bg2 Bg7";

#[test]
fn an_arbiters_result_is_read_and_written_back() {
    for (written, kept, outcome) in [
        ("0-0", "0-0", Outcome::Ongoing),
        ("0 – 0", "0-0", Outcome::Ongoing),
        ("0:0", "0-0", Outcome::Ongoing),
        ("1/2-0", "1/2-0", Outcome::Ongoing),
        ("0-½", "0-1/2", Outcome::Ongoing),
        ("+/-", "+/-", Outcome::Win(Color::White)),
        ("+--", "+/-", Outcome::Win(Color::White)),
        ("1F-0F", "+/-", Outcome::Win(Color::White)),
        ("-/+", "-/+", Outcome::Win(Color::Black)),
        ("-:+", "-/+", Outcome::Win(Color::Black)),
        ("-/-", "-/-", Outcome::Ongoing),
    ] {
        for (moves, plies) in [("", 0), (MAY_CASTLE, 8), (&format!("{MAY_CASTLE} 5. O-O"), 9)] {
            for after in ["", " {by default}", " (by default)", "\n\n[Event \"next\"]\n\n1. e4 *", "\n\n1. e4 *"] {
                let text = format!("[Result \"{written}\"]\n\n{moves} {written}{after}");
                let record = games(&text).remove(0);
                assert_eq!((&record.fault, record.ply_count, &record.remarks), (&None, plies, &vec![]), "{text}");
                assert!(repairs(&record).starts_with("IRREGULAR_RESULT"), "{text}");
                assert_eq!(
                    (record.score.irregular_result.unwrap().to_string().as_str(), record.score.result),
                    (kept, outcome)
                );

                let exported = record.score.write().unwrap();
                assert!(exported.contains(&format!("[Result \"{kept}\"]")), "{exported}");
                let again = game(&exported);
                assert_eq!((again.score.given_result(), again.ply_count), (record.score.given_result(), plies));
                assert_eq!((again.repairs, again.remarks), (vec![], vec![]));
            }
        }
    }
}

#[test]
fn with_no_tag_its_place_tells_a_result_from_a_move_or_a_sign() {
    for (end, plies, result) in [
        ("0-0", 8, Some("0-0")),
        ("5. O-O 0-0", 9, Some("0-0")),
        ("5. 0-0", 9, None),
        ("5. 0-0 0-0", 10, None),
        ("5. c4 0-0", 10, None),
        ("5. c4\n\n0-0", 9, Some("0-0")),
        ("0-0 *", 9, None),
        ("1/2-0", 8, Some("1/2-0")),
        ("+/-", 8, None),
        ("\n\n+/-", 8, Some("+/-")),
    ] {
        let text = format!("{MAY_CASTLE} {end}");
        let record = game(&text);
        let irregular = record.score.irregular_result.map(|result| result.to_string());
        assert_eq!((record.fault, record.ply_count, irregular.as_deref()), (None, plies, result), "{end}");
    }
    let castled = format!("[Result \"0-0\"] {MAY_CASTLE} 5. 0-0 0-0 6. c4 0-0");
    assert_eq!(game(&castled).ply_count, 11);
    assert_eq!(cause("1. e4 e5 2. 0-0"), Cause::CastlingBlocked);
}

#[test]
fn a_game_numbered_from_0_keeps_its_moves() {
    let white = "[FEN \"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 0\"]\n\n";
    let black = "[FEN \"7k/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 0\"]\n\n";
    for (tags, moves, plies) in [
        (white, "0. Rd8# 1-0", 1),
        (white, "0.Rd8#", 1),
        (white, "0 Rd8# 1-0", 1),
        (black, "0... Kg8\n\n1. Rd8# 1-0", 2),
        ("", "0. e4 e5\n1. Nf3 Nc6\n2. Bb5", 5),
    ] {
        let text = format!("{tags}{moves}\n\n{tags}{moves}\n\n[Event \"next\"]\n\n1. e4 *");
        let read: Vec<_> = games(&text).iter().map(|record| (record.ply_count, record.fault.is_none())).collect();
        assert_eq!(read, [(plies, true), (plies, true), (1, true)], "{text}");
    }
    let mistyped = format!("{white}Rd9# 1-0\n\n[Event \"next\"]\n\n1. e4 *");
    assert_eq!(games(&mistyped)[0].fault.as_ref().unwrap().error.cause, Cause::NotAMove);
}

#[test]
fn a_null_move_keeps_its_line() {
    for null in ["--", "Z0", "0000", "@@@@", "—"] {
        let text = format!("1. e4 e5 (1... {null}! {{threat}} (1... c5) 2. d4 {null} 3. d5) *");
        reads_as(&[(&text, "e2e4 e7e5 (0000 $1 {threat} (c7c5) d2d4 0000 d4d5)", "")]);
        assert_eq!(movetext(&game(&text)), "1. e4 e5 ( 1... -- $1 { threat } ( 1... c5 ) 2. d4 -- 3. d5 ) *");
    }
    reads_as(&[("1. e4 f6 2. Qh5+ g6 (2... -- 3. Qxe8) *", "e2e4 f7f6 d1h5 g7g6", "VARIATION_CUT_SHORT")]);
}

#[test]
fn a_null_move_in_the_main_line_must_be_allowed() {
    let text = "1. e4 -- 2. Nf3 -- *";
    assert!(game(text).fault.unwrap().error.to_string().contains("allowNullMoves"));
    let allowed = Options { allow_null_moves: true, ..Options::default() };
    let position = *read(text, allowed).game.unwrap().position();
    assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 3 3");
    assert_eq!(read("1. e4 f6 2. Qh5+ -- *", allowed).fault.unwrap().error.cause, Cause::NullMove);
    assert_eq!(read("1. f3 e5 2. g4 Qh4# 3. -- *", allowed).fault.unwrap().error.cause, Cause::Checkmate);
}

#[test]
fn a_variation_may_go_on_from_the_move_before_it() {
    let kept = "VARIATION_CONTINUES";
    reads_as(&[
        ("1. e4 e5 2. Nf3 (2... Nc6 3. Bb5) 2... d6 {x} *", "e2e4 e7e5 g1f3 d7d6 {x} (b8c6 f1b5)", kept),
        ("1. e4 e5 ({or} 2. f4) (1... c5) 2. Nf3 *", "e2e4 e7e5 (c7c5) g1f3 ({or} f2f4)", kept),
        ("1. e4 (1. d4 (1... f5) d5) *", "e2e4 (d2d4 d7d5 (f7f5))", kept),
        ("1. e4 (1... c5 2. Nf3) *", "e2e4 (e2e4 c7c5 g1f3)", kept),
        ("23. e4 e5 (24. f4) 24. Nf3 *", "e2e4 e7e5 g1f3 (f2f4)", "WRONG_MOVE_NUMBER VARIATION_CONTINUES"),
        ("1. e4 (1... d4) e5 *", "e2e4 (d2d4) e7e5", ""),
        ("1. e4 (c5) e5 *", "e2e4 e7e5", "VARIATION_CUT_SHORT"),
    ]);
}

#[test]
fn slips_are_forgiven() {
    let mate = "f2f3 e7e5 g2g4 d8h4";
    reads_as(&[
        ("1. e4 {good}}e5 *", "e2e4 {good} e7e5", "SPARE_BRACKET"),
        ("1. e4 (1. d4)) e5 *", "e2e4 (d2d4) e7e5", "SPARE_BRACKET"),
        ("[Event \"x\"]]\n\n1. e4 *", "e2e4", "SPARE_BRACKET"),
        ("1. e4 *\n}\n", "e2e4", "SPARE_BRACKET"),
        ("[Event \"x] 1. e4 *", "e2e4", "TAG_SPELLING"),
        ("[White \"Anna\r\n[Black \"Ben\"]\r\n1. e4 *", "e2e4", "TAG_SPELLING"),
        ("[Result \"0-0\"] 1. e4 f6 2. Qh5+0-0", "e2e4 f7f6 d1h5", "RESULT_SPELLING IRREGULAR_RESULT"),
        ("1. f3 e5 2. g4 Qh4#0-1", mate, "RESULT_SPELLING"),
        ("1. e4 f6 2. Qh5+!1-0", "e2e4 f7f6 d1h5 $1", "RESULT_SPELLING"),
        ("1. e4 e51/2-1/2", "e2e4 e7e5", "RESULT_SPELLING"),
        ("[Event \"a\"]\n[Site \"b\"]\n[Event \"c\"]\n\n1. e4 *", "e2e4", "REPEATED_TAG"),
    ]);
}

#[test]
fn a_comment_stays_where_its_author_put_it() {
    for notes in [
        "( 1. d4 ) { x }",
        "{ a } ( 1. d4 ) { b } { c } ( 1. c4 ) ( 1. f4 ) { d }",
        "{ [%eval 0.2] [%clk 0:05:00] }",
        "{ [%clk 0:05:00] [%eval 0.2] }",
        "{ [%clk 0:05:00] } { [%eval 0.2] }",
        "{ a } { [%clk 0:05:00] }",
        "{ a [%clk 0:05:00] b }",
        "( 1. d4 ) { [%clk 0:05:00] }",
        "{ [%clk 0:05:00] } ( 1. d4 ) { a }",
    ] {
        let text = format!("1. e4 {notes} 1... e5 *");
        assert_eq!(movetext(&game(&text)), text);
    }
}

#[test]
fn commands_are_read_as_data() {
    let annotations = |comment: &str| game(&format!("1. e4 {{{comment}}} *")).score.main_line.plies[0].annotations();
    for (text, advantage, depth) in [
        ("0.29", Advantage::Centipawns(29), None),
        ("-1.5,22", Advantage::Centipawns(-150), Some(22)),
        ("+3", Advantage::Centipawns(300), None),
        ("#-4,30", Advantage::Mate(-4), Some(30)),
    ] {
        assert_eq!(annotations(&format!("[%eval {text}]")).evaluation, Some(Evaluation { advantage, depth }));
    }
    for unreadable in ["[%eval soon]", "[%eval 25,18]", "[%eval inf]", "[%emt -1]", "[%csl Zz9]", "[%evalx 1]"] {
        assert_eq!(annotations(unreadable), Annotations::default(), "{unreadable}");
    }
    let all = annotations("see [%emt\n0:01:02.5][%csl Re4,Gd5] [%cal Bg1f3] [%csl Ya1]");
    assert_eq!(all.elapsed_ms, Some(62_500));
    assert_eq!(all.marks, ["e4:red", "d5", "a1:yellow"].map(|mark| mark.parse().unwrap()));
    assert_eq!(all.arrows, ["g1f3:blue".parse().unwrap()]);
}

#[test]
fn data_is_written_once_and_in_place_of_what_it_changes() {
    let evaluation = Some(Evaluation { advantage: Advantage::Centipawns(-5), depth: None });
    let wanted = Annotations { evaluation, marks: vec!["e4:red".parse().unwrap()], ..Annotations::default() };
    for (notes, written) in [
        ("", "{ [%eval -0.05] [%csl Re4] }"),
        ("{[%eval -0.050] [%csl Re4]}", "{ [%eval -0.050] [%csl Re4] }"),
        ("{[%eval 1.0] a [%csl Ga1]} {[%csl Ga2]}", "{ [%eval -0.05] a [%csl Re4] }"),
        ("(1. d4) {a [%clk 0:00:01]}", "{ [%eval -0.05] [%csl Re4] } ( 1. d4 ) { a [%clk 0:00:01] }"),
    ] {
        let text = format!("1. e4 {notes} *");
        let mut record = game(&text);
        record.score.main_line.plies[0].annotate(&wanted);
        assert_eq!(movetext(&record), format!("1. e4 {written} *"));
    }
}

#[test]
fn the_ordinary_rules_have_many_names() {
    for name in ["Odds Chess", "wild/2", "wild/8a", "Normal", "chess", "Handicap", "Blitz"] {
        let text = format!("[Variant \"{name}\"][FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Ra7 *");
        reads_as(&[(&text, "a1a7", "")]);
        assert!(game(&text).score.write().unwrap().contains(name));
    }
    let lesson = "[Variant \"Standard\"][FEN \"8/p7/8/8/8/8/P7/8 w - - 0 1\"] 1. a4 *";
    let record = read(lesson, Options { variant: Variant::Practice, ..Options::default() });
    assert_eq!(record.fault, None);
    assert!(record.score.write().unwrap().contains("[Variant \"Practice\"]"));
}

#[test]
fn a_fen_that_can_only_be_chess960_needs_no_tag() {
    for fen in [
        "bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w KQkq - 0 1",
        "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1",
        "4k3/8/8/8/8/8/2P5/1R2K3 w B - 0 1",
    ] {
        let text = format!("[FEN \"{fen}\"] 1. c4 *");
        reads_as(&[(&text, "c2c4", "MISSING_VARIANT")]);
        assert_eq!(game(&text).score.start.variant(), Variant::Chess960);
    }
    assert_eq!(cause("[FEN \"4k3/8/8/8/8/8/8/1R2K3 w Q - 0 1\"] *"), Cause::Chess960Castling);
}

#[test]
fn stale_rights_are_dropped_where_the_game_is_said_to_be_standard() {
    let untagged = "[FEN \"4k3/8/8/8/8/8/8/1R2K3 w Q - 0 1\"] 1. Rb7 *";
    reads_as(&[(&format!("[Variant \"Standard\"]{untagged}"), "b1b7", "STALE_CASTLING_RIGHTS")]);
    assert_eq!(
        repairs(&read(untagged, Options { detect_chess960: false, ..Options::default() })),
        "STALE_CASTLING_RIGHTS"
    );
    let wild = "[Variant \"wild/0\"][FEN \"r2k3r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"] 1. O-O O-O *";
    assert_eq!(cause(wild), Cause::UnsupportedVariant);
}
