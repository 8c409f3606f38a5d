//! The lichess puzzles: a blunder, and the moves that punish it.

use arbiter_rules::{Move, Position};

use crate::data;

/// One puzzle.
pub struct Puzzle {
    /// Its name on lichess.
    pub id: String,
    /// Each move with the position in which it is played. The first is the blunder, and the second starts the solution.
    pub turns: Vec<(Position, Move)>,
    /// How hard people find it.
    pub rating: u32,
    /// The tags that lichess gives it.
    pub themes: Vec<String>,
}

impl Puzzle {
    /// Whether lichess gives it this tag.
    pub fn has(&self, theme: &str) -> bool {
        self.themes.iter().any(|each| each == theme)
    }
}

/// Some 2,500 puzzles, in the order of their file.
pub fn puzzles() -> Vec<Puzzle> {
    let text = std::fs::read_to_string(data("puzzles/lichess.csv")).expect("the file is in the test data");
    let read = |row: &str| {
        let [id, fen, moves, rating, themes] = row.split(',').collect::<Vec<_>>().try_into().expect("five columns");
        let mut position: Position = fen.parse().expect("the FEN is valid");
        let turns = moves.split(' ').map(|text| {
            let turn = (position, position.read_move(text).expect("the move is legal"));
            position.play(turn.1);
            turn
        });
        let (rating, themes) = (rating.parse().expect("a number"), themes.split(' ').map(String::from).collect());
        Puzzle { id: id.into(), turns: turns.collect(), rating, themes }
    };
    text.lines().skip(1).map(read).collect()
}
