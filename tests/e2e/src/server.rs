//! The server under test.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, LazyLock, Mutex, mpsc},
    time::{Duration, Instant},
};

use arbiter_proto::v1::rules_service_client::RulesServiceClient;
use serde_json::Value;
use tokio::runtime::Runtime;
use tonic::transport::{Channel, Endpoint};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime starts"));

/// A binary of the workspace: from the folder that `ARBITER_BIN_DIR` names, or else the one built with these tests.
pub fn binary(name: &str) -> PathBuf {
    let test = std::env::current_exe().expect("the test has a path");
    let named = std::env::var_os("ARBITER_BIN_DIR").map(PathBuf::from);
    // How deep a test lies within target/debug is Cargo's own business.
    let folders = named.as_deref().map_or_else(|| test.ancestors().collect(), |folder| vec![folder]);
    let mut paths = folders.iter().map(|folder| folder.join(name).with_extension(std::env::consts::EXE_EXTENSION));
    let found = paths.find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not built: run the whole `cargo test`, or `cargo build` first"))
}

/// Waits until `condition` holds, and fails the test if it never does.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A running server on free loopback ports. It is killed when this is dropped.
pub struct Server {
    process: Child,
    logs: Arc<Mutex<Vec<String>>>,
    /// `127.0.0.1:port`.
    pub address: String,
    pub metrics_address: String,
    pub http: reqwest::blocking::Client,
    pub channel: Channel,
    /// Sent with each call that [`Server::call`] makes.
    pub headers: http::HeaderMap,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[], &[])
    }

    pub fn with(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::run(Self::command().args(arguments).envs(variables.iter().copied()))
    }

    /// With two workers, and a hard limit of so many open files.
    pub fn start_within_file_limit(files: u32) -> Self {
        let script = format!("ulimit -n {files} && exec \"$0\" --workers 2");
        Self::run(Self::isolate(Command::new("sh")).args(["-c", &script]).arg(binary("arbiter-server")))
    }

    fn run(command: &mut Command) -> Self {
        let mut process = command.spawn().expect("it starts");
        let (logs, (started, has_started)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let (lines, kept) = (BufReader::new(process.stderr.take().expect("it is piped")).lines(), logs.clone());
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                if line.contains(r#""message":"listening""#) {
                    started.send(serde_json::from_str::<Value>(&line).expect("the line is JSON")).ok();
                }
                kept.lock().expect("no thread has panicked").push(line);
            }
        });
        let listening = has_started.recv().unwrap_or_else(|_| panic!("the server did not start: {logs:?}"));
        let [address, metrics_address] =
            ["address", "metrics"].map(|key| listening[key].as_str().unwrap_or("").to_owned());

        #[allow(deprecated, reason = "reqwest needs a provider, and this is the server's")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let http = reqwest::blocking::Client::builder().no_proxy().build().expect("a client is built");
        let endpoint = Endpoint::from_shared(format!("http://{address}")).expect("the address is a URL");
        let channel = RUNTIME.block_on(async { endpoint.connect_lazy() });
        Self { process, logs, address, metrics_address, http, channel, headers: http::HeaderMap::new() }
    }

    /// The command that starts a server, untouched by the settings of whoever runs the tests.
    pub fn command() -> Command {
        Self::isolate(Command::new(binary("arbiter-server")))
    }

    fn isolate(mut command: Command) -> Command {
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ARBITER_") || name.starts_with("OTEL_"))
        {
            command.env_remove(name);
        }
        let any_port = "127.0.0.1:0";
        command.envs([
            ("ARBITER_LISTEN", any_port),
            ("ARBITER_METRICS_LISTEN", any_port),
            ("ARBITER_LOG_FORMAT", "json"),
        ]);
        command.stderr(Stdio::piped());
        command
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// The generated gRPC client. Run its calls with [`Server::block_on`].
    pub fn grpc(&self) -> RulesServiceClient<Channel> {
        RulesServiceClient::new(self.channel.clone())
    }

    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        RUNTIME.block_on(work)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// The JSON log lines so far.
    pub fn logs(&self) -> Vec<String> {
        self.logs.lock().expect("no thread has panicked").clone()
    }

    pub fn metrics(&self) -> String {
        let response = self.http.get(format!("http://{}/metrics", self.metrics_address)).send();
        response.and_then(|response| response.text()).expect("/metrics answers")
    }

    /// The sum of the series of metric `name` that have all of `labels`, such as `reason="ILLEGAL_MOVE"`. It fails
    /// the test if there are none.
    #[track_caller]
    pub fn metric(&self, name: &str, labels: &[&str]) -> f64 {
        self.metric_so_far(name, labels).unwrap_or_else(|| panic!("no {name} has {labels:?} in\n{}", self.metrics()))
    }

    /// The same, for a series that appears only once something has been counted.
    pub fn metric_so_far(&self, name: &str, labels: &[&str]) -> Option<f64> {
        let metrics = self.metrics();
        let series = metrics.lines().filter(|line| line.split(['{', ' ']).next() == Some(name));
        let wanted = series.filter(|line| labels.iter().all(|label| line.contains(label)));
        let value = |line: &str| line.rsplit(' ').next().and_then(|value| value.parse::<f64>().ok());
        wanted.map(|line| value(line).expect("a series ends with its value")).reduce(|sum, value| sum + value)
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        let sent = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.pid())]).status();
        assert!(sent.expect("sh runs").success());
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        eventually("the server exits", || self.process.try_wait().is_ok_and(|status| status.is_some()));
        self.process.wait().expect("it has exited")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
