//! The first section as a bar chart: a column for each wire, and a panel with its own scale for each call.

use crate::{programs::Program, table::number};

const COLUMN: usize = 430;
const LABEL: usize = 150;
const LONGEST_BAR: f64 = 190.0;
const ROW: usize = 20;
const MARGIN: usize = 24;

pub struct Panel {
    pub title: String,
    /// Positions a second on one core.
    pub bars: Vec<(Program, f64)>,
}

fn color(program: Program) -> &'static str {
    match program {
        Program::Arbiter => "#1a6fb5",
        Program::Tuned => "#7d8791",
        _ => "#b9c0c7",
    }
}

pub fn draw(columns: &[Vec<Panel>]) -> String {
    let rows = columns.iter().flatten().map(|panel| panel.bars.len()).max().unwrap_or(0);
    let panel_top = |index: usize| 88 + index * (rows * ROW + 40);
    let height = panel_top(columns.iter().map(Vec::len).max().unwrap_or(0)) - 16;
    let width = MARGIN + columns.len() * COLUMN;
    let title = "Positions answered in a second on one core";
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">
<title>{title}</title>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
<text x="{MARGIN}" y="34" font-size="17" font-weight="600">{title}</text>
<text x="{MARGIN}" y="54" fill="#59636e">From the server's CPU time. Longer is better; each panel has its own scale.</text>
"##
    );
    for (column, panels) in columns.iter().enumerate() {
        let left = MARGIN + column * COLUMN;
        for (index, Panel { title, bars }) in panels.iter().enumerate() {
            let (top, most) = (panel_top(index), bars.iter().map(|bar| bar.1).fold(0.0, f64::max));
            svg += &format!("<text x=\"{left}\" y=\"{top}\" font-weight=\"600\">{title}</text>\n");
            for (row, &(program, rate)) in bars.iter().enumerate() {
                let (x, y, length) = (left + LABEL, top + (row + 1) * ROW, (rate / most * LONGEST_BAR).max(1.0));
                svg += &format!(
                    r#"<text x="{left}" y="{y}">{}</text><rect x="{x}" y="{}" width="{length:.1}" height="14" fill="{}"/><text x="{:.1}" y="{y}">{}</text>
"#,
                    program.name(),
                    y - 12,
                    color(program),
                    x as f64 + length + 6.0,
                    number(rate),
                );
            }
        }
    }
    svg + "</svg>\n"
}
