//! How true the explanations are, on lichess puzzles and on club games beside Stockfish, and what they cost.
//!
//! Every other puzzle and game was used to tune the search. The figures are for the rest, or with `tuning` for those.
//! Arguments pick parts: `puzzles`, `mates`, `games`, `cost`. With `show`, the cases that count against us are printed.

use std::{collections::BTreeMap, hint::black_box, process};

use arbiter_oracles::{Puzzle, Stockfish, cpu_time, puzzles, recorded_games};
use arbiter_rules::{
    Budget, DrawPolicy, ExplainOptions, Finding, FindingCode, FindingCode::*, Game, Move, Position, Variant,
};

const GAMES: usize = 120;

/// The tags of lichess, and our names for the same.
const THEMES: [(&str, FindingCode); 8] = [
    ("fork", Fork),
    ("skewer", Skewer),
    ("discoveredAttack", DiscoveredAttack),
    ("backRankMate", BackRankMate),
    ("smotheredMate", SmotheredMate),
    ("trappedPiece", TrapsPiece),
    ("sacrifice", Sacrifice),
    ("pin", PinsPiece),
];

fn named(name: &str) -> bool {
    std::env::args().any(|argument| argument == name)
}

fn half<T>(all: Vec<T>) -> impl Iterator<Item = T> {
    all.into_iter().skip(usize::from(!named("tuning"))).step_by(2)
}

fn main() {
    let wanted = |part| named(part) || !["puzzles", "mates", "games", "cost"].into_iter().any(named);
    if wanted("puzzles") {
        let (mut all, mut hard) = (Shares::default(), Shares::default());
        for puzzle in half(puzzles()) {
            for (name, holds) in judge_puzzle(&puzzle) {
                all.count(name.clone(), holds);
                if puzzle.rating > 1300 {
                    hard.count(name, holds);
                }
            }
        }
        all.print("puzzles");
        hard.print("puzzles rated over 1300");
    }
    if wanted("mates") {
        mates();
    }
    if wanted("games") {
        games();
    }
    if wanted("cost") {
        cost();
    }
}

/// For each question, how often it held and how often it was asked.
#[derive(Default)]
struct Shares(BTreeMap<String, (u32, u32)>);

impl Shares {
    fn count(&mut self, name: impl Into<String>, holds: bool) {
        let (held, asked) = self.0.entry(name.into()).or_default();
        (*held, *asked) = (*held + u32::from(holds), *asked + 1);
    }

    fn print(&self, title: &str) {
        println!("{title}");
        for (name, &(held, asked)) in &self.0 {
            println!("  {name:64} {:5.1}%  {held} of {asked}", 100.0 * f64::from(held) / f64::from(asked));
        }
    }
}

fn explain((position, played): (Position, Move), history: &[Move]) -> Vec<Finding> {
    let options = ExplainOptions { history, ..ExplainOptions::default() };
    Game::new(position, DrawPolicy::Fide).play_and_explain_with(played, options).expect("the move is legal").findings
}

fn is_blamed(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.is_fault())
}

fn show(what: &str, (position, played): (Position, Move), findings: &[Finding]) {
    if named("show") {
        let said = findings.iter().map(|each| format!(" | {} {:?} {:?}", each.code, each.points, each.moves));
        println!("{what}: {position} {}{}", position.notate(played).san, String::from_iter(said));
    }
}

fn judge_puzzle(puzzle: &Puzzle) -> Vec<(String, bool)> {
    let (turns, id) = (&puzzle.turns, &puzzle.id);
    let moves: Vec<Move> = turns.iter().map(|turn| turn.1).collect();
    let solution: Vec<_> = (1..turns.len()).step_by(2).map(|ply| explain(turns[ply], &moves[..ply])).collect();
    let options = ExplainOptions { history: &moves[..1], ..ExplainOptions::default() };
    let seen = Game::new(turns[1].0, DrawPolicy::Fide).explain_position_with(None, options).findings;
    let chance = seen.iter().find(|each| matches!(each.code, MateInOne | ForcedMate | Tactic | PieceCanBeWon));
    // Lichess takes any mate in one as the solution.
    let is_solution = chance.map(|chance| chance.moves[0] == moves[1] || chance.code == MateInOne);
    let blunder = explain(turns[0], &[]);
    let is_warned = blunder
        .iter()
        .any(|each| matches!(each.code, AllowsMate | MateThreat | AllowsTactic | GivesPieceAway | IgnoresThreat));
    let mut answers = vec![
        ("the solution is blamed".to_owned(), is_blamed(&solution[0])),
        ("any move of the solution is blamed".to_owned(), solution.iter().any(|findings| is_blamed(findings))),
        ("the solution has any warning".to_owned(), solution[0].iter().any(|each| each.code.is_warning())),
        ("the blunder is warned of".to_owned(), is_warned),
        ("the blunder is blamed".to_owned(), is_blamed(&blunder)),
        ("the first chance is the solution".to_owned(), is_solution == Some(true)),
        ("the first chance is another move".to_owned(), is_solution == Some(false)),
    ];
    for (findings, &turn) in
        solution.iter().zip(turns[1..].iter().step_by(2)).filter(|(findings, _)| is_blamed(findings))
    {
        show(&format!("{id} blamed"), turn, findings);
    }
    if !is_warned {
        show(&format!("{id} unwarned {:?}", &moves[1..]), turns[0], &blunder);
    }
    if is_solution == Some(false) {
        show(&format!("{id} other chance"), turns[1], chance.cloned().as_slice());
    }
    for (index, (theme, code)) in THEMES.into_iter().enumerate() {
        let is_named = solution.iter().flatten().any(|finding| finding.code == code);
        if puzzle.has(theme) {
            answers.push((format!("named where tagged: {code}"), is_named));
            answers.extend(
                (index < 4).then(|| ("named where tagged: fork, skewer, discovery, back rank".into(), is_named)),
            );
        }
        if is_named {
            answers.push((format!("not tagged where named: {code}"), !puzzle.has(theme)));
        }
        if is_named != puzzle.has(theme) && index < 4 {
            let what = format!("{id} {theme} {} {:?}", if is_named { "untagged" } else { "unnamed" }, &moves[1..]);
            show(&what, turns[1], &solution.concat());
        }
    }
    answers
}

/// Each mate puzzle must be solved in the number of moves that its solution has, with that solution among the keys.
fn mates() {
    let (mut shares, start) = (Shares::default(), cpu_time(process::id()));
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.has("mate")) {
        let (moves, (position, key)) = (puzzle.turns.len() as u32 / 2, puzzle.turns[1]);
        let solution = Game::new(position, DrawPolicy::Fide).solve_mate(moves.max(3), None, Budget::default());
        let is_solved = solution.is_ok_and(|found| found.mate_in == Some(moves) && found.key_moves.contains(&key));
        shares.count(format!("mate in {moves} is solved"), is_solved);
    }
    shares.print(&format!("all mate puzzles, in {:.2?} of CPU", cpu_time(process::id()) - start));
}

fn club_games() -> Vec<Vec<(Position, Move)>> {
    let mut games = recorded_games("pgn/lichess-twic/lichess_db_1000k.pgn");
    games.truncate(GAMES);
    let turns = |moves: Vec<String>| {
        let mut position = Position::start(Variant::Standard);
        let turns = moves.iter().map(|text| {
            let turn = (position, position.read_move(text).expect("the game is legal"));
            position.play(turn.1);
            turn
        });
        turns.collect()
    };
    half(games).map(|game| turns(game.moves)).collect()
}

fn games() {
    let (mut judge, mut shares) = (Stockfish::start(), Shares::default());
    for game in club_games() {
        let moves: Vec<Move> = game.iter().map(|turn| turn.1).collect();
        for (ply, &(position, played)) in game.iter().enumerate() {
            let findings = explain((position, played), &moves[..ply]);
            let (before, after) = (judge.score(&position), -judge.score(&position.after(played)));
            // Beyond ten pawns a game is decided, and a mate counts as no more.
            let loss = before.clamp(-1000, 1000) - after.clamp(-1000, 1000);
            // Stockfish's scores bunch up once a side is winning, and even a lost queen may then count for little.
            for games in ["all", "undecided"].into_iter().take(if before.abs() < 500 { 2 } else { 1 }) {
                if is_blamed(&findings) {
                    shares.count(format!("blamed moves that lose under half a pawn, {games}"), loss < 50);
                }
                if loss >= 300 {
                    shares.count(format!("moves that lose three pawns and are blamed, {games}"), is_blamed(&findings));
                }
            }
            for finding in findings.iter().filter(|each| (Fork..=Sacrifice).contains(&each.code)) {
                shares.count(format!("named moves that lose a pawn or more: {}", finding.code), loss >= 100);
            }
            if findings.iter().any(|each| each.code == WinsMaterial) {
                shares.count(
                    "moves said to win material that lose three pawns, unblamed",
                    loss >= 300 && !is_blamed(&findings),
                );
            }
            if is_blamed(&findings) && loss < 50 || !is_blamed(&findings) && loss >= 300 {
                show(&format!("{before} to {after}"), (position, played), &findings);
            }
        }
    }
    shares.print("club games");
}

/// Each takes its turn on the same positions, so that the machine's load weighs on all alike.
fn cost() {
    let (mut judge, games) = (Stockfish::start(), club_games());
    let turns: Vec<(Position, Move)> = games.concat().into_iter().step_by(7).collect();
    judge.search(&turns[0].0);
    let timed = |work: &mut dyn FnMut()| {
        let start = cpu_time(process::id());
        work();
        (cpu_time(process::id()) - start).as_secs_f64() * 1000.0
    };
    let (start, mut positions, mut moves) = (judge.cpu_time(), 0.0, 0.0);
    for round in turns.chunks(50) {
        round.iter().for_each(|(position, _)| _ = judge.search(position));
        positions += timed(&mut || {
            round.iter().for_each(|turn| drop(black_box(Game::new(turn.0, DrawPolicy::Fide).explain_position(None))));
        });
        moves += timed(&mut || round.iter().for_each(|&turn| drop(black_box(explain(turn, &[])))));
    }
    let stockfish = (judge.cpu_time() - start).as_secs_f64() * 1000.0;
    println!("CPU for each of {} positions", turns.len());
    for (name, total) in
        [("Stockfish, depth 11", stockfish), ("explain a position", positions), ("explain a move", moves)]
    {
        println!("  {name:24} {:6.2} ms  {:5.3}x", total / turns.len() as f64, total / stockfish);
    }
    let long: Vec<Vec<Move>> =
        games.iter().filter_map(|game| Some(game.get(..80)?.iter().map(|turn| turn.1).collect())).collect();
    let reviews = timed(&mut || {
        for moves in &long {
            let mut game = Game::new(Position::start(Variant::Standard), DrawPolicy::Fide);
            drop(black_box(game.play_and_review(moves, Budget::default())));
        }
    });
    println!("  review 80 plies          {:6.0} ms, the mean of {} games", reviews / long.len() as f64, long.len());
}
