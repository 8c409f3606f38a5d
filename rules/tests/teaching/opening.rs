//! The centre, development and king safety.

use arbiter_rules::FindingCode::*;

use crate::{board, look, not_told, opening, play, told};

#[test]
fn a_first_move_takes_the_centre() {
    told(&play(&opening(""), "e4").findings, TakesCentre, "Pe4", "White's pawn on e4 now stands in the centre.");
    let findings = look(&opening("e4"));
    told(&findings, Centre, "Pe4 d5", "In the centre, White has the pawn on e4, and attacks d5.");
    told(&findings, Centre, "", "Black has nothing in the centre, and attacks none of its four squares.");
    told(&look(&opening("Nf3")), Centre, "d4 e5", "White has nothing in the centre, but attacks d4 and e5.");
}

#[test]
fn knights_and_bishops_come_out() {
    let develops = play(&opening(""), "Nf3").findings;
    told(&develops, DevelopsPiece, "Nf3", "White's knight on f3 has come out to join the game.");
    let findings = look(&opening("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 d6 d3 h6 Be3"));
    told(&findings, Developed, "Nc3 Be3 Nf3 Bc4", "All of White's knights and bishops have come out.");
    told(&findings, Undeveloped, "bc8 ng8", "Black still has to bring out the bishop on c8 and the knight on g8.");
}

#[test]
fn the_queen_comes_out_early_unless_she_has_a_reason() {
    let message = "White's queen on h5 has come out early, while 4 knights and bishops are still at home.";
    told(&play(&opening("e4 e5"), "Qh5").findings, QueenOutEarly, "Qh5 Nb1 Bc1 Bf1 Ng1", message);
    told(&look(&opening("e4 e5 Qh5")), QueenOutEarly, "Qh5 Nb1 Bc1 Bf1 Ng1", message);
    not_told(&play(&opening("e4 d5 exd5"), "Qxd5").findings, QueenOutEarly);
    not_told(&play(&opening("e4 e5 Nf3 Nc6 Bc4 Bc5"), "Qe2").findings, QueenOutEarly);
}

#[test]
fn a_castled_king_is_sheltered_by_its_pawns() {
    let findings = look(&opening("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"));
    told(&findings, KingSheltered, "Kg1 Pf2 Pg2 Ph2", "White's king on g1 is sheltered by the pawns on f2, g2 and h2.");
    told(&findings, KingInMiddle, "ke8", "Black's king on e8 is still in the middle: it has not castled yet.");
    let findings = look(&opening("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Ke7 g4 a6 h4"));
    told(&findings, KingExposed, "Kg1 Pf2", "White's king on g1 has only the pawn on f2 close by to shelter it.");
    told(&findings, KingInMiddle, "ke7", "Black's king on e7 is in the middle, and can no longer castle.");
    told(&look(&opening("e4 e5 Ke2 a6 Ke3")), KingExposed, "Ke3", "White's king on e3 has walked out into the open.");
}

#[test]
fn an_ending_is_no_opening_whatever_its_move_number() {
    let findings = look(&board(
        ". . . . k . . .
         p p . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         P P . . . . . .
         . N . . K . . .  w - - 0 1",
    ));
    for code in [Centre, Undeveloped, KingInMiddle] {
        not_told(&findings, code);
    }
}
