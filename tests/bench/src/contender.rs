//! One server under one workload, and races in which contenders take turns.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::{
    Bench,
    figures::{Figures, Round},
    load::{Client, Pace, Shape, Status},
    machine::{self, Cpu},
    programs::Program,
    server::{Server, Setup},
    wire::{Codec, Wire},
    work::{Workload, oracle},
};

/// The answer to each request, which the oracle has passed.
type Answers = Vec<(Status, Vec<u8>)>;

pub struct Contender {
    pub program: Program,
    pub server: Server,
    client: Client,
    answers: Answers,
    /// How many calls it has answered.
    pub calls: usize,
    pub figures: Figures,
}

/// Connects, sends every request once and has the oracle check each answer. This also warms the server up.
pub fn introduce(server: &Server, wire: Wire, shape: Shape, work: &Workload) -> Result<(Client, Answers)> {
    let (codec, target) = (Codec::new(wire, &work.call, server.api_key)?, server.target(wire));
    let requests = work.cases.iter().map(|case| codec.encode(&case.request)).collect::<Result<_>>()?;
    let dialogue = codec.dialogue(if target.tls.is_some() { "https" } else { "http" });
    let mut client = Client::connect(&target, &dialogue, shape, requests)?;
    let mut answers = vec![Default::default(); work.cases.len()];
    client.run(Pace::Once, |request, status, body| {
        let (case, found) = (&work.cases[request], codec.decode(status, body)?);
        answers[request] = (status.clone(), body.to_vec());
        oracle::check(&case.expected, &found)
            .with_context(|| format!("{:.300} got {:.300}", case.request.to_string(), found.to_string()))
    })?;
    Ok((client, answers))
}

impl Contender {
    pub fn start(
        bench: &Bench,
        program: Program,
        setup: Setup,
        wire: Wire,
        shape: Shape,
        work: &Workload,
    ) -> Result<Self> {
        let server = Server::start(bench, program, setup)?;
        let (client, answers) = introduce(&server, wire, shape, work)
            .with_context(|| format!("{} failed {} on {}", program.name(), work.call, wire.name()))?;
        let calls = answers.len().max(shape.connections);
        let mut contender = Self { program, server, client, answers, calls, figures: Figures::new(work.positions) };
        // V8 compiles as it goes, and needs longer than the others to reach its speed.
        if program == Program::Node && work.positions == 1 {
            contender.round(0, Pace::FlatOut(bench.turn * 20))?;
        }
        Ok(contender)
    }

    pub fn peak_memory(&self) -> Result<f64> {
        machine::memory(self.server.pid(), "VmHWM")
    }

    fn round(&mut self, number: usize, pace: Pace) -> Result<Round> {
        let cpu = || {
            // The kernel brings a thread's time up to date when the thread sleeps.
            std::thread::sleep(Duration::from_millis(1));
            anyhow::Ok((Cpu::of(self.server.pid())?, Cpu::of(std::process::id())?))
        };
        let before = cpu()?;
        let run = self.client.run(pace, |request, status, body| {
            let (known, known_body) = &self.answers[request];
            // A status's details are left out: they hold a map, in any order.
            let is_same =
                (status.http, status.grpc, &status.grpc_message) == (known.http, known.grpc, &known.grpc_message);
            ensure!(
                is_same && body == known_body,
                "an answer changed: {status:?} {:.300}",
                body.escape_ascii().to_string()
            );
            Ok(())
        });
        let (run, after) = (run.with_context(|| format!("{} failed under load", self.program.name()))?, cpu()?);
        self.calls += run.calls;
        Ok(Round { number, run, server: after.0 - before.0, tool: after.1 - before.1 })
    }
}

/// Gives each contender a turn of `time` in every round, so that a change in the machine's speed meets them all. One
/// whose calls outlast its turns sits rounds out.
fn take_turns(
    bench: &Bench,
    contenders: &mut [Contender],
    time: Duration,
    mut turn: impl FnMut(&mut Contender, usize) -> Result<()>,
) -> Result<()> {
    let mut spent = vec![Duration::ZERO; contenders.len()];
    for number in 0..bench.rounds {
        for (contender, spent) in contenders.iter_mut().zip(&mut spent) {
            if *spent <= time * 3 * number as u32 {
                let start = Instant::now();
                turn(contender, number)?;
                *spent += start.elapsed();
            }
        }
    }
    Ok(())
}

/// Measures cost and top rate.
pub fn race_flat_out(bench: &Bench, contenders: &mut [Contender], time: Duration) -> Result<()> {
    take_turns(bench, contenders, time, |contender, number| {
        let round = contender.round(number, Pace::FlatOut(time))?;
        contender.figures.flat_out.push(round);
        Ok(())
    })
}

/// Measures latency, at the calls a second that `rate` gives for each contender.
pub fn race_at(
    bench: &Bench,
    contenders: &mut [Contender],
    time: Duration,
    rate: impl Fn(&Figures) -> f64,
) -> Result<()> {
    take_turns(bench, contenders, time, |contender, number| {
        let round = contender.round(number, Pace::Fixed { rate: rate(&contender.figures), time })?;
        contender.figures.paced.push(round);
        Ok(())
    })
}
