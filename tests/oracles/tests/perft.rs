//! The published perft counts. Set `ARBITER_PERFT_PATHS` to go deeper than the default, in a release build.

use arbiter_oracles::data;
use arbiter_rules::{AnyRules, Position, RuleSet, Variant, games::*};

fn check(file: &str, rules: impl RuleSet, at_least: usize) {
    let limit: f64 = std::env::var("ARBITER_PERFT_PATHS").map_or(2e5, |limit| limit.parse().unwrap());
    let (mut position, mut counts, mut paths) = (None, 0, 0);
    for line in std::fs::read_to_string(data(file)).unwrap().lines() {
        for item in line.split([';', '\0']).map(str::trim) {
            let count = item.strip_prefix("perft ").or(item.strip_prefix('D'));
            if let Some((depth, expected)) = count.and_then(|count| count.split_once(' ')) {
                let (position, expected): (Position<_>, u64) =
                    (position.unwrap(), expected.trim().parse().expect(line));
                if expected as f64 <= limit {
                    assert_eq!(position.perft(depth.parse().unwrap()), expected, "{position} to depth {depth}");
                    (counts, paths) = (counts + 1, paths + expected);
                }
            } else if item.contains('/') && !item.starts_with('#') {
                position = Some(Position::read_fen(item.trim_start_matches("epd "), rules).expect(item).value);
            }
        }
    }
    println!("{file}: {counts} counts, {paths} paths");
    assert!(counts >= at_least, "only {counts} counts were checked");
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn standard_positions() {
    check("perft/standard/perft.epd", Variant::Standard, 500);
    check("perft/standard/perft-marcel.epd", Variant::Standard, 20_000);
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn chess960_and_tricky_positions() {
    check("perft/scalachess/chess960.perft", Variant::Chess960, 2880);
    check("perft/scalachess/tricky.perft", Variant::Chess960, 30);
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn other_games() {
    check("variants/crazyhouse.perft", AnyRules::from(Crazyhouse::default()), 12);
    check("variants/atomic.perft", AnyRules::from(Atomic), 20);
    check("variants/antichess.perft", AnyRules::from(Antichess), 20);
    check("variants/horde.perft", AnyRules::from(Horde), 12);
    check("variants/3check.perft", AnyRules::from(ThreeCheck::default()), 6);
    check("variants/racingkings.perft", AnyRules::from(RacingKings), 10);
}
