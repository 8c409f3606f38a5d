//! The search for a mate beside chasolver on the labelled sets, and the cost of the quick test for dead positions.
//!
//! Arguments pick parts: `quick`, `lichess`, `positions`. With `alone`, chasolver is left out; it takes over a minute.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use arbiter_oracles::{Question, questions, real_games};
use arbiter_rules::{Budget, Color, Mate, Position, Variant};
use chasolver::Winnability;

fn main() {
    let named = |name: &str| std::env::args().any(|argument| argument == name);
    let wanted = |part| named(part) || !["quick", "lichess", "positions"].into_iter().any(named);
    if wanted("quick") {
        quick_test();
    }
    for set in ["lichess", "positions"].into_iter().filter(|set| wanted(set)) {
        full_search(&format!("{set}.txt"), !named("alone"));
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// One solver's answers to a set.
#[derive(Default)]
struct Tally {
    wrong: usize,
    /// For each question, the time taken and whether it was decided.
    answers: Vec<(Duration, bool)>,
}

impl Tally {
    fn ask_us(&mut self, question: &Question) {
        let (answer, time) = timed(|| question.position.find_mate(question.winner, Budget::default()));
        self.wrong += usize::from(question.refutes(&answer));
        self.answers.push((time, answer != Mate::Undecided));
    }

    fn ask_chasolver(&mut self, question: &Question) {
        let board: chess::Board = question.position.to_string().parse().expect("chasolver reads its own sets");
        let winner = if question.winner == Color::White { chess::Color::White } else { chess::Color::Black };
        let (answer, time) = timed(|| chasolver::winnability(&board, winner));
        let can_mate = answer.map(|answer| answer != Winnability::Unwinnable);
        self.wrong += usize::from(can_mate == Some(!question.can_mate));
        self.answers.push((time, can_mate.is_some()));
    }

    /// The time spent on the questions that `other` decided.
    fn time_on(&self, other: &Self) -> f64 {
        self.answers.iter().zip(&other.answers).filter(|(_, other)| other.1).map(|(own, _)| own.0.as_secs_f64()).sum()
    }

    fn print(&self, name: &str) {
        let (times, asked) = (self.answers.iter().map(|answer| answer.0), self.answers.len());
        let decided = self.answers.iter().filter(|answer| answer.1).count();
        println!(
            "  {name:24} {} wrong, {decided} decided ({:.2}%), mean {:.1?}, worst {:.1?}",
            self.wrong,
            100.0 * decided as f64 / asked as f64,
            times.clone().sum::<Duration>() / asked as u32,
            times.max().unwrap_or_default(),
        );
        assert_eq!(self.wrong, 0, "{name} gave wrong answers");
    }
}

fn full_search(file: &str, with_rival: bool) {
    let questions = questions(file);
    println!("{file} ({} questions)", questions.len());
    let (mut ours, mut theirs) = (Tally::default(), Tally::default());
    // Turn about, so that a slow spell of the machine hits both alike.
    for batch in questions.chunks(64) {
        batch.iter().for_each(|question| ours.ask_us(question));
        batch.iter().filter(|_| with_rival).for_each(|question| theirs.ask_chasolver(question));
    }
    ours.print("arbiter");
    if with_rival {
        theirs.print("chasolver");
        let (ours, theirs) = (ours.time_on(&ours), theirs.time_on(&ours));
        println!("  on those that we decide: {ours:.2} s against {theirs:.2} s, {:.1}x", theirs / ours);
    }
    let mirrored: fn(Question) -> Question = Question::mirrored;
    for (name, turn) in [("arbiter, mirrored", mirrored), ("arbiter, colours swapped", Question::with_colours_swapped)]
    {
        let mut tally = Tally::default();
        questions.iter().for_each(|&question| tally.ask_us(&turn(question)));
        tally.print(name);
    }
}

fn quick_test() {
    let mut positions = Vec::new();
    for game in real_games() {
        let mut position = Position::start(Variant::Standard);
        for played in game.moves {
            position.play(position.read_move(&played).expect("the game is legal"));
            positions.push(position);
        }
    }
    // A server's next call is about another game, so neighbours must not train the branch predictor.
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    let fens: Vec<String> = positions.iter().map(Position::to_string).collect();
    let best_of = |runs, work: &dyn Fn() -> usize| (0..runs).map(|_| timed(work).1).min().unwrap_or_default();
    let mean = |work: &dyn Fn() -> usize| best_of(15, work).as_secs_f64() * 1e9 / positions.len() as f64;
    println!("the quick test ({} positions of real games)", positions.len());
    let reading = mean(&|| fens.iter().filter(|fen| black_box(fen.parse::<Position>()).is_ok()).count());
    let testing = mean(&|| positions.iter().filter(|position| position.is_plainly_dead()).count());
    let pins = mean(&|| positions.iter().filter(|position| black_box(position.legal_moves()).pinned().any()).count());
    println!("  mean {testing:.1} ns, of which {pins:.1} ns find checks and pins, which a state needs anyway");
    println!("  reading the FEN takes {reading:.1} ns");

    let labelled = [questions("lichess.txt"), questions("positions.txt")].concat();
    let (mut dead, mut caught, mut wrong) = (0, 0, 0);
    for sides in labelled.chunks(2) {
        let (is_dead, called_dead) = (sides.iter().all(|side| !side.can_mate), sides[0].position.is_plainly_dead());
        dead += usize::from(is_dead);
        caught += usize::from(is_dead && called_dead);
        wrong += usize::from(!is_dead && called_dead);
        positions.push(sides[0].position);
    }
    let cost = |position: &Position| best_of(3, &|| black_box(position).is_plainly_dead().into());
    let worst = positions.iter().map(cost).max().unwrap_or_default();
    println!("  with the labelled sets: {wrong} wrong, {caught} of {dead} dead positions caught, worst {worst:.1?}");
    assert_eq!(wrong, 0, "the quick test called a live position dead");
}
