//! What one move does.

use arbiter_rules::{FindingCode::*, Variant, Wing};

use crate::{board, codes, drawn, line, not_told, opening, play, then, told};

#[test]
fn a_move_is_put_into_words_and_figurines() {
    for (before, text, words, figurines) in [
        ("", "Nf3", "White knight from g1 to f3.", "♘f3"),
        ("e4 e5 Bc4 a6", "Bxf7", "White bishop from c4 takes the pawn on f7, check.", "♗xf7+"),
        ("f3 e5 g4", "Qh4", "Black queen from d8 to h4, checkmate.", "♕h4#"),
        ("e4 a6 e5 d5", "exd6", "White pawn from e5 takes the pawn on d5 en passant and lands on d6.", "exd6"),
        ("e4 e5 Nf3 a6 Be2 a5", "O-O", "White castles kingside, king to g1 and rook to f1.", "O-O"),
        (
            "a4 b5 axb5 h6 b6 h5 bxa7 h4",
            "axb8=R",
            "White pawn from a7 takes the knight on b8 and becomes a rook.",
            "axb8=♖",
        ),
    ] {
        let explanation = play(&opening(before), text);
        assert_eq!((&*explanation.words.to_string(), &*explanation.notated.san.with_figurines()), (words, figurines));
    }
}

#[test]
fn a_move_of_another_position_is_refused() {
    let mut game = opening("e4 e5");
    let before = *game.position();
    let refusal = game.play_and_explain(opening("e4 d5").position().read_move("exd5").unwrap()).unwrap_err();
    assert_eq!(refusal.message, "e4d5 is not one of the moves of this position.");
    assert_eq!(*game.position(), before);
}

#[test]
fn a_trade_wins_is_even_or_loses() {
    let game = board(
        ". . . . k . . .
         . . . . . . . .
         p . p . . . . .
         . n . r . . . .
         . . . . . . . .
         . . N . . . . .
         . . . . . . . .
         . . . Q K . . .  w - - 0 30",
    );
    let wins = play(&game, "Nxd5");
    told(
        &wins.findings,
        WinsMaterial,
        "rd5 Nc3",
        "Taking Black's rook on d5 gains 3 points, even if Black takes back.",
    );
    assert_eq!(wins.trade.map(|trade| (trade.gained, trade.lost)), Some((6, 3)));

    let even = "Taking Black's knight on c6 is an even trade: if Black takes back, each side gets 3 points.";
    told(&play(&opening("e4 e5 Nf3 Nc6 Bb5 a6"), "Bxc6").findings, EvenTrade, "nc6 Bb5", even);

    let loses = play(&opening("e4 e5 Qh5 a6"), "Qxf7");
    let message =
        "White's queen on f7 can be taken by Black's king on e8. In this trade White gets 1 point but gives up 9.";
    assert_eq!(told(&loses.findings, GivesPieceAway, "Qf7 ke8", message).points, Some(8));
    assert_eq!(loses.trade.map(|trade| trade.net()), Some(-8));
    assert_eq!(play(&opening(""), "e4").trade, None);
}

#[test]
fn a_free_piece_or_a_recapture_is_missed() {
    let game = opening("e4 Nf6 Qh5");
    let findings = play(&game, "d6").findings;
    let queen = "Black could have won the queen on h5 by taking it with the knight on f6.";
    assert_eq!(told(&findings[..1], MissesCapture, "Qh5 nf6", queen).points, Some(9));
    not_told(&play(&game, "Nxh5").findings, MissesCapture);
    let less = format!("{queen} This move gains only 1 point.");
    told(&play(&game, "Nxe4").findings, MissesCapture, "Qh5 nf6", &less);

    let game = opening("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let bishop = "Black could have won the bishop on c6 by taking it with the pawn on b7.";
    told(&play(&game, "h6").findings, MissesCapture, "Bc6 pb7", bishop);
    not_told(&play(&game, "dxc6").findings, MissesCapture);
}

#[test]
fn a_capture_is_not_missed_by_mating_or_by_avoiding_mate() {
    not_told(&play(&opening("e4 e5 Bc4 Ba3 Qh5 a6"), "Qxf7").findings, MissesCapture);
    let game = board(
        "r . . . . . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         N . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . R . K .  b - - 0 30",
    );
    not_told(&play(&game, "h6").findings, MissesCapture);
    assert_eq!(codes(&play(&then(game, "h6 Kg2"), "h5").findings), [MissesCapture]);
}

#[test]
fn a_check_is_told_why_it_is_not_mate() {
    let game = board(
        ". . . . . . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         . b . . . . . .
         . . . . . . . .
         . . . . . P P P
         R . . . . . K .  w - - 0 1",
    );
    let message = "Black's king on g8 is now in check from the rook on a8. \
                   It is not checkmate: Black can get out of it by moving the bishop on b4 to f8.";
    assert_eq!(line(told(&play(&game, "Ra8#").findings, GivesCheck, "kg8 Ra8", message)), "b4f8");
}

#[test]
fn moving_a_defender_gives_a_piece_away() {
    let game = board(
        ". . . r . . k .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . B . . . .
         . . . . . N . .
         . . . . . . . .
         . . . . . . K .  w - - 0 30",
    );
    let message = "After this move, White's bishop on d4 can be taken by Black's rook on d8.";
    assert_eq!(line(told(&play(&game, "Nh4").findings, GivesPieceAway, "Bd4 rd8", message)), "d8d4");
    assert_eq!(play(&game, "Kg2").findings, []);
}

#[test]
fn a_sacrifice_that_mates_gives_nothing_away() {
    let game = board(
        ". . r . . . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . Q . . .
         . . . . R . K .  w - - 0 30",
    );
    assert_eq!(codes(&play(&game, "Qe8").findings), [ForcesMate, Sacrifice, GivesCheck]);
}

#[test]
fn a_threat_is_ignored_unless_the_move_takes_as_much() {
    let game = opening("e4 e5 Nf3 Nc6 Bb5 a6");
    let message = "The threat is still there: White's bishop on b5 can be taken by Black's pawn on a6.";
    told(&play(&game, "d3").findings, IgnoresThreat, "Bb5 pa6", message);
    not_told(&play(&game, "Ba4").findings, IgnoresThreat);
    let game = board(
        ". . . . . . k .
         . . . . . . . .
         p . . . . . . r
         . B . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . Q . . . K .  w - - 0 30",
    );
    assert_eq!(codes(&play(&game, "Qxh6").findings), [WinsMaterial, ThreatensMate]);
}

#[test]
fn nobody_is_blamed_for_the_second_prong_of_a_fork() {
    let game = board(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         P . n . . . . .
         R . . . K . . .  w - - 0 30",
    );
    let findings = play(&game, "Kd2").findings;
    assert_eq!(codes(&findings), [PieceInDanger, EscapesCheck]);
    let escape = told(&findings, EscapesCheck, "Ke1 nc2", "White gets out of check by moving the king.");
    assert_eq!(escape.cause, Some("KING_MOVE"));
}

#[test]
fn mate_is_allowed_ignored_missed_or_given() {
    let findings = play(&opening("f3 e5"), "g4").findings;
    told(&findings, AllowsMate, "qd8 h4 Ke1", "Black can now give checkmate by moving the queen on d8 to h4.");
    not_told(&findings, IgnoresThreat);

    let findings = play(&opening("e4 e5 Bc4 Nc6 Qh5"), "Nf6").findings;
    assert_eq!(codes(&findings)[..2], [AllowsMate, IgnoresThreat]);
    let ignored = "White was already threatening that checkmate, and this move does not stop it.";
    told(&findings, IgnoresThreat, "ke8 Qh5", ignored);

    let game = opening("f3 e5 g4");
    let missed = "Black could have given checkmate by moving the queen on d8 to h4.";
    told(&play(&game, "a6").findings, MissesMate, "qd8 h4 Ke1", missed);
    let findings = play(&game, "Qh4").findings;
    let mate = "This is checkmate: White's king on e1 has no way out of the check from the queen on h4. Black wins.";
    told(&findings, GivesMate, "Ke1 qh4", mate);
    assert_eq!(findings.len(), 1);
}

#[test]
fn a_queen_stalemates_where_a_rook_does_not() {
    let game = board(
        ". . . . . . . .
         k . P . . . . .
         . . . . . . . .
         K . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .  w - - 0 60",
    );
    let findings = play(&game, "c8=Q").findings;
    let message = "This is stalemate: Black's king on a7 is not in check, but Black has no move. The game is a draw.";
    told(&findings[..1], GivesStalemate, "ka7", message);
    let findings = play(&game, "c8=R").findings;
    told(&findings, Promotes, "Rc8", "White's pawn reaches c8 and becomes a rook.");
    not_told(&findings, GivesStalemate);
}

#[test]
fn en_passant_is_explained() {
    let message = "This is en passant: the pawn on d5 is taken as if it had moved only one square.";
    told(&play(&opening("e4 a6 e5 d5"), "exd6").findings, TakesEnPassant, "Pe5 d6 pd5", message);
}

#[test]
fn castling_is_played_or_given_up() {
    let game = board(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R . . . K . . R  w KQ - 0 30",
    );
    let king = "Now that the king has moved, White can no longer castle.";
    told(&play(&game, "Kf1").findings, GivesUpCastling, "Ke1 Ra1 Rh1", king);
    let rook = "Now that this rook has moved, White can no longer castle queenside.";
    assert_eq!(told(&play(&game, "Rb1").findings, GivesUpCastling, "Ra1", rook).wing, Some(Wing::Queenside));
    let findings = play(&game, "O-O").findings;
    told(&findings, Castles, "Kg1 Rf1", "White has castled: the king is on g1 and the rook is beside it on f1.");
    not_told(&findings, GivesUpCastling);
}

#[test]
fn chess960_castling_is_no_capture() {
    let game = drawn(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R K . . . . . .  w Q - 0 30",
        Variant::Chess960,
    );
    let explanation = play(&game, "b1a1");
    assert_eq!(explanation.words, "White castles queenside, king to c1 and rook to d1.");
    assert_eq!((codes(&explanation.findings), explanation.trade), (vec![Castles], None));
}
