//! Lesson boards: tours, capture-the-pawns and pawn wars.

use arbiter_rules::{
    Bitboard, Budget, Color, DrawPolicy, Ending, ExplainOptions, FindingCode::*, Game, Position, Repair, Square,
    Variant,
};

use crate::{codes, drawn, look, not_told, play, then, told};

fn lesson(diagram: &str) -> Game {
    drawn(diagram, Variant::Practice)
}

/// The game as a caller who keeps only `resume` has it.
fn resumed(game: &Game) -> Game {
    let (start, moves) = game.resume();
    let reading = Position::read_fen(&start.to_string(), Variant::Practice).unwrap();
    assert!(!reading.repairs.contains(Repair::TurnPassed), "{start}");
    let moves: Vec<String> = moves.map(|each| each.to_string()).collect();
    then(Game::from_reading(&reading, game.policy()), &moves.join(" "))
}

#[test]
fn a_lone_knight_tours_the_whole_board() {
    let mut game = lesson(
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         N . . . . . . .  w - - 0 1",
    );
    let mut visited = game.position().board().occupied();
    for _ in 0..63 {
        // Warnsdorff's rule: go where there are fewest ways on, and the outermost of those.
        let onward = |to: Square| (arbiter_rules::attacks::knight(to) & !visited).len();
        let outward = |to: Square| -(2 * to.file() as i32 - 7).pow(2) - (2 * to.rank() as i32 - 7).pow(2);
        let fresh = game.position().legal_moves().to_vec().into_iter().filter(|each| !visited.contains(each.to()));
        let next = fresh.min_by_key(|each| (onward(each.to()), outward(each.to()))).unwrap();
        let explanation = game.play_and_explain(next).unwrap();
        assert_eq!((explanation.findings, explanation.state.turn), (vec![], Color::White));
        visited |= next.to().bit();
        game = resumed(&game);
    }
    assert_eq!((visited, game.ending()), (Bitboard::FULL, None));
    let findings = look(&game);
    assert_eq!(codes(&findings), [Material]);
    told(&findings, Material, "", "White has 3 points on the board.");
}

#[test]
fn a_lone_piece_is_offered_no_draw() {
    let game = then(
        lesson(
            ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         r . . . . . . .  b - - 0 1",
        ),
        "Ra2 Ra1 Ra2 Ra1",
    );
    assert_eq!(game.state().occurrences, 3);
    not_told(&look(&game), CanClaimDraw);
}

#[test]
fn capture_the_pawns_ends_with_the_last_pawn() {
    let game = lesson(
        ". . . . . . . .
         . . . . . . . .
         . . p . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . p . .
         . . . . . . . .
         . . R . . . . .  w - - 0 1",
    );
    told(&look(&game), PieceCanBeWon, "pc6 Rc1", "White can win the pawn on c6 by taking it with the rook on c1.");
    assert_eq!(codes(&play(&game, "Rxc6").findings), [WinsMaterial]);
    let findings = play(&resumed(&then(game, "Rxc6 f2 Rf6 f1=Q")), "Rxf1").findings;
    assert_eq!(told(&findings[..1], NoPiecesLeft, "", "Black has no pieces on the board.").side, Color::Black);
}

#[test]
fn a_side_that_cannot_move_is_passed_over() {
    let game = lesson(
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         p . . . . . . .
         P . . . . . . .
         . . . . . . . .
         . . . . . . . P
         . . . . . . . .  w - - 0 1",
    );
    let explanation = play(&game, "h4");
    told(&explanation.findings, TurnKept, "pa5", "Black cannot move, so White goes again.");
    assert_eq!(explanation.state.turn, Color::White);
    let findings = play(&then(game, "h4 h5 h6 h7"), "h8=Q").findings;
    assert_eq!(codes(&findings), [Promotes, TurnKept]);
}

#[test]
fn a_pawn_war_can_end_with_every_pawn_blocked() {
    let game = lesson(
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         p . . . . . . .
         . . . . . . . .
         P . . . . . . .
         . . . . . . . .
         . . . . . . . .  w - - 0 1",
    );
    not_told(&look(&game), StalemateInOne);
    let explanation = play(&game, "a4");
    told(&explanation.findings, NoMovesLeft, "", "Neither side can move, so the game is over.");
    assert_eq!(explanation.state.ending, Some(Ending::Stalemate));
    assert_eq!(codes(&look(&then(game, "a4"))), [NoMovesLeft, PieceStuck, Material]);
}

#[test]
fn two_rooks_mate_without_their_king() {
    let game = lesson(
        ". . . . k . . .
         R . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . R  w - - 0 1",
    );
    told(&look(&game), MateInOne, "Rh1 h8 ke8", "White can give checkmate by moving the rook on h1 to h8.");
    assert_eq!(play(&game, "Rh8").state.ending, Some(Ending::Checkmate { winner: Color::White }));
}

#[test]
fn random_lessons_resume_exactly_and_never_speak_of_a_missing_king() {
    let mut random = fastrand::Rng::with_seed(8);
    let boards =
        ["8/pppppppp/8/8/8/8/PPPPPPPP/8", "8/pppppppp/8/8/8/8/8/3Q4", "8/ppp5/8/8/8/8/8/5B2", "1n6/8/8/8/8/8/2PP4/8"];
    let mut seen = Vec::new();
    for placement in boards.repeat(60) {
        let start = Position::read_fen(&format!("{placement} w - - 0 1"), Variant::Practice).unwrap().value;
        let mut game = Game::new(start, DrawPolicy::Fide);
        for _ in 0..80 {
            let Some(&next) = random.choice(&game.position().legal_moves().to_vec()) else { break };
            let options = ExplainOptions { history: &[], budget: Budget::of(500) };
            let explanation = game.play_and_explain_with(next, options).unwrap();
            let (position, again) = (game.position(), resumed(&game));
            assert_eq!((again.position(), again.state()), (position, explanation.state));
            for finding in explanation.findings.into_iter().chain(game.explain_position_with(None, options).findings) {
                let message = finding.message.to_string();
                assert!(!message.contains(" king") && !message.contains("check"), "{finding:?}");
                seen.push(finding.code);
            }
            if game.ending().is_some() {
                break;
            }
        }
    }
    for code in [NoPiecesLeft, TurnKept, Promotes, TakesEnPassant, PromotionThreat] {
        assert!(seen.contains(&code), "no lesson had {code}");
    }
}
