//! Plays whole games through the Rust client, and fails if any caller saw an error.
//!
//!     players ADDRESS[,ADDRESS...] PLAYERS SECONDS

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use arbiter_client::{Client, Error, Reason};

/// Behind a TCP proxy, it takes several connections to reach every replica.
const CONNECTIONS: usize = 6;

#[derive(Default)]
struct Tally {
    calls: u64,
    games: u64,
    errors: u64,
    slowest: Duration,
}

impl Tally {
    async fn count<T>(&mut self, call: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        let start = Instant::now();
        let result = call.await;
        self.calls += 1;
        self.slowest = self.slowest.max(start.elapsed());
        result
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (client, players, seconds) = match read(&arguments) {
        Ok(settings) => settings,
        Err(problem) => {
            eprintln!("{problem}\nusage: players ADDRESS[,ADDRESS...] PLAYERS SECONDS");
            return ExitCode::from(2);
        }
    };
    let end = Instant::now() + Duration::from_secs(seconds.into());
    let tasks = (0..players).map(|seed| player(client.clone(), seed.into(), end));
    let tallies = tokio::task::JoinSet::from_iter(tasks).join_all().await;
    let sum = |count: fn(&Tally) -> u64| tallies.iter().map(count).sum::<u64>();
    let (calls, games, errors) = (sum(|tally| tally.calls), sum(|tally| tally.games), sum(|tally| tally.errors));
    let slowest = tallies.iter().map(|tally| tally.slowest.as_millis()).max().unwrap_or(0);
    println!("calls={calls} games={games} errors={errors} slowest_ms={slowest}");
    if errors == 0 && calls > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn read(arguments: &[String]) -> Result<(Client, u32, u32), Box<dyn std::error::Error>> {
    let [addresses, players, seconds] = arguments else { return Err("expected three arguments".into()) };
    Ok((Client::builder(addresses).connections(CONNECTIONS).build()?, players.parse()?, seconds.parse()?))
}

async fn player(client: Client, seed: u64, end: Instant) -> Tally {
    let (mut tally, mut random) = (Tally::default(), fastrand::Rng::with_seed(seed));
    while Instant::now() < end {
        if let Err(error) = play_game(&client, &mut random, &mut tally, end).await {
            eprintln!("player {seed}: {error}");
            tally.errors += 1;
        }
    }
    tally
}

/// Random moves to the end of the game. One try in twenty is a move played backwards, which must be refused.
async fn play_game(client: &Client, random: &mut fastrand::Rng, tally: &mut Tally, end: Instant) -> Result<(), Error> {
    let mut game = tally.count(client.game("startpos")).await?;
    while !game.state().game_over {
        if Instant::now() >= end {
            return Ok(());
        }
        let wrong = |what: &str| Error::Unexpected(what.into());
        let chosen = random.choice(game.legal_moves()).ok_or_else(|| wrong("a live game has no moves"))?.clone();
        if random.u8(..20) == 0 {
            match tally.count(game.play(&format!("{}{}", chosen.to_square, chosen.from_square))).await {
                Err(Error::Refused(refusal)) if refusal.reason() == Reason::IllegalMove => {}
                Err(error) => return Err(error),
                Ok(_) => return Err(wrong("an illegal move was accepted")),
            }
        }
        tally.count(game.play(&chosen.uci)).await?;
    }
    tally.games += 1;
    Ok(())
}
