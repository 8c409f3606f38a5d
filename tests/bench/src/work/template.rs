//! Any call as a workload, from one line of `calls.jsonl`. The README lists the placeholders.

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use shakmaty::Position;

use super::{
    Case, Source, Workload,
    games::{Turn, fen, san, uci},
    oracle,
};

pub struct Template {
    pub call: String,
    request: Value,
    expect: Value,
}

impl Template {
    pub fn all() -> Result<Vec<Self>> {
        let read = |line: &str| {
            let mut line: Value = serde_json::from_str(line).with_context(|| format!("in calls.jsonl: {line}"))?;
            let call = line["call"].as_str().context("a line of calls.jsonl names no call")?.into();
            Ok(Self { call, request: line["request"].take(), expect: line["expect"].take() })
        };
        let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/calls.jsonl"))?;
        text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
    }

    /// The call, about games of `plies` moves.
    pub fn workload(&self, source: &Source, plies: usize) -> Result<Workload> {
        let case = |game| {
            let turn = Turn { game, ply: plies };
            Ok(Case { request: fill(&self.request, turn)?, expected: fill(&self.expect, turn)? })
        };
        let games = source.games_past(plies);
        Ok(Workload::new(&self.call, games.iter().map(case).collect::<Result<Vec<_>>>()?.into_iter()))
    }
}

fn fill(template: &Value, turn: Turn) -> Result<Value> {
    Ok(match template {
        Value::String(name) if name.starts_with('$') => placeholder(name, turn)?,
        Value::Array(items) => items.iter().map(|item| fill(item, turn)).collect::<Result<_>>()?,
        Value::Object(members) => {
            members.iter().map(|(name, value)| Ok((name.clone(), fill(value, turn)?))).collect::<Result<_>>()?
        }
        other => other.clone(),
    })
}

fn placeholder(name: &str, turn: Turn) -> Result<Value> {
    let position = turn.position();
    Ok(match name {
        "$moves" => json!(turn.moves_since(turn.at(0), uci)),
        "$move" => json!(uci(position, turn.next_move())),
        "$lastSan" => json!(turn.moves_since(turn.at(turn.ply - 1), san)[0]),
        "$fen" => json!(fen(position)),
        "$turn" => json!(oracle::color(position.turn())),
        "$pgn" => json!(format!("[Event \"Benchmark\"]\n[Result \"*\"]\n\n{}*\n", movetext(turn))),
        "$epd" => {
            let fields: Vec<String> = fen(position).split(' ').take(4).map(String::from).collect();
            json!(format!("{} c0 \"{:.*}\";", fields.join(" "), turn.ply.min(900), movetext(turn)))
        }
        "$legalMoves" => oracle::legal_moves(position, turn.occurrences()),
        _ => bail!("calls.jsonl: {name} is not a placeholder"),
    })
}

fn movetext(turn: Turn) -> String {
    let moves = turn.moves_since(turn.at(0), san);
    moves.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {} ", pair.join(" "))).collect()
}
