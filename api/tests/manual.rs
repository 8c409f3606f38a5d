//! The manual against the names and statuses that programs rely on.

use std::{fmt::Display, fs};

use arbiter_api::{Cause, Reason, Status};
use arbiter_rules::{self as rules, pgn};
use strum::{VariantArray, VariantNames};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

fn names<T: VariantArray + Display>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

fn reasons() -> impl Iterator<Item = Reason> {
    Reason::VARIANTS.iter().copied().filter(|&reason| reason != Reason::Other)
}

#[test]
fn the_manual_lists_every_stable_name() {
    let pages = fs::read_dir(DOCS).unwrap().map(|page| page.unwrap().path());
    let manual: String = pages
        .filter(|page| page.extension() == Some("md".as_ref()))
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    let names = [
        reasons().map(|reason| reason.name().into()).collect(),
        Cause::VARIANTS.iter().map(|cause| cause.name().into()).collect(),
        names::<rules::Cause>(),
        names::<rules::Repair>(),
        names::<rules::RemarkCode>(),
        names::<rules::FindingCode>(),
        names::<pgn::Oddity>(),
        // This one goes by the name of the `Repair` that it holds.
        pgn::Forgiven::VARIANTS.iter().filter(|&&name| name != "NOTATION").map(|&name| name.into()).collect(),
    ];
    let missing: Vec<_> = names.iter().flatten().filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_manual_gives_each_reason_its_statuses() {
    let page = fs::read_to_string(format!("{DOCS}/errors.md")).unwrap();
    // No caller is ever sent CANCELLED.
    for reason in reasons().filter(|&reason| reason != Reason::Cancelled) {
        let causes = Cause::VARIANTS.iter().filter(|cause| cause.reason() == reason);
        let statuses: Vec<Status> = causes.map(|cause| cause.status()).chain([reason.status()]).collect();
        let mut rows = page.lines().map(|line| line.split('|').collect::<Vec<_>>());
        let row =
            rows.find(|row| row.get(1).is_some_and(|cell| cell.contains(&format!("`{}`", reason.name())))).unwrap();
        let sorted = |mut words: Vec<String>| {
            words.sort();
            words.dedup();
            words
        };
        let cell = |index: usize| sorted(row[index].split([',', ';']).map(|word| word.trim().into()).collect());
        assert_eq!(cell(2), sorted(statuses.iter().map(|status| status.http.to_string()).collect()), "{reason:?}");
        assert_eq!(cell(3), sorted(statuses.iter().map(|status| status.grpc.name().into()).collect()), "{reason:?}");
    }
}
