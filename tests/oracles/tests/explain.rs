//! Explanations against brute force. Every claim is worked out again with shakmaty, by playing out all the moves.
//! Set `ARBITER_EVERY_NTH_GAME=1` to check all the real games.

use std::collections::BTreeSet;

use arbiter_oracles::{random_game, random_start, real_games};
use arbiter_rules::{DrawPolicy, Finding, FindingCode, FindingCode::*, Game, Move, Position, Variant};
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

    /// What the side to move gains by a line of captures, each of which must be legal.
    fn play_out(&self, line: &[Move]) -> i32 {
        let Some((&first, rest)) = line.split_first() else { return 0 };
        let first = self.find(first);
        points(first) - Self { chess: after(&self.chess, first), mode: self.mode }.play_out(rest)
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
    assert_eq!(oracle.winnable(), claimed, "{code} in {fen}");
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
    let explanation = Game::new(*position, DrawPolicy::ClaimsOnly).explain_position(None);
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
    let passed = oracle.passed();
    if let Some(passed) = &passed {
        assert_eq!(moves_of(&findings, MateThreat), passed.moves_that(|_, next| next.is_checkmate()), "{position}");
        check_winnable(passed, &findings, PieceInDanger, position);
        let castles = [&oracle, passed].map(|side| {
            [CastlingSide::KingSide, CastlingSide::QueenSide].map(|wing| side.chess.castling_moves(wing).len())
        });
        let allowed: usize = castles.as_flattened().iter().sum();
        let told = (with(&findings, CanCastle).count(), with(&findings, CannotCastle).count());
        assert_eq!(told, (allowed, 4 - allowed), "{position}");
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
    let explanation = Game::new(*position, DrawPolicy::ClaimsOnly).play_and_explain(played).unwrap();
    let (findings, before, next) = (explanation.findings, Oracle::new(position), Oracle::new(&position.after(played)));
    let (context, theirs) = (format!("{played} in {position}"), before.find(played));
    check_wording(&findings);
    assert_eq!(with(&findings, GivesStalemate).count() == 1, next.chess.is_stalemate(), "{context}");
    let missed = before.moves_that(|_, other| other.is_checkmate() && !next.chess.is_checkmate());
    assert_eq!(moves_of(&findings, MissesMate), missed, "{context}");
    if explanation.state.ending.is_some() {
        return findings;
    }
    assert_eq!(moves_of(&findings, AllowsMate), next.moves_that(|_, reply| reply.is_checkmate()), "{context}");

    let reply = if theirs.is_castle() { 0 } else { best_gain(&next.chess, theirs.to()) };
    if reply < MATE {
        assert_eq!(explanation.trade.map_or(0, |trade| trade.net()), points(theirs) - reply, "{context}");
    }
    if reply < MATE {
        let most = before.winnable().into_iter().map(|(_, gain)| gain as i32).max().unwrap_or(0);
        let could_be_mated = |each: &Chess| each.legal_moves().iter().any(|&reply| after(each, reply).is_checkmate());
        // Where a capture allows mate or is one of several promotions, a lesser one is told, or none.
        let doubtful = before.moves_that(|each, next| each.is_promotion() || each.is_capture() && could_be_mated(next));
        let expected = (most > (points(theirs) - reply).max(0)).then_some(most as u32);
        let told = with(&findings, MissesCapture).next().and_then(|finding| finding.points);
        assert!(told == expected || !doubtful.is_empty(), "{told:?} for {context}");
    }
    let ways_out = next.moves_that(|_, _| next.chess.is_check());
    assert_eq!(moves_of(&findings, GivesCheck), ways_out, "{context}");
    let lost = next.winnable().into_iter().filter(|(_, gain)| *gain as i32 > points(theirs)).map(|(square, _)| square);
    let warned = [GivesPieceAway, IgnoresThreat, PieceInDanger].into_iter().flat_map(|code| with(&findings, code));
    let warned = warned.filter(|each| each.points.is_some() && each.moves[0].captured().is_some());
    let warned: BTreeSet<_> = warned.map(|each| each.squares[0].0.to_string()).collect();
    assert_eq!(warned, lost.collect(), "{context}");

    let rights = |chess: &Chess| chess.castles().castling_rights() & before.chess.us();
    let gives_up = !theirs.is_castle() && rights(&before.chess) != rights(&next.chess);
    assert_eq!(with(&findings, GivesUpCastling).count() == 1, gives_up, "{context}");
    findings
}

/// Checks each turn, and that the turns were varied enough for every comparison to have had something to compare.
fn check_all(turns: impl Iterator<Item = (Position, Move)>) {
    let mut seen = BTreeSet::new();
    for (position, played) in turns {
        let findings = check_position(&position.after(played)).into_iter().chain(check_move(&position, played));
        seen.extend(findings.map(|finding| finding.code));
    }
    let about_positions = [Checkmate, EscapeByBlock, EscapeByCapture, MateThreat, StalemateInOne, PieceInDanger, Pin];
    let about_moves =
        [MissesMate, MissesCapture, AllowsMate, GivesPieceAway, IgnoresThreat, GivesUpCastling, EvenTrade];
    for code in about_positions.into_iter().chain(about_moves) {
        assert!(seen.contains(&code), "no {code} was found");
    }
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn real_games_agree_with_brute_force() {
    let step = std::env::var("ARBITER_EVERY_NTH_GAME").map_or(12, |step| step.parse().unwrap());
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
    check_all((0..30).flat_map(|_| {
        let start = random_start(&mut random);
        random_game(&mut random, start, 250)
    }));
}
