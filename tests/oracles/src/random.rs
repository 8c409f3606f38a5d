//! Seeded random games.

use arbiter_rules::{Move, Position, RuleSet, Variant};
use fastrand::Rng;

/// The standard set-up or, half of the time, one of Chess960.
pub fn random_start(random: &mut Rng) -> Position {
    if random.bool() {
        Position::start(Variant::Standard)
    } else {
        Position::chess960(random.u32(..960)).expect("the number is in range")
    }
}

/// Up to `plies` random moves from `start`, each with the position in which it is played. Castling and en passant are
/// favoured, or they would hardly occur.
pub fn random_game<R: RuleSet>(random: &mut Rng, start: Position<R>, plies: usize) -> Vec<(Position<R>, Move)> {
    let mut position = start;
    let next_ply = || {
        let moves = position.legal_moves().to_vec();
        let rare = moves.iter().find(|each| each.castling().is_some() || each.en_passant_capture().is_some());
        let chosen = *rare.filter(|_| random.bool()).or_else(|| random.choice(&moves))?;
        let before = position;
        position.play(chosen);
        Some((before, chosen))
    };
    std::iter::from_fn(next_ply).take(plies).collect()
}
