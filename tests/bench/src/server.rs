//! A server under test, as a process of its own on loopback.

use std::{
    fs,
    io::{Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rustls::{ClientConfig, RootCertStore};
use tempfile::TempDir;

use crate::{Bench, load::Target, programs::Program, sink::Sink, wire::Wire};

const API_KEY: &str = "a-key-for-the-benchmark";

/// How a server differs from its defaults, pinned to one core. Only the first two apply to rivals.
#[derive(Clone, Copy, PartialEq)]
pub enum Setup {
    Default,
    EveryCore,
    /// As the Helm chart has it, on every core.
    TwoWorkers,
    NoMetrics,
    Tls,
    /// A key is required and its quota is charged, but never spent.
    Keys,
    /// This share of calls is traced.
    Traces(f64),
}

pub struct Server {
    process: Child,
    grpc: SocketAddr,
    rest: SocketAddr,
    metrics: SocketAddr,
    tls: Option<ClientConfig>,
    pub api_key: Option<&'static str>,
    pub sink: Option<Sink>,
    _files: TempDir,
}

impl Server {
    pub fn start(bench: &Bench, program: Program, setup: Setup) -> Result<Self> {
        let listeners = [TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?];
        let (grpc, second) = (listeners[0].local_addr()?, listeners[1].local_addr()?);
        let cores =
            if matches!(setup, Setup::EveryCore | Setup::TwoWorkers) { &bench.cores[..] } else { &bench.cores[..1] };
        let cores: Vec<String> = cores.iter().map(usize::to_string).collect();
        let mut command = Command::new("taskset");
        command.args(["-c", &cores.join(",")]).args(bench.programs.command(program));
        // The settings of whoever runs the benchmark must not reach the servers.
        command.env_clear().envs(["PATH", "HOME"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));

        let rest = if matches!(program, Program::Tuned | Program::Stock) { second } else { grpc };
        let metrics = if setup == Setup::NoMetrics { "off".into() } else { second.to_string() };
        match program {
            Program::Arbiter => command.args(["--listen", &grpc.to_string(), "--metrics-listen", &metrics]),
            Program::Tuned | Program::Stock => command.args([grpc.to_string(), rest.to_string()]),
            Program::Node | Program::Python => command.arg(rest.port().to_string()),
        };

        let files = tempfile::tempdir()?;
        let mut give_file = |flag: &str, text: &str| {
            let path = files.path().join(flag);
            command.arg(format!("--{flag}")).arg(&path);
            fs::write(path, text)
        };
        let (mut tls, mut api_key, mut sink) = (None, None, None);
        match setup {
            Setup::Tls => {
                let made = rcgen::generate_simple_self_signed([grpc.ip().to_string()])?;
                give_file("tls-cert", &made.cert.pem())?;
                give_file("tls-key", &made.signing_key.serialize_pem())?;
                let mut roots = RootCertStore::empty();
                roots.add(made.cert.der().clone())?;
                #[allow(deprecated, reason = "this is the server's provider")]
                let config = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
                tls = Some(
                    config.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth(),
                );
            }
            Setup::Keys => {
                give_file("api-keys-file", api_key.insert(API_KEY))?;
                command.args(["--quota", "10000000"]);
            }
            Setup::Traces(share) => {
                let address = sink.insert(Sink::start()?).address;
                command.envs([
                    ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", format!("http://{address}/v1/traces")),
                    ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf".into()),
                    ("OTEL_TRACES_SAMPLER", "parentbased_traceidratio".into()),
                    ("OTEL_TRACES_SAMPLER_ARG", share.to_string()),
                    ("OTEL_BSP_SCHEDULE_DELAY", Sink::EXPORT_DELAY.as_millis().to_string()),
                ]);
            }
            Setup::TwoWorkers => _ = command.args(["--workers", "2"]),
            Setup::Default | Setup::EveryCore | Setup::NoMetrics => {}
        }

        let log = files.path().join("log");
        drop(listeners);
        let process = command.stdout(Stdio::null()).stderr(fs::File::create(&log)?).spawn()?;
        let (mut server, start) =
            (Self { process, grpc, rest, metrics: second, tls, api_key, sink, _files: files }, Instant::now());
        while [grpc, rest].iter().any(|address| TcpStream::connect(address).is_err()) {
            let is_starting = server.process.try_wait()?.is_none() && start.elapsed() < Duration::from_secs(30);
            ensure!(is_starting, "{} did not start:\n{}", program.name(), fs::read_to_string(&log)?);
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(server)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// The value of one of Arbiter's metrics that has no labels.
    pub fn metric(&self, name: &str) -> Result<Option<String>> {
        let (mut socket, mut text) = (TcpStream::connect(self.metrics)?, String::new());
        socket.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
        socket.read_to_string(&mut text)?;
        Ok(text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).map(String::from))
    }

    pub fn target(&self, wire: Wire) -> Target {
        let (address, protocol) = if wire == Wire::Grpc { (self.grpc, "h2") } else { (self.rest, "http/1.1") };
        let tls = self.tls.clone().map(|mut config| {
            config.alpn_protocols = vec![protocol.into()];
            Arc::new(config)
        });
        Target { address, tls }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
