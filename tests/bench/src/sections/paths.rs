//! Arbiter against itself: what each kind of input, wire, setting and call adds.

use anyhow::{Result, ensure};

use super::{FEW, MANY};
use crate::{
    Bench,
    contender::{Contender, race_flat_out},
    programs::Program,
    server::Setup,
    table::{self, number, times},
    wire::Wire::{self, Get, Grpc, GrpcWeb, Rest},
    work::{Workload, template::Template},
};

fn ours(bench: &Bench, setup: Setup, wire: Wire, in_flight: usize, work: &Workload) -> Result<Contender> {
    Contender::start(bench, Program::Arbiter, setup, wire, wire.shape(in_flight), work)
}

pub fn untuned(bench: &Bench) -> Result<()> {
    table::begin(
        "Other paths",
        "Arbiter on one core. The call is legal-moves unless another is named.",
        &["Wire", "Path"],
        &["CPU a call", "Against the plain call", "Calls/s a core", "Limit", "Peak MiB"],
    );
    let source = &bench.source;
    let plain = source.legal_moves();
    let inputs = [
        ("plain", plain.clone(), MANY),
        ("apply-move, UCI", source.apply_move(), MANY),
        ("apply-move, SAN", source.apply_move_in_san(), MANY),
        ("apply-move, illegal", source.illegal_moves(), MANY),
        ("150 plies of history", source.history(150), MANY),
        ("20,000 plies of history", source.history(20_000), FEW),
        ("Chess960", source.chess960(), MANY),
    ];
    let setups = [
        ("TLS", Setup::Tls),
        ("a key with a quota", Setup::Keys),
        ("1% of calls traced", Setup::Traces(0.01)),
        ("every call traced", Setup::Traces(1.0)),
    ];
    for (wire, sibling) in [(Grpc, GrpcWeb), (Rest, Get)] {
        let inputs = inputs.iter().map(|(name, work, in_flight)| (*name, Setup::Default, wire, *in_flight, work));
        let setups = setups.map(|(name, setup)| (name, setup, wire, MANY, &plain));
        let entries: Vec<_> = inputs.chain(setups).chain([("plain", Setup::Default, sibling, MANY, &plain)]).collect();
        let start = |&(_, setup, wire, in_flight, work)| ours(bench, setup, wire, in_flight, work);
        let mut field = entries.iter().map(start).collect::<Result<Vec<_>>>()?;
        race_flat_out(bench, &mut field, bench.turn)?;
        for ((name, setup, wire, ..), each @ Contender { figures, .. }) in entries.iter().zip(&field) {
            let mut name = name.to_string();
            if let (Setup::Traces(share), Some(sink)) = (setup, &each.server.sink) {
                let (spans, due) = (sink.spans(), each.calls as f64 * share);
                ensure!(spans > 0 || due < 20.0, "{name}: no span arrived");
                name += &format!(" ({:.1} spans arrived for 100 calls)", spans as f64 * 100.0 / each.calls as f64);
            }
            let (cost, against) = (figures.cost(), figures.cost_against(&field[0].figures));
            let cells =
                [number(cost), times(against), number(1e6 / cost), figures.limit().into(), number(each.peak_memory()?)];
            table::row(&[wire.name(), &name], &cells);
        }
    }
    Ok(())
}

pub fn other_calls(bench: &Bench) -> Result<()> {
    const WIRES: [Wire; 3] = [Grpc, Rest, GrpcWeb];
    table::begin(
        "Other calls",
        "CPU a call for Arbiter on one core, and in brackets against LegalMoves on the same games and wire.",
        &["Input", "Call"],
        &WIRES.map(Wire::name),
    );
    let templates = Template::all()?;
    for (size, plies) in [("small, 8 plies", 8), ("usual, 80 plies", 80), ("ten times, 800 plies", 800)] {
        let mut field = Vec::new();
        for template in &templates {
            let work = template.workload(&bench.source, plies)?;
            for wire in WIRES {
                field.push(ours(bench, Setup::Default, wire, MANY / 4, &work)?);
            }
        }
        race_flat_out(bench, &mut field, bench.turn / 3)?;
        for (template, row) in templates.iter().zip(field.chunks(WIRES.len())) {
            let cell = |(each, first): (&Contender, &Contender)| {
                format!("{} ({})", number(each.figures.cost()), times(each.figures.cost_against(&first.figures)))
            };
            table::row(&[size, &template.call], &row.iter().zip(&field).map(cell).collect::<Vec<_>>());
        }
    }
    Ok(())
}

pub fn telemetry(bench: &Bench) -> Result<()> {
    table::begin(
        "Telemetry",
        "CPU a call for Arbiter with its default metrics, and with `--metrics-listen off`.",
        &["Wire", "Call"],
        &["On", "Off", "On against off"],
    );
    for work in [bench.source.legal_moves(), bench.source.game_status()] {
        for wire in [Grpc, Rest] {
            let start = |setup| ours(bench, setup, wire, MANY, &work);
            let mut field = [start(Setup::Default)?, start(Setup::NoMetrics)?];
            race_flat_out(bench, &mut field, bench.turn * 3 / 2)?;
            let [on, off] = field.each_ref().map(|each| &each.figures);
            let change = format!("{:+.1}%", (on.cost_against(off) - 1.0) * 100.0);
            table::row(&[wire.name(), &work.call], &[number(on.cost()), number(off.cost()), change]);
        }
    }
    Ok(())
}
