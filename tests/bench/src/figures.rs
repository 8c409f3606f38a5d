//! From rounds to figures.

use std::time::Duration;

use crate::{load::Run, machine::Cpu};

pub struct Round {
    pub number: usize,
    pub run: Run,
    pub server: Cpu,
    pub tool: Cpu,
}

impl Round {
    fn share(&self, time: Duration) -> f64 {
        time.div_duration_f64(self.run.elapsed)
    }

    pub fn rate(&self) -> f64 {
        self.run.calls as f64 / self.run.elapsed.as_secs_f64()
    }

    pub fn p99(&self) -> f64 {
        quantile(self.run.latencies.iter().copied().map(microseconds), 0.99)
    }
}

pub struct Figures {
    positions: usize,
    pub flat_out: Vec<Round>,
    pub paced: Vec<Round>,
}

fn microseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

/// By nearest rank.
fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    let rank = (values.len() as f64 * share).ceil() as usize;
    *values.select_nth_unstable_by(rank.max(1) - 1, f64::total_cmp).1
}

/// Of an even number of values, halfway between the middle two.
fn middle(values: impl Iterator<Item = f64> + Clone) -> f64 {
    (quantile(values.clone(), 0.5) - quantile(values.map(|value| -value), 0.5)) / 2.0
}

pub fn median(rounds: &[Round], figure: impl Fn(&Round) -> f64) -> f64 {
    middle(rounds.iter().map(&figure))
}

/// The median of `ratio` over the rounds in which both had a turn. Nobody sits the first one out.
pub fn paired(left: &[Round], right: &[Round], ratio: impl Fn(&Round, &Round) -> f64) -> f64 {
    let pair = |left: &Round| Some(ratio(left, right.iter().find(|right| right.number == left.number)?));
    middle(left.iter().filter_map(pair))
}

impl Figures {
    pub fn new(positions: usize) -> Self {
        Self { positions, flat_out: Vec::new(), paced: Vec::new() }
    }

    /// The server's CPU time for each position in `round`, in microseconds.
    pub fn cost_in(&self, round: &Round) -> f64 {
        microseconds(round.server.running) / (round.run.calls * self.positions) as f64
    }

    pub fn cost(&self) -> f64 {
        median(&self.flat_out, |round| self.cost_in(round))
    }

    /// The same for the load tool.
    pub fn tool_cost(&self) -> f64 {
        median(&self.flat_out, |round| microseconds(round.tool.running) / (round.run.calls * self.positions) as f64)
    }

    /// How many times the cost of `other` this is.
    pub fn cost_against(&self, other: &Self) -> f64 {
        paired(&self.flat_out, &other.flat_out, |ours, theirs| self.cost_in(ours) / other.cost_in(theirs))
    }

    /// Calls a second, by the clock.
    pub fn top_rate(&self) -> f64 {
        median(&self.flat_out, Round::rate)
    }

    pub fn cores_used(&self) -> f64 {
        median(&self.flat_out, |round| round.share(round.server.running))
    }

    /// What held the top rate down.
    pub fn limit(&self) -> &'static str {
        let share = |time: fn(&Round) -> Duration| median(&self.flat_out, |round| round.share(time(round)));
        let (server, tool) = (self.cores_used(), share(|round| round.tool.running));
        if server >= 0.9 {
            "server"
        } else if tool >= 0.9 {
            "**load tool**"
        } else if share(|round| round.server.waiting.max(round.tool.waiting)) >= 0.1 {
            "**shared cores**"
        } else {
            "round trips"
        }
    }

    fn pooled(&self, times: fn(&Run) -> &[Duration], share: f64) -> Option<f64> {
        let times = || self.paced.iter().flat_map(|round| times(&round.run)).copied().map(microseconds);
        (times().count() as f64 * (1.0 - share) >= 0.999).then(|| quantile(times(), share))
    }

    /// A percentile of all the calls sent at a fixed rate, in microseconds, if there were enough of them to tell.
    pub fn latency(&self, share: f64) -> Option<f64> {
        self.pooled(|run| &run.latencies, share)
    }

    /// The same for the part of a latency that is the load tool's own.
    pub fn lateness(&self, share: f64) -> Option<f64> {
        self.pooled(|run| &run.lateness, share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_given_only_with_enough_calls_behind_it() {
        let run = Run { latencies: (1..=100).rev().map(Duration::from_secs).collect(), ..Run::default() };
        let paced = vec![Round { number: 0, run, server: Cpu::default(), tool: Cpu::default() }];
        let figures = Figures { paced, ..Figures::new(1) };
        assert_eq!([0.5, 0.99, 0.999].map(|share| figures.latency(share)), [Some(50e6), Some(99e6), None]);
    }
}
