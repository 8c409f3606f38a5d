//! Times rivals side by side.

use std::{hint::black_box, time::Instant};

/// A name, and work that returns a checksum of its answers.
pub type Runner<'a> = (&'a str, &'a dyn Fn() -> u64);

/// Runs each runner in turn, `rounds` times over, and prints its median time for one of the `items`. Each rival's
/// ratio to the first runner is the median of the rounds' ratios, so a slow spell of the machine hits all alike.
///
/// # Panics
///
/// If the checksums differ: the runners did not do the same job.
pub fn race(title: &str, items: usize, rounds: usize, runners: &[Runner]) {
    let mut times = vec![Vec::new(); runners.len()];
    for _ in 0..rounds {
        let mut expected = None;
        for ((name, run), times) in runners.iter().zip(&mut times) {
            let start = Instant::now();
            let checksum = black_box(run());
            times.push(start.elapsed().as_secs_f64() * 1e9 / items as f64);
            assert_eq!(checksum, *expected.get_or_insert(checksum), "{title}: {name} gives other answers");
        }
    }
    println!("{title} ({items} items)");
    for ((name, _), theirs) in runners.iter().zip(&times) {
        let ratios = theirs.iter().zip(&times[0]).map(|(theirs, ours)| theirs / ours);
        println!("  {name:12} {:10.2} ns  {:5.2}x", median(theirs.clone()), median(ratios.collect()));
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
