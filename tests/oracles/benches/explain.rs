//! What it costs to compute and word an explanation, on the positions of real games, beside listing the legal moves.

use std::hint::black_box;

use arbiter_oracles::{Runner, race, real_games};
use arbiter_rules::{DrawPolicy, Game, Move, Position, Variant};

fn main() {
    let mut turns: Vec<(Position, Move)> = Vec::new();
    for game in real_games() {
        let mut position = Position::start(Variant::Standard);
        turns.extend(game.moves.iter().map(|text| {
            let turn = (position, position.read_move(text).expect("the game is legal"));
            position.play(turn.1);
            turn
        }));
    }
    fastrand::Rng::with_seed(1).shuffle(&mut turns);
    turns.truncate(20_000);
    // The jobs differ, so all that they can agree on is the number of turns.
    let each = |job: fn(Game, Move)| {
        turns.iter().for_each(|&(position, played)| job(Game::new(position, DrawPolicy::Fide), played));
        turns.len() as u64
    };
    let runners: [Runner; 3] = [
        ("legal moves", &|| each(|game, _| game.position().legal_moves().for_each_notated(|each| _ = black_box(each)))),
        ("position", &|| each(|game, _| drop(black_box(game.explain_position(None))))),
        ("move", &|| each(|mut game, played| drop(black_box(game.play_and_explain(played))))),
    ];
    race("explain", turns.len(), 9, &runners);
}
