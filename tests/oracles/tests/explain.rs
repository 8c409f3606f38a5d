//! Explanations against brute force. Facts and mates are worked out again with shakmaty, by playing out all the
//! moves, and every line is played through. How sound the claims about material are is for `benches/explain.rs`.
//! Set `ARBITER_EVERY_NTH_GAME=1` to check all the real games.

use std::collections::BTreeSet;

use arbiter_oracles::{random_game, random_start, real_games};
use arbiter_rules::{
    Budget, DrawPolicy, ExplainOptions, Finding, FindingCode, FindingCode::*, Game, Move, Position, Variant,
};
use shakmaty::{CastlingMode, CastlingSide, Chess, Position as _, Role, fen::Fen, uci::UciMove};

const MATE: i32 = 1000;

struct Oracle {
    chess: Chess,
    mode: CastlingMode,
}

impl Oracle {
    fn new(position: &Position) -> Self {
        let mode = CastlingMode::from_chess960(position.variant() == Variant::Chess960);
        Self { chess: position.to_string().parse::<Fen>().unwrap().into_position(mode).unwrap(), mode }
    }

    fn passed(&self) -> Option<Self> {
        Some(Self { chess: self.chess.clone().swap_turn().ok()?, mode: self.mode })
    }

    fn find(&self, played: Move) -> shakmaty::Move {
        played.to_string().parse::<UciMove>().unwrap().to_move(&self.chess).unwrap()
    }

    fn moves_that(&self, test: impl Fn(shakmaty::Move, &Chess) -> bool) -> BTreeSet<String> {
        let legal = self.chess.legal_moves().into_iter();
        legal
            .filter(|&each| test(each, &after(&self.chess, each)))
            .map(|each| each.to_uci(self.mode).to_string())
            .collect()
    }

    /// Each piece that can be won short of mate, with the points.
    fn winnable(&self) -> BTreeSet<(String, u32)> {
        let gains = self.chess.them().into_iter().map(|square| (square, best_gain(&self.chess, square)));
        gains.filter(|(_, gain)| (1..MATE).contains(gain)).map(|(at, gain)| (at.to_string(), gain as u32)).collect()
    }

    /// What the side to move gains by a line of moves, each of which must be legal.
    fn play_out(&self, line: &[Move]) -> i32 {
        let Some((&first, rest)) = line.split_first() else { return 0 };
        let first = self.find(first);
        points(first) - Self { chess: after(&self.chess, first), mode: self.mode }.play_out(rest)
    }
}

/// Whether the side to move mates within so many moves.
fn mates(chess: &Chess, moves: usize) -> bool {
    moves > 0 && chess.legal_moves().iter().any(|&each| is_mated(&after(chess, each), moves - 1))
}

/// Whether the side to move is mated now, or within so many moves of its opponent.
fn is_mated(chess: &Chess, moves: usize) -> bool {
    let replies = chess.legal_moves();
    if replies.is_empty() { chess.is_check() } else { replies.iter().all(|&each| mates(&after(chess, each), moves)) }
}

/// A budget that is often spent, as what is claimed must hold even then.
fn options() -> ExplainOptions<'static> {
    ExplainOptions { history: &[], budget: Budget::of(8000) }
}

/// Each such finding's line is legal from the oracle's position, and wins the points claimed or forces mate.
fn check_lines(oracle: &Oracle, findings: &[Finding], codes: &[FindingCode], context: &str) {
    for finding in findings.iter().filter(|finding| codes.contains(&finding.code)) {
        let (gain, line) = (oracle.play_out(&finding.moves), &finding.moves);
        if let Some(points) = finding.points {
            assert_eq!(gain, points as i32, "{finding:?} for {context}");
            continue;
        }
        let mut rest = vec![oracle.chess.clone()];
        for &each in line {
            let last = Oracle { chess: rest[rest.len() - 1].clone(), mode: oracle.mode };
            rest.push(after(&last.chess, last.find(each)));
        }
        assert!(rest[line.len()].is_checkmate(), "{finding:?} for {context}");
        // Brute force reaches mate in two.
        assert!(line.len() > 3 || is_mated(&rest[1], line.len() / 2), "{finding:?} for {context}");
    }
}

fn after(chess: &Chess, played: shakmaty::Move) -> Chess {
    chess.clone().play(played).unwrap()
}

fn points(played: shakmaty::Move) -> i32 {
    let worth = |role: Role| [1, 3, 3, 5, 9][role as usize - 1];
    played.capture().map_or(0, worth) + played.promotion().map_or(0, |role| worth(role) - 1)
}

fn victim(played: shakmaty::Move) -> Option<shakmaty::Square> {
    match played {
        shakmaty::Move::EnPassant { from, to } => Some(shakmaty::Square::from_coords(to.file(), from.rank())),
        _ => played.is_capture().then(|| played.to()),
    }
}

/// Plain minimax over every order of captures, with no pruning.
fn best_gain(chess: &Chess, square: shakmaty::Square) -> i32 {
    let captures = chess.legal_moves().into_iter().filter(|&each| victim(each) == Some(square));
    let gains = captures.filter(|each| each.promotion().is_none_or(|role| role == Role::Queen)).map(|each| {
        let next = after(chess, each);
        if next.is_checkmate() { MATE } else { points(each) - best_gain(&next, each.to()) }
    });
    gains.fold(0, i32::max)
}

fn with(findings: &[Finding], code: FindingCode) -> impl Iterator<Item = &Finding> {
    findings.iter().filter(move |finding| finding.code == code)
}

fn moves_of(findings: &[Finding], code: FindingCode) -> BTreeSet<String> {
    with(findings, code).flat_map(|finding| &finding.moves).map(Move::to_string).collect()
}

fn check_winnable(oracle: &Oracle, findings: &[Finding], code: FindingCode, fen: &Position) {
    let claimed = with(findings, code).map(|each| (each.squares[0].0.to_string(), each.points.unwrap())).collect();
    assert!(oracle.winnable().is_superset(&claimed), "{code} in {fen}");
    for finding in with(findings, code) {
        assert_eq!(Some(oracle.play_out(&finding.moves) as u32), finding.points, "{finding:?} in {fen}");
    }
}

fn check_wording(findings: &[Finding]) {
    for message in findings.iter().map(|finding| finding.message.to_string()) {
        let tidy = message.starts_with(char::is_uppercase) && message.ends_with('.');
        assert!(tidy && !["  ", " .", " ,", "..", " 1 points"].iter().any(|slip| message.contains(slip)), "{message}");
    }
}

fn check_position(position: &Position) -> Vec<Finding> {
    let explanation = Game::new(*position, DrawPolicy::ClaimsOnly).explain_position_with(None, options());
    let (findings, oracle) = (explanation.findings, Oracle::new(position));
    let chess = &oracle.chess;
    check_wording(&findings);
    assert_eq!(with(&findings, Checkmate).count() == 1, chess.is_checkmate(), "{position}");
    assert_eq!(with(&findings, Stalemate).count() == 1, chess.is_stalemate(), "{position}");
    if chess.legal_moves().is_empty() {
        let around = shakmaty::attacks::king_attacks(chess.board().king_of(chess.turn()).unwrap());
        assert_eq!(with(&findings, KingSquareClosed).count(), around.count(), "{position}");
    }
    if explanation.state.ending.is_some() {
        return findings;
    }

    let takes_checker = |each| victim(each).is_some_and(|square| chess.checkers().contains(square));
    let ways: [(_, &dyn Fn(shakmaty::Move) -> bool); 3] = [
        (EscapeByCapture, &takes_checker),
        (EscapeByKingMove, &|each| !takes_checker(each) && each.role() == Role::King),
        (EscapeByBlock, &|each| !takes_checker(each) && each.role() != Role::King),
    ];
    for (code, fits) in ways {
        let expected = oracle.moves_that(|each, _| chess.is_check() && fits(each));
        assert_eq!(moves_of(&findings, code), expected, "{code} in {position}");
    }

    assert_eq!(moves_of(&findings, MateInOne), oracle.moves_that(|_, next| next.is_checkmate()), "{position}");
    assert_eq!(moves_of(&findings, StalemateInOne), oracle.moves_that(|_, next| next.is_stalemate()), "{position}");
    check_winnable(&oracle, &findings, PieceCanBeWon, position);
    check_lines(&oracle, &findings, &[MateInOne, ForcedMate, Tactic], &position.to_string());
    let solution = Game::new(*position, DrawPolicy::ClaimsOnly).solve_mate(2, None, Budget::default()).unwrap();
    // Brute force is slow to show that there is no mate, so it is asked that of one position in forty.
    if solution.mate_in.is_some() || position.fullmove_number().is_multiple_of(40) {
        let mate_in = (1..=2).find(|&moves| mates(chess, moves));
        let keys = oracle.moves_that(|_, next| mate_in.is_some_and(|moves| is_mated(next, moves - 1)));
        let solved =
            (solution.mate_in.map(|moves| moves as usize), solution.key_moves.iter().map(Move::to_string).collect());
        assert_eq!(solved, (mate_in, keys), "{position}");
    }
    let passed = oracle.passed();
    if let Some(passed) = &passed {
        assert_eq!(with(&findings, MateThreat).count(), usize::from(mates(&passed.chess, 1)), "{position}");
        check_lines(passed, &findings, &[MateThreat], &position.to_string());
        check_winnable(passed, &findings, PieceInDanger, position);
        let castles = [&oracle, passed].map(|side| {
            [CastlingSide::KingSide, CastlingSide::QueenSide].map(|wing| side.chess.castling_moves(wing).len())
        });
        let allowed: usize = castles.as_flattened().iter().sum();
        assert_eq!(with(&findings, CanCastle).count(), allowed, "{position}");
    }

    // A piece is pinned if lifting it off the board lets one more piece attack its king.
    let board = chess.board();
    let pinned = board.occupied().into_iter().filter(|&square| {
        let color = board.color_at(square).unwrap();
        let attackers = |occupied| board.attacks_to(board.king_of(color).unwrap(), !color, occupied);
        attackers(board.occupied().without(square)) != attackers(board.occupied())
    });
    let claimed: BTreeSet<_> = with(&findings, Pin).map(|pin| pin.squares[0].0.to_string()).collect();
    assert_eq!(claimed, pinned.map(|square| square.to_string()).collect(), "{position}");
    findings
}

fn check_move(position: &Position, played: Move) -> Vec<Finding> {
    let explanation = Game::new(*position, DrawPolicy::ClaimsOnly).play_and_explain_with(played, options()).unwrap();
    let (findings, before, next) = (explanation.findings, Oracle::new(position), Oracle::new(&position.after(played)));
    let (context, theirs) = (format!("{played} in {position}"), before.find(played));
    check_wording(&findings);
    assert_eq!(with(&findings, GivesStalemate).count() == 1, next.chess.is_stalemate(), "{context}");
    let missed = mates(&before.chess, 1) && !next.chess.is_checkmate();
    assert_eq!(with(&findings, MissesMate).count(), usize::from(missed), "{context}");
    check_lines(&before, &findings, &[MissesMate, MissesTactic, MissesCapture], &context);
    if explanation.state.ending.is_some() {
        return findings;
    }
    assert_eq!(with(&findings, AllowsMate).count(), usize::from(mates(&next.chess, 1)), "{context}");
    check_lines(
        &before,
        &findings,
        &[ForcesMate, Fork, Skewer, DiscoveredAttack, TrapsPiece, Sacrifice, WinsMaterial],
        &context,
    );
    check_lines(&next, &findings, &[AllowsMate, MateThreat, AllowsTactic, PieceInDanger], &context);
    if let Some(passed) = next.passed() {
        check_lines(&passed, &findings, &[ThreatensMate, ThreatensPiece], &context);
    }
    if with(&findings, StopsThreat).any(|finding| finding.points.is_none()) {
        assert!(mates(&before.passed().unwrap().chess, 1) && !mates(&next.chess, 1), "{context}");
    }

    let reply = if theirs.is_castle() { 0 } else { best_gain(&next.chess, theirs.to()) };
    if reply < MATE {
        assert_eq!(explanation.trade.map_or(0, |trade| trade.net()), points(theirs) - reply, "{context}");
    }
    let ways_out = next.moves_that(|_, _| next.chess.is_check());
    assert_eq!(moves_of(&findings, GivesCheck), ways_out, "{context}");
    let lost = next.winnable().into_iter().filter(|(_, gain)| *gain as i32 > points(theirs)).map(|(square, _)| square);
    let lost: BTreeSet<_> = lost.collect();
    let warned = [GivesPieceAway, IgnoresThreat, PieceInDanger].into_iter().flat_map(|code| with(&findings, code));
    let warned = warned.filter(|each| each.points.is_some() && each.moves[0].captured().is_some());
    let warned: BTreeSet<_> = warned.map(|each| each.squares[0].0.to_string()).collect();
    assert!(lost.is_superset(&warned), "{context}");

    let rights = |chess: &Chess| chess.castles().castling_rights() & before.chess.us();
    let gives_up = !theirs.is_castle() && rights(&before.chess) != rights(&next.chess);
    assert!(gives_up || with(&findings, GivesUpCastling).count() == 0, "{context}");
    findings
}

/// Checks each turn, and that the turns were varied enough for every comparison to have had something to compare.
fn check_all(turns: impl Iterator<Item = (Position, Move)>) -> BTreeSet<FindingCode> {
    let mut seen = BTreeSet::new();
    for (position, played) in turns {
        let findings = check_position(&position.after(played)).into_iter().chain(check_move(&position, played));
        seen.extend(findings.map(|finding| finding.code));
    }
    let about_positions = [Checkmate, EscapeByBlock, EscapeByCapture, MateThreat, PieceInDanger, Pin];
    let about_moves = [MissesCapture, AllowsMate, GivesPieceAway, IgnoresThreat, GivesUpCastling, EvenTrade];
    let about_lines = [ForcedMate, Tactic, ForcesMate, AllowsTactic, MissesTactic, Fork, StopsThreat, ThreatensPiece];
    for code in about_positions.into_iter().chain(about_moves).chain(about_lines) {
        assert!(seen.contains(&code), "no {code} was found");
    }
    seen
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn real_games_agree_with_brute_force() {
    let step = std::env::var("ARBITER_EVERY_NTH_GAME").map_or(120, |step| step.parse().unwrap());
    check_all(real_games().into_iter().step_by(step).flat_map(|game| {
        let mut position = Position::start(Variant::Standard);
        game.moves.into_iter().map(move |text| {
            let turn = (position, position.read_move(&text).unwrap());
            position.play(turn.1);
            turn
        })
    }));
}

#[test]
fn random_games_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(8);
    let seen = check_all((0..12).flat_map(|_| {
        let start = random_start(&mut random);
        random_game(&mut random, start, 250)
    }));
    assert!(seen.contains(&MissesMate));
    assert!(seen.contains(&StalemateInOne));
}
