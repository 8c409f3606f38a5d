//! Mistakes in setting up the board.

use arbiter_rules::{Board, Position, RemarkCode, RemarkCode::*, Variant};

use crate::lit;

fn mistakes(placement: &str) -> Vec<(RemarkCode, String, String)> {
    let remarks = placement.parse::<Board>().unwrap().set_up_mistakes();
    remarks.into_iter().map(|remark| (remark.code, lit(&remark.squares), remark.message.to_string())).collect()
}

fn with_back_ranks(black: &str, white: &str) -> String {
    format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white}")
}

fn codes(placement: &str) -> Vec<RemarkCode> {
    mistakes(placement).into_iter().map(|(code, ..)| code).collect()
}

#[test]
fn two_kinds_of_piece_swap_places() {
    for (white, code, squares, message) in [
        (
            "RNBKQBNR",
            KingAndQueenSwapped,
            "Kd1 Qe1",
            "White's king on d1 and queen on e1 have swapped places. \
             The queen starts on her own colour, the light square d1.",
        ),
        (
            "RBNQKNBR",
            KnightAndBishopSwapped,
            "Nc1 Nf1 Bb1 Bg1",
            "White's knights on c1 and f1 and bishops on b1 and g1 have swapped places. \
             Knights start next to the rooks, and bishops next to the king and queen.",
        ),
        (
            "NRBQKBNR",
            RookAndKnightSwapped,
            "Rb1 Na1",
            "White's rook on b1 and knight on a1 have swapped places. \
             Rooks start in the corners, with the knights next to them.",
        ),
        (
            "RNBQKRNB",
            RookAndBishopSwapped,
            "Rf1 Bh1",
            "White's rook on f1 and bishop on h1 have swapped places. \
             Rooks start in the corners, and bishops next to the king and queen.",
        ),
    ] {
        assert_eq!(mistakes(&with_back_ranks("rnbqkbnr", white)), [(code, squares.into(), message.into())]);
    }
}

#[test]
fn both_queens_on_the_wrong_side_suggest_a_turned_board() {
    let found = mistakes(&with_back_ranks("rnbkqbnr", "RNBKQBNR"));
    assert_eq!((found[0].0, found[0].1.as_str(), found.len()), (BoardTurned, "Rh1 ra8", 3));
    assert!(found[2].2.ends_with("the dark square d8."));
}

#[test]
fn the_armies_stand_on_the_wrong_edges() {
    assert_eq!(codes("RP4pr/NP4pn/BP4pb/QP4pq/KP4pk/BP4pb/NP4pn/RP4pr"), [BoardTurned]);
    assert_eq!(codes("RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr"), [SidesSwapped]);
    assert_eq!(codes("rnbqkbnr/pppppppp/8/8/8/8/RNBQKBNR/PPPPPPPP"), [PawnsBehindPieces]);
}

#[test]
fn any_other_piece_is_told_what_belongs_there() {
    let message = "The queen on e1 is in the wrong place: a white king starts there.";
    assert_eq!(mistakes(&with_back_ranks("rnbqkbnr", "RNBQQBNR")), [(PieceMisplaced, "Qe1".into(), message.into())]);
}

#[test]
fn every_shuffled_back_rank_but_one_has_a_mistake_and_only_in_standard_chess() {
    for number in 0..960 {
        let position = Position::chess960(number).unwrap();
        assert_eq!(position.board().set_up_mistakes().is_empty(), number == Position::STANDARD_NUMBER);
        assert_eq!(position.remarks(), []);
    }
}

#[test]
fn a_position_remarks_on_the_swap_and_not_on_what_follows_from_it() {
    let fen = format!("{} w KQkq - 0 1", with_back_ranks("rnbqkbnr", "RBNQKNBR"));
    let remarks = Position::read_fen(&fen, Variant::Standard).unwrap().value.remarks();
    assert_eq!(remarks.iter().map(|remark| remark.code).collect::<Vec<_>>(), [KnightAndBishopSwapped]);
}

#[test]
fn a_king_and_queen_that_walked_there_are_no_mistake() {
    assert_eq!(codes("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBKQBNR"), []);
}
