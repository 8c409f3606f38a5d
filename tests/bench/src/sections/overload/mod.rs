//! What sloppy callers can make the server hold, and how long they can keep an ordinary caller waiting.

mod bystander;
mod habits;
mod sloppy;

use std::time::Duration;

use anyhow::{Result, ensure};
use bystander::Bystander;
use futures_util::future::join_all;
use sloppy::Habit;

use crate::{
    Bench, machine,
    programs::Program,
    server::{Server, Setup},
    table::{self, number},
    wire::Wire,
};

const OPEN_FILES: u64 = 19_000;

pub fn sloppy_callers(bench: &Bench) -> Result<()> {
    let files = rlimit::increase_nofile_limit(OPEN_FILES)?;
    ensure!(files >= OPEN_FILES, "this needs a limit of {OPEN_FILES} open files: see ulimit -n");
    table::begin(
        "Overload",
        "A server with two workers and default limits. Meanwhile another caller makes a move every 5 ms.",
        &["What a caller does"],
        &["Peak, MiB", "Connections cut", "Moves", "Not answered", "p99, ms", "Slowest, ms"],
    );
    let habits = habits::all();
    let (alone, together) = (habits.iter().map(|habit| (habit.about, std::slice::from_ref(habit))), &habits[..]);
    let only = std::env::var("ARBITER_BENCH_CALLER").unwrap_or_default();
    for (about, habits) in alone.chain([("All of these at once", together)]).filter(|(about, _)| about.contains(&only))
    {
        table::row(&[about], &measure(bench, habits)?);
    }
    Ok(())
}

fn measure(bench: &Bench, habits: &[Habit]) -> Result<Vec<String>> {
    let server = Server::start(bench, Program::Arbiter, Setup::TwoWorkers)?;
    let address = server.target(Wire::Rest).address;
    let bystander = Bystander::start(address);
    // Together they would open more connections than the server takes.
    let most_connections = if habits.len() == 1 { usize::MAX } else { 1500 };
    let (patience, linger) = (bench.turn * 150, (bench.turn * 20).max(Duration::from_millis(100)));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let _open = join_all(habits.iter().map(|habit| habit.indulge(address, most_connections, patience))).await;
        tokio::time::sleep(linger).await;
    });
    let (mut waits, failures) = bystander.stop();
    waits.sort_unstable();
    ensure!(!waits.is_empty(), "no move was answered");
    let milliseconds = |index: usize| number(waits[index].as_secs_f64() * 1e3);
    Ok(vec![
        number(machine::memory(server.pid(), "VmHWM")?),
        server.metric("arbiter_connections_cut_total")?.unwrap_or("–".into()),
        (waits.len() + failures).to_string(),
        failures.to_string(),
        milliseconds(waits.len() * 99 / 100),
        milliseconds(waits.len() - 1),
    ])
}
