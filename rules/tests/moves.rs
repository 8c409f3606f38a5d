//! Which moves are legal, and how they are written.

use std::collections::HashSet;

use arbiter_rules::{Position, Variant};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn chess960(fen: &str) -> Position {
    Position::read_fen(fen, Variant::Chess960).unwrap().value
}

fn san(position: &Position) -> Vec<String> {
    let mut all = Vec::new();
    position.legal_moves().for_each_notated(|each| all.push(each.san.to_string()));
    all
}

/// The counts on the Chess Programming Wiki's page "Perft Results".
#[test]
fn well_known_perft_counts() {
    for (fen, depth, paths) in [
        ("startpos", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ] {
        assert_eq!(position(fen).perft(depth), paths, "{fen}");
    }
}

#[test]
fn moves_come_in_the_documented_order() {
    let moves = san(&position("k7/4P3/8/8/8/8/P6P/R3K2R w KQ - 0 1")).join(" ");
    assert_eq!(moves, "a3 a4 h3 h4 e8=Q+ e8=R+ e8=B e8=N Rb1 Rc1 Rd1 Rf1 Rg1 Kd1 Kf1 Kd2 Ke2 Kf2 O-O O-O-O");
}

#[test]
fn a_board_may_have_more_than_256_moves() {
    let crowded = position("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
    assert_eq!(san(&crowded).into_iter().collect::<HashSet<_>>().len(), 271);
}

#[test]
fn pinned_knight_needs_no_disambiguation() {
    assert!(san(&position("4k3/8/8/8/1b6/8/3N4/4K1N1 w - - 0 1")).contains(&"Nf3".into()));
}

#[test]
fn san_tells_pieces_apart_by_file_then_rank_then_both() {
    let moves = san(&position("8/7k/8/Q7/8/8/8/Q3Q1K1 w - - 0 1"));
    for expected in ["Qec3", "Q5c3", "Qa1c3"] {
        assert!(moves.contains(&expected.into()), "{expected}");
    }
}

#[test]
fn check_is_marked_however_it_is_given() {
    for (fen, expected) in [
        ("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O+"),
        ("8/8/8/R2pP2k/8/8/8/4K3 w - d6 0 1", "exd6+"),
        ("4k3/8/8/8/8/8/4K3/4R3 w - - 0 1", "Kd3+"),
        ("8/4P3/8/8/8/8/4k3/K7 w - - 0 1", "e8=R+"),
        ("6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1", "Nf7#"),
    ] {
        assert!(san(&position(fen)).contains(&expected.into()), "{expected}");
    }
}

#[test]
fn in_chess960_the_castling_rook_may_be_all_that_shields_the_king() {
    assert!(!san(&chess960("4k3/8/8/8/8/8/8/rR2K3 w B - 0 1")).contains(&"O-O-O".into()));
    assert!(san(&chess960("4k3/8/8/8/8/8/8/1R2K3 w B - 0 1")).contains(&"O-O-O".into()));
}

#[test]
fn the_960_set_ups_are_distinct_and_518_is_the_standard_one() {
    let all: HashSet<String> = (0..960).map(|number| Position::chess960(number).unwrap().to_string()).collect();
    assert_eq!(all.len(), 960);
    assert_eq!(Position::chess960(518).unwrap(), Position::start(Variant::Chess960));
    assert!(Position::chess960(959).unwrap().to_string().starts_with("rkrnnqbb/"));
    assert!(Position::chess960(960).is_err());
}

#[test]
fn a_move_of_another_position_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut position, mut seen, mut refused) = (Position::chess960(7).unwrap(), Vec::new(), 0);
    for _ in 0..300 {
        let legal = position.legal_moves().to_vec();
        seen.extend(&legal);
        for &each in &seen {
            let mut tried = position;
            assert_eq!(tried.try_play(each).is_ok(), legal.contains(&each), "{each} in {position}");
            assert_eq!(tried, position.after(each));
            assert_eq!(tried == position, !legal.contains(&each));
            refused += u32::from(tried == position);
        }
        let Some(&chosen) = random.choice(&legal) else { break };
        position.play(chosen);
    }
    assert!(refused > 10_000);
}

#[test]
fn a_set_up_is_refused_for_rights_that_its_pieces_do_not_bear_out() {
    let start: Position = "startpos".parse().unwrap();
    assert_eq!(start.setup().validate(start.rules()), Ok(start));
    let mut setup = start.setup();
    setup.board.clear("h1".parse::<arbiter_rules::Square>().unwrap().bit());
    let problems = setup.validate(start.rules()).unwrap_err();
    assert_eq!(problems[0].message, "No rook on h1 can have the right to castle.");
}
