//! Cores, CPU time and memory, as Linux tells them in /proc.

use std::{
    fs,
    ops::Sub,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};

/// The value on the line of `file` that starts with `name`.
fn field(file: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("the benchmark needs Linux, for {file}"))?;
    let value = text.lines().find_map(|line| Some(line.strip_prefix(name)?.split_once(':')?.1.trim().to_owned()));
    value.with_context(|| format!("{file} has no {name}"))
}

pub fn processor() -> String {
    field("/proc/cpuinfo", "model name").unwrap_or_else(|_| std::env::consts::ARCH.into())
}

/// The cores that this process may use, in order.
pub fn cores() -> Result<Vec<usize>> {
    let mut cores = Vec::new();
    for range in field("/proc/self/status", "Cpus_allowed_list")?.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        cores.extend(first.parse::<usize>()?..=last.parse()?);
    }
    ensure!(cores.len() >= 2, "the benchmark needs two cores: one for the server and one for the load");
    Ok(cores)
}

pub fn pin_self(core: usize) -> Result<()> {
    let arguments = ["-pc".into(), core.to_string(), std::process::id().to_string()];
    let status = Command::new("taskset").args(arguments).stdout(Stdio::null()).status();
    ensure!(status.context("the benchmark needs taskset, from util-linux")?.success(), "taskset failed");
    Ok(())
}

/// `VmRSS` or `VmHWM` of a process, in MiB.
pub fn memory(pid: u32, name: &str) -> Result<f64> {
    Ok(field(&format!("/proc/{pid}/status"), name)?.trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}

/// Time on a core, in the kernel too, and time spent waiting for one. It is exact for a thread that has just slept.
#[derive(Clone, Copy, Default)]
pub struct Cpu {
    pub running: Duration,
    pub waiting: Duration,
}

impl Cpu {
    /// Of all the threads of a process.
    pub fn of(pid: u32) -> Result<Self> {
        let mut sum = Self::default();
        for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
            let text = fs::read_to_string(thread?.path().join("schedstat"))?;
            for (total, nanoseconds) in [&mut sum.running, &mut sum.waiting].into_iter().zip(text.split(' ')) {
                *total += Duration::from_nanos(nanoseconds.parse()?);
            }
        }
        Ok(sum)
    }
}

impl Sub for Cpu {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            running: self.running.saturating_sub(earlier.running),
            waiting: self.waiting.saturating_sub(earlier.waiting),
        }
    }
}
