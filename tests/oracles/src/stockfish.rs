//! Stockfish as a judge of moves.

use std::{
    collections::HashMap,
    env, fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use arbiter_rules::Position;

/// What a forced mate counts as, in hundredths of a pawn.
const MATE: i32 = 10_000;

/// A running Stockfish with one thread: the program that `STOCKFISH` names, or else Debian's.
pub struct Stockfish {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    /// Scores from the file that `ARBITER_VERDICTS` names, if it names one. A line is a FEN, a tab and the score.
    kept: HashMap<String, i32>,
}

impl Stockfish {
    /// Starts it.
    pub fn start() -> Self {
        let program = env::var("STOCKFISH").unwrap_or("/usr/games/stockfish".into());
        let process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.expect("Stockfish is installed");
        let output = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let kept = env::var("ARBITER_VERDICTS").ok().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
        let kept = kept.lines().filter_map(|line| {
            let mut fields = line.split('\t');
            Some((fields.next()?.to_owned(), fields.next()?.parse().ok()?))
        });
        Self { process, output, kept: kept.collect() }
    }

    /// As [`search`](Self::search), but each position is searched only once.
    pub fn score(&mut self, position: &Position) -> i32 {
        let fen = position.to_string();
        if let Some(&score) = self.kept.get(&fen) {
            return score;
        }
        let score = self.search(position);
        if let Ok(path) = env::var("ARBITER_VERDICTS") {
            let file = fs::File::options().create(true).append(true).open(path);
            file.and_then(|mut file| writeln!(file, "{fen}\t{score}")).expect("the verdicts can be kept");
        }
        self.kept.insert(fen, score);
        score
    }

    /// The worth of `position` to the side to move at depth 11, in hundredths of a pawn.
    pub fn search(&mut self, position: &Position) -> i32 {
        let input = self.process.stdin.as_mut().expect("it is piped");
        writeln!(input, "position fen {position}\ngo depth 11").expect("Stockfish is running");
        let lines = self.output.by_ref().map(|line| line.expect("Stockfish is running"));
        let scores = lines.take_while(|line| !line.starts_with("bestmove")).filter_map(|line| {
            let mut words = line.split_once(" score ")?.1.split(' ');
            let (unit, number) = (words.next()?, words.next()?.parse::<i32>().ok()?);
            Some(if unit == "cp" {
                number
            } else if number > 0 {
                MATE
            } else {
                -MATE
            })
        });
        scores.last().expect("Stockfish gives a score")
    }

    /// The CPU time that it has used.
    pub fn cpu_time(&self) -> Duration {
        cpu_time(self.process.id())
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // It quits at the end of its input.
        drop(self.process.stdin.take());
        _ = self.process.wait();
    }
}

/// The CPU time that the threads of a process have used, as Linux counts it.
pub fn cpu_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).expect("this is Linux");
    let nanoseconds = threads.filter_map(|thread| {
        fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanoseconds.sum())
}
