//! Which positions are dead, and who can still mate.

use std::cell::Cell;

use arbiter_rules::{Budget, Color, DrawPolicy, Ending, Game, Mate, Position, Variant};

/// White cannot mate, but only because Black's knight mates first if it moves. No search gets to the end of it.
const ENDLESS: &str = "2B1B3/1B1B3B/5k2/2b5/2B5/2p1p1p1/2PpP1P1/1B1K3n b - - 0 1";

fn read(fen: &str, variant: Variant) -> Position {
    Position::read_fen(fen, variant).unwrap().value
}

fn standard(fen: &str) -> Position {
    read(fen, Variant::Standard)
}

fn ending(position: Position) -> Option<Ending> {
    Game::new(position, DrawPolicy::Fide).ending()
}

/// Whether White can mate, and whether Black can. Each line is replayed.
fn who_can_mate(position: Position) -> [bool; 2] {
    Color::ALL.map(|winner| match position.find_mate(winner, Budget::default()) {
        Mate::Possible(line) => {
            let end = line.iter().fold(position, |now, each| now.after(now.read_move(&each.to_string()).unwrap()));
            assert!(end.is_checkmate() && end.turn() != winner, "{position}: {line:?}");
            true
        }
        Mate::Impossible => false,
        Mate::Undecided => panic!("{position} is undecided for {winner}"),
    })
}

#[track_caller]
fn assert_dead(position: Position) {
    assert_eq!((ending(position), who_can_mate(position)), (Some(Ending::DeadPosition), [false, false]));
}

#[track_caller]
fn assert_alive(position: Position) {
    assert_eq!((ending(position), who_can_mate(position)), (None, [true, true]));
}

#[test]
fn a_wall_is_dead_until_it_has_a_gap() {
    assert_dead(standard("6k1/8/1p2p2p/1P2P2P/8/8/8/2K5 w - - 0 1"));
    assert_alive(standard("6k1/8/1p3p1p/1P3P1P/8/8/8/2K5 w - - 0 1"));
}

#[test]
fn a_bishop_breaks_a_wall_only_on_its_own_colour() {
    assert_dead(standard("6k1/8/8/1p1p1p1p/1P1P1P1P/8/1B6/2K5 w - - 0 1"));
    assert_alive(standard("6k1/8/8/1p1p1p1p/1P1P1P1P/8/B7/2K5 w - - 0 1"));
}

#[test]
fn spare_pawn_moves_do_not_open_a_wall() {
    assert_dead(standard("6k1/1p6/8/1p1p1p1p/1P1P1P1P/8/5P2/2K5 w - - 0 1"));
}

#[test]
fn en_passant_keeps_a_wall_alive_for_one_move() {
    assert_alive(standard("6k1/8/p7/Pp1p1p1p/1P1P1P1P/8/8/2K5 w - b6 0 1"));
    assert_dead(standard("6k1/8/p7/Pp1p1p1p/1P1P1P1P/8/8/2K5 w - - 0 1"));
}

#[test]
fn castling_frees_a_rook_that_has_no_other_move() {
    let board = "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b";
    assert_alive(read(&format!("{board} G - 0 1"), Variant::Chess960));
    assert_dead(read(&format!("{board} - - 0 1"), Variant::Chess960));
}

#[test]
fn a_forced_capture_of_the_last_piece_is_dead_already() {
    assert_dead(standard("kQ6/8/8/8/8/8/8/5K2 b - - 0 1"));
    assert_eq!(who_can_mate(standard("kQ6/8/8/8/8/8/7P/5K2 b - - 0 1")), [true, false]);
}

#[test]
fn a_forced_stalemate_is_dead_already() {
    // White must take the queen, and then Black has no move.
    assert_dead(standard("k7/2P5/Kq6/8/8/8/8/8 w - - 0 1"));
}

#[test]
fn a_mate_on_the_board_is_its_own_proof() {
    let position = standard("7k/8/8/8/8/8/5PPP/r5K1 w - - 0 1");
    assert_eq!((position.is_plainly_dead(), who_can_mate(position)), (false, [false, true]));
}

#[test]
fn a_king_that_can_come_near_only_by_giving_stalemate_never_helps() {
    let position = standard("2b1b3/1b3b2/p7/P1p5/K1p4k/1pP5/1P6/8 w - - 0 1");
    assert_eq!(who_can_mate(position), [false, false]);
}

#[test]
fn a_lone_minor_piece_mates_if_the_loser_has_something_to_be_hemmed_in_by() {
    for (fen, white_can) in [
        ("8/8/2k5/6p1/8/8/1N6/4K3 w", true),
        ("8/8/2k5/6r1/8/8/1N6/4K3 w", true),
        ("8/8/2k5/6q1/8/8/1N6/4K3 w", false),
        ("8/8/2k5/6p1/8/8/1B6/4K3 w", true),
        ("8/8/2k5/6n1/8/8/1B6/4K3 w", true),
        ("8/8/2k5/5b2/8/8/1B6/4K3 w", true),
        ("8/8/2k5/6b1/8/8/1B6/4K3 w", false),
        ("8/8/2k5/6r1/8/8/1B6/4K3 w", false),
        ("8/8/2k5/8/8/8/1N4N1/4K3 w", true),
    ] {
        let position = standard(fen);
        assert_eq!(who_can_mate(position)[0], white_can, "{fen}");
        assert_eq!(position.board().has_mating_material(Color::White), white_can, "{fen}");
    }
}

#[test]
fn nothing_is_dead_on_a_practice_board() {
    for fen in ["6k1/8/1p2p2p/1P2P2P/8/8/8/2K5 w", "kQ6/8/8/8/8/8/8/5K2 b", "8/8/8/8/8/8/8/N7 w"] {
        assert_eq!(ending(read(fen, Variant::Practice)), None, "{fen}");
    }
}

#[test]
fn a_dead_position_outranks_the_counts_and_play_goes_on() {
    let game = Game::new(standard("6k1/8/1p2p2p/1P2P2P/8/8/8/2K5 w - - 150 99"), DrawPolicy::Fide);
    assert_eq!((game.ending(), game.require_in_play()), (Some(Ending::DeadPosition), Ok(())));
}

#[test]
fn a_search_out_of_budget_does_not_guess() {
    assert_eq!(standard(ENDLESS).find_mate(Color::White, Budget::of(100_000)), Mate::Undecided);
    assert_eq!(standard("startpos").find_mate(Color::White, Budget::of(0)), Mate::Undecided);
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let asked = Cell::new(0);
    let cancelled = || asked.replace(asked.get() + 1) >= 9;
    let answer = standard(ENDLESS).find_mate(Color::White, Budget { cancelled: &cancelled, ..Budget::default() });
    assert_eq!((answer, asked.get()), (Mate::Undecided, 10));
}
