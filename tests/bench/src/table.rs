//! Markdown tables, and the numbers in them.

use crate::figures::Figures;

/// Prints a table's heading and head. Rows follow as they are measured.
pub fn begin(title: &str, about: &str, labels: &[&str], figures: &[&str]) {
    println!("\n## {title}\n\n{about}\n");
    println!("| {} | {} |", labels.join(" | "), figures.join(" | "));
    println!("|{}{}", "---|".repeat(labels.len()), "---:|".repeat(figures.len()));
}

pub fn row(labels: &[&str], figures: &[String]) {
    println!("| {} | {} |", labels.join(" | "), figures.join(" | "));
}

/// Three significant digits, with commas between thousands.
pub fn number(value: f64) -> String {
    if value < 99.95 {
        return format!("{value:.*}", if value < 9.995 { 2 } else { 1 });
    }
    let unit = 10_f64.powi(value.log10() as i32 - 2);
    let mut text = format!("{:.0}", (value / unit).round() * unit);
    for at in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

pub fn times(ratio: f64) -> String {
    number(ratio) + "×"
}

/// p50, p99 and p99.9. A dagger marks one that is at least half the load tool's own lateness.
pub fn percentiles(figures: &Figures) -> [String; 3] {
    [0.5, 0.99, 0.999].map(|share| match figures.latency(share).zip(figures.lateness(share)) {
        Some((latency, lateness)) => number(latency) + if lateness >= latency / 2.0 { "†" } else { "" },
        None => "–".into(),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_keep_three_digits() {
        let shown = [0.5, 4.216, 23.44, 99.97, 1234.0, 254_321.0, 1_234_567.0].map(super::number);
        assert_eq!(shown, ["0.50", "4.22", "23.4", "100", "1,230", "254,000", "1,230,000"]);
    }
}
