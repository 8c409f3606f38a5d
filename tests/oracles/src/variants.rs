//! The seven other games, as we and shakmaty name them.

use arbiter_rules::{AnyRules, games::*};
use shakmaty::variant::Variant;

/// Each game at its start.
pub fn other_games() -> [(AnyRules, Variant); 7] {
    [
        (Crazyhouse::default().into(), Variant::Crazyhouse),
        (Atomic.into(), Variant::Atomic),
        (Antichess.into(), Variant::Antichess),
        (Horde.into(), Variant::Horde),
        (KingOfTheHill.into(), Variant::KingOfTheHill),
        (ThreeCheck::default().into(), Variant::ThreeCheck),
        (RacingKings.into(), Variant::RacingKings),
    ]
}
