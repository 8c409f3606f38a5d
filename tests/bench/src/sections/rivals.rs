//! Arbiter against the others.

use anyhow::{Context, Result};

use super::{FEW, MANY};
use crate::{
    Bench,
    chart::{self, Panel},
    contender::{Contender, race_at, race_flat_out},
    figures::{Round, median, paired},
    load::Shape,
    programs::Program,
    server::Setup,
    table::{self, number, percentiles, times},
    wire::Wire,
    work::Workload,
};

/// The share of a top rate at which latency is measured.
const LOAD: f64 = 0.7;

/// Those of `programs` that speak `wire`.
fn line_up(
    bench: &Bench,
    programs: &[Program],
    setup: Setup,
    wire: Wire,
    shape: Shape,
    work: &Workload,
) -> Result<Vec<Contender>> {
    let able =
        programs.iter().filter(|program| wire == Wire::Rest || !matches!(program, Program::Node | Program::Python));
    able.map(|&program| Contender::start(bench, program, setup, wire, shape, work)).collect()
}

pub fn workloads(bench: &Bench, programs: &[Program]) -> Result<()> {
    table::begin(
        "Workloads",
        "Each server has one core. A batch holds 256 legal-moves calls: its CPU and calls a second a core count each of \
         them, and its top rate and latency count whole batches. Latency is at 70% of the server's own top rate.",
        &["Workload", "Server"],
        &[
            "CPU a call",
            "Against Arbiter",
            "Calls/s a core",
            "Top rate",
            "Limit",
            "p50",
            "p99",
            "p99.9",
            "Peak MiB",
            "Load tool's CPU",
        ],
    );
    let source = &bench.source;
    let workloads = [
        ("legal-moves", source.legal_moves(), MANY),
        ("apply-move", source.apply_move(), MANY),
        ("game-status", source.game_status(), MANY),
        ("batch", source.batch(), FEW),
    ];
    let mut columns = [Vec::new(), Vec::new()];
    for (wire, panels) in [Wire::Grpc, Wire::Rest].into_iter().zip(&mut columns) {
        for (call, work, in_flight) in &workloads {
            let title = format!("{} {call}", wire.name());
            let mut field = line_up(bench, programs, Setup::Default, wire, wire.shape(*in_flight), work)?;
            race_flat_out(bench, &mut field, bench.turn)?;
            race_at(bench, &mut field, bench.turn, |figures| figures.top_rate() * LOAD)?;
            for each @ Contender { program, figures, .. } in &field {
                let (cost, against) = (figures.cost(), figures.cost_against(&field[0].figures));
                let speed = [
                    number(cost),
                    times(against),
                    number(1e6 / cost),
                    number(figures.top_rate()),
                    figures.limit().into(),
                ];
                let cells =
                    [&speed[..], &percentiles(figures), &[each.peak_memory()?, figures.tool_cost()].map(number)]
                        .concat();
                table::row(&[&title, program.name()], &cells);
            }
            panels.push(Panel {
                title,
                bars: field.iter().map(|each| (each.program, 1e6 / each.figures.cost())).collect(),
            });
        }
    }
    let Some(path) = &bench.chart else { return Ok(()) };
    std::fs::write(path, chart::draw(&columns)).with_context(|| format!("cannot write {}", path.display()))
}

pub fn latency(bench: &Bench, programs: &[Program]) -> Result<()> {
    table::begin(
        "Latency",
        "legal-moves at 70% of the tuned baseline's top rate. The first three percentiles are of all calls together.",
        &["Wire", "Server"],
        &[
            "Calls/s",
            "Its top rate's limit",
            "CPU a call",
            "p50",
            "p99",
            "p99.9",
            "p99 of the median round",
            "Against tuned",
        ],
    );
    let work = bench.source.legal_moves();
    for wire in [Wire::Grpc, Wire::Rest] {
        let mut field = line_up(bench, programs, Setup::Default, wire, wire.shape(MANY), &work)?;
        race_flat_out(bench, &mut field, bench.turn)?;
        let rate = field[1].figures.top_rate() * LOAD;
        race_at(bench, &mut field, bench.turn * 5, |_| rate)?;
        for Contender { program, figures, .. } in &field {
            let cost = median(&figures.paced, |round| figures.cost_in(round));
            let against = paired(&figures.paced, &field[1].figures.paced, |this, tuned| this.p99() / tuned.p99());
            let load = [number(rate), figures.limit().into(), number(cost)];
            let tail = [number(median(&figures.paced, Round::p99)), times(against)];
            table::row(&[wire.name(), program.name()], &[&load[..], &percentiles(figures), &tail].concat());
        }
    }
    Ok(())
}

pub fn stream(bench: &Bench) -> Result<()> {
    table::begin(
        "Stream",
        "legal-moves on four gRPC connections, with one stream on each.",
        &["Server", "Call"],
        &["In flight", "CPU an answer", "Against tuned", "Top rate", "Limit", "Peak MiB"],
    );
    let (unary, stream) = (bench.source.legal_moves(), bench.source.stream());
    let entries = [
        (Program::Tuned, &unary, MANY),
        (Program::Arbiter, &unary, MANY),
        (Program::Arbiter, &stream, MANY),
        (Program::Arbiter, &stream, MANY * 8),
    ];
    let start = |&(program, work, in_flight)| {
        Contender::start(bench, program, Setup::Default, Wire::Grpc, Wire::Grpc.shape(in_flight), work)
    };
    let mut field = entries.iter().map(start).collect::<Result<Vec<_>>>()?;
    race_flat_out(bench, &mut field, bench.turn)?;
    for ((program, work, in_flight), each @ Contender { figures, .. }) in entries.iter().zip(&field) {
        let cells = [
            in_flight.to_string(),
            number(figures.cost()),
            times(figures.cost_against(&field[0].figures)),
            number(figures.top_rate()),
            figures.limit().into(),
            number(each.peak_memory()?),
        ];
        table::row(&[program.name(), &work.call], &cells);
    }
    Ok(())
}

pub fn one_connection(bench: &Bench, programs: &[Program]) -> Result<()> {
    table::begin(
        "One busy connection",
        "The servers may use every core, the load tool's too.",
        &["Workload", "Server"],
        &["In flight", "Top rate", "Against Arbiter", "Cores used", "Limit"],
    );
    let source = &bench.source;
    for (title, wire, work, depth) in [
        ("gRPC legal-moves", Wire::Grpc, source.legal_moves(), MANY),
        ("gRPC apply-move", Wire::Grpc, source.apply_move(), MANY),
        ("gRPC batch", Wire::Grpc, source.batch(), FEW),
        ("REST legal-moves", Wire::Rest, source.legal_moves(), 1),
    ] {
        let mut field = line_up(bench, programs, Setup::EveryCore, wire, Shape { connections: 1, depth }, &work)?;
        race_flat_out(bench, &mut field, bench.turn)?;
        for Contender { program, figures, .. } in &field {
            let against = paired(&figures.flat_out, &field[0].figures.flat_out, |this, ours| this.rate() / ours.rate());
            let (rate, cores) = (number(figures.top_rate()), number(figures.cores_used()));
            table::row(
                &[title, program.name()],
                &[depth.to_string(), rate, times(against), cores, figures.limit().into()],
            );
        }
    }
    Ok(())
}
