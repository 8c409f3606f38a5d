//! The questions that the benchmark answers, a table for each.

mod memory;
mod overload;
mod paths;
mod rivals;

use anyhow::Result;

use crate::{
    Bench,
    programs::Program::{self, *},
};

/// Calls in flight for ordinary calls, and for those that take a millisecond or so.
const MANY: usize = 64;
const FEW: usize = 4;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Section {
    /// Four calls on gRPC and REST, against every rival
    Workloads,
    /// Latency at 70% of the tuned baseline's top rate
    Latency,
    /// Stream against the tuned baseline's unary call
    Stream,
    /// The top rate of one connection, with every core to use
    Connection,
    /// SAN, long histories, illegal moves, Chess960, GET, gRPC-Web, TLS, keys and traces
    Paths,
    /// The calls of calls.jsonl, at three sizes and on three wires
    Calls,
    /// Metrics on against off
    Telemetry,
    /// Memory when idle and with 5,000 connections
    Memory,
    /// Peak memory, and the wait for an ordinary move, under sloppy callers
    Overload,
}

impl Section {
    /// The servers that it compares, ours first.
    pub fn programs(self) -> &'static [Program] {
        match self {
            Self::Workloads => &[Arbiter, Tuned, Stock, Python, Node],
            Self::Connection | Self::Memory => &[Arbiter, Tuned, Stock],
            Self::Latency | Self::Stream => &[Arbiter, Tuned],
            Self::Paths | Self::Calls | Self::Telemetry | Self::Overload => &[Arbiter],
        }
    }

    pub fn run(self, bench: &Bench) -> Result<()> {
        match self {
            Self::Workloads => rivals::workloads(bench, self.programs()),
            Self::Latency => rivals::latency(bench, self.programs()),
            Self::Stream => rivals::stream(bench),
            Self::Connection => rivals::one_connection(bench, self.programs()),
            Self::Paths => paths::untuned(bench),
            Self::Calls => paths::other_calls(bench),
            Self::Telemetry => paths::telemetry(bench),
            Self::Overload => overload::sloppy_callers(bench),
            Self::Memory => memory::connections(bench, self.programs()),
        }
    }
}
