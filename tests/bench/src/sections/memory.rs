//! What an open connection holds.

use anyhow::{Result, ensure};

use crate::{
    Bench,
    contender::introduce,
    load::Shape,
    machine,
    programs::Program,
    server::{Server, Setup},
    table::{self, number},
    wire::Wire,
    work::Workload,
};

const CONNECTIONS: usize = 5000;

/// Connections are opened so many at a time, which no listener's backlog overflows.
const GROUP: usize = 50;

pub fn connections(bench: &Bench, programs: &[Program]) -> Result<()> {
    let files = CONNECTIONS as u64 + 1000;
    ensure!(rlimit::increase_nofile_limit(files)? >= files, "this needs a limit of {files} open files: see ulimit -n");
    table::begin(
        "Memory",
        "Resident memory of a server on one core. Each connection has made one legal-moves call and stays open.",
        &["Connections", "Server"],
        &["Idle, MiB", "With 5,000, MiB", "KiB for each"],
    );
    let work = bench.source.legal_moves();
    let work = Workload { cases: work.cases[..GROUP].into(), ..work };
    for (protocol, wire) in [("HTTP/1.1", Wire::Rest), ("HTTP/2", Wire::Grpc)] {
        for &program in programs {
            let server = Server::start(bench, program, Setup::Default)?;
            std::thread::sleep(bench.turn);
            let idle = machine::memory(server.pid(), "VmRSS")?;
            let open = |_| Ok(introduce(&server, wire, Shape { connections: GROUP, depth: 1 }, &work)?.0);
            let _clients = (0..CONNECTIONS / GROUP).map(open).collect::<Result<Vec<_>>>()?;
            let busy = machine::memory(server.pid(), "VmRSS")?;
            let sockets = std::fs::read_dir(format!("/proc/{}/fd", server.pid()))?.count();
            ensure!(sockets >= CONNECTIONS, "{} has closed some of the connections", program.name());
            let each = (busy - idle) * 1024.0 / CONNECTIONS as f64;
            table::row(&[protocol, program.name()], &[idle, busy, each].map(number));
        }
    }
    Ok(())
}
