//! Builds or installs the servers.

use std::{
    collections::{HashMap, hash_map::Entry},
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Program {
    Arbiter,
    Tuned,
    Stock,
    Node,
    Python,
}

impl Program {
    pub fn name(self) -> &'static str {
        match self {
            Self::Arbiter => "Arbiter",
            Self::Tuned => "Tuned baseline",
            Self::Stock => "Stock baseline",
            Self::Node => "Node, chess.js",
            Self::Python => "Python, python-chess",
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Servers that are already built")]
pub struct Prebuilt {
    /// A release build of arbiter-server
    #[arg(long, value_name = "FILE")]
    arbiter: Option<PathBuf>,
    /// A release build of rivals/baseline
    #[arg(long, value_name = "FILE")]
    stock: Option<PathBuf>,
    /// The same with `--features tuned`
    #[arg(long, value_name = "FILE")]
    tuned: Option<PathBuf>,
    /// A Python that has the packages of rivals/python/requirements.txt
    #[arg(long, value_name = "FILE")]
    python: Option<PathBuf>,
}

/// The command that starts each server, short of its addresses.
pub struct Programs(HashMap<Program, Vec<OsString>>);

impl Programs {
    pub fn prepare(prebuilt: &Prebuilt, needed: impl Iterator<Item = Program>) -> Result<Self> {
        let mut commands = HashMap::new();
        for program in needed {
            if let Entry::Vacant(entry) = commands.entry(program) {
                entry.insert(prepare(prebuilt, program)?.into_iter().map(OsString::from).collect());
            }
        }
        Ok(Self(commands))
    }

    pub fn command(&self, program: Program) -> &[OsString] {
        &self.0[&program]
    }
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.stdout(std::io::stderr()).status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

fn prepare(prebuilt: &Prebuilt, program: Program) -> Result<Vec<PathBuf>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (root, rivals) = (here.join("../.."), here.join("rivals"));
    let target = std::path::absolute(std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from))?;
    let build = |folder: &Path, target: &Path, arguments: &[&str]| {
        let mut cargo = Command::new("cargo");
        run(cargo
            .current_dir(folder)
            .args(["build", "--release", "--locked", "--target-dir"])
            .arg(target)
            .args(arguments))
    };
    let given = match program {
        Program::Arbiter => &prebuilt.arbiter,
        Program::Tuned => &prebuilt.tuned,
        Program::Stock => &prebuilt.stock,
        Program::Python => &prebuilt.python,
        Program::Node => &None,
    };
    let executable = match (given, program) {
        (Some(given), _) => given.clone(),
        (None, Program::Arbiter) => {
            build(&root, &target, &["--package", "arbiter-service"])?;
            target.join("release/arbiter-server")
        }
        (None, Program::Tuned | Program::Stock) => {
            let (name, features) = if program == Program::Tuned { ("tuned", "tuned") } else { ("stock", "") };
            let target = target.join("baseline");
            build(&rivals.join("baseline"), &target, &["--features", features])?;
            std::fs::copy(target.join("release/baseline"), target.join(name))?;
            target.join(name)
        }
        (None, Program::Node) => {
            run(Command::new("npm").current_dir(rivals.join("node")).args(["ci", "--prefer-offline", "--silent"]))?;
            "node".into()
        }
        (None, Program::Python) => {
            let python = target.join("bench-python/bin/python");
            if !python.exists() {
                run(Command::new("python3").args(["-m", "venv"]).arg(target.join("bench-python")))?;
            }
            let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement"];
            run(Command::new(&python).args(install).arg(rivals.join("python/requirements.txt")))?;
            python
        }
    };
    Ok(match program {
        Program::Node => vec![executable, rivals.join("node/server.js")],
        Program::Python => vec![executable, rivals.join("python/server.py")],
        _ => vec![executable],
    })
}
