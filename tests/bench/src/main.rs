//! Arbiter's benchmark. README.md says what it measures, and how.

mod chart;
mod contender;
mod figures;
mod load;
mod machine;
mod programs;
mod sections;
mod server;
mod sink;
mod table;
mod wire;
mod work;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::{
    programs::{Prebuilt, Programs},
    sections::Section,
    work::Source,
};

/// Times Arbiter beside its rivals, and prints Markdown. With ARBITER_TEST_DATA set, requests come from real games.
#[derive(Parser)]
struct Options {
    /// What to measure [default: all]
    sections: Vec<Section>,
    /// Shows that everything works, too briefly for the figures to mean much
    #[arg(long)]
    quick: bool,
    /// The turns that each server gets [default: 9, or 2 with --quick]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u8).range(1..=30))]
    rounds: Option<u8>,
    /// Picks the requests
    #[arg(long, default_value = "1")]
    seed: u64,
    /// Draws the workloads section as an SVG bar chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    prebuilt: Prebuilt,
}

/// What the sections share.
struct Bench {
    programs: Programs,
    source: Source,
    /// A pinned server gets the first, and the load tool the last.
    cores: Vec<usize>,
    rounds: usize,
    /// The usual length of a server's turn.
    turn: Duration,
    chart: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Options { mut sections, quick, rounds, seed, chart, prebuilt } = Options::parse();
    if sections.is_empty() {
        sections = Section::value_variants().to_vec();
    }
    if chart.is_some() && !sections.contains(&Section::Workloads) {
        sections.insert(0, Section::Workloads);
    }
    let cores = machine::cores()?;
    let programs = Programs::prepare(&prebuilt, sections.iter().flat_map(|section| section.programs()).copied())?;
    machine::pin_self(cores[cores.len() - 1])?;
    let (usual_rounds, milliseconds, variety) = if quick { (2, 15, 64) } else { (9, 100, 1024) };
    let (rounds, turn) = (rounds.unwrap_or(usual_rounds).into(), Duration::from_millis(milliseconds));
    let bench = Bench { programs, source: Source::new(seed, variety), cores, rounds, turn, chart };

    let games = if bench.source.is_real { "real games" } else { "generated games" };
    println!(
        "# Benchmark\n\n{}, {} cores; {games}, seed {seed}; {rounds} rounds.",
        machine::processor(),
        bench.cores.len()
    );
    println!("Times are in µs. † marks a latency of which half or more is the load tool's own lateness.");
    if quick || cfg!(debug_assertions) {
        println!("\n**This is a quick run or a debug build: do not quote it.**");
    }
    sections.into_iter().try_for_each(|section| section.run(&bench))
}
