//! The seven other games beside shakmaty, on the positions of seeded random games. Arbiter chooses the game at run
//! time, as the service does; shakmaty gets each game's own type.

use std::hint::black_box;

use arbiter_oracles::{other_games, race, random_game};
use arbiter_rules::{AnyRules, Position};
use shakmaty::{
    CastlingMode::Standard,
    EnPassantMode, FromSetup,
    fen::Fen,
    san::{San, SanPlus, Suffix},
    variant::{self, Variant},
};

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rules, name) in other_games() {
        let mut fens = Vec::new();
        while fens.len() < 5000 {
            fens.extend(random_game(&mut random, Position::start(rules), 80).iter().map(|(each, _)| each.to_string()));
        }
        random.shuffle(&mut fens);
        let compare = match name {
            Variant::Crazyhouse => compare::<variant::Crazyhouse>,
            Variant::Atomic => compare::<variant::Atomic>,
            Variant::Antichess => compare::<variant::Antichess>,
            Variant::Horde => compare::<variant::Horde>,
            Variant::KingOfTheHill => compare::<variant::KingOfTheHill>,
            Variant::ThreeCheck => compare::<variant::ThreeCheck>,
            Variant::RacingKings => compare::<variant::RacingKings>,
            Variant::Chess => compare::<variant::Chess>,
        };
        compare(name, rules, &fens);
    }
}

fn compare<P: shakmaty::Position + FromSetup + Clone>(name: Variant, rules: AnyRules, fens: &[String]) {
    let read_ours = |fen: &str| Position::read_fen(fen, rules).unwrap().value;
    let read_theirs = |fen: &str| Fen::from_ascii(fen.as_bytes()).unwrap().into_position::<P>(Standard).ok().unwrap();
    let ours = |fen: &str, out: &mut Vec<u8>| {
        let position = read_ours(fen);
        position.legal_moves().for_each_notated(|each| {
            each.played.uci().append_to(out);
            each.san.append_to(out);
        });
        black_box(position.fen());
    };
    let theirs = |fen: &str, out: &mut Vec<u8>| {
        let position = read_theirs(fen);
        let legal = position.legal_moves();
        for &played in &legal {
            let mut after = position.clone();
            after.play_unchecked(played);
            // Only where there is a check, or the game has an ending of its own, are the replies worked out.
            let suffix = (after.is_check() || after.is_variant_end() || name == Variant::Antichess)
                .then(|| Suffix::from_position(&after))
                .flatten();
            played.to_uci(Standard).append_ascii_to(out);
            SanPlus { san: San::disambiguate(played, &legal), suffix }.append_ascii_to(out);
        }
        let length = out.len();
        Fen::from_position(&position, EnPassantMode::Legal).append_ascii_to(out);
        out.truncate(length);
    };
    let total = |job: &dyn Fn(&str, &mut Vec<u8>)| {
        let mut out = Vec::new();
        let length = |fen: &String| {
            out.clear();
            job(fen, black_box(&mut out));
            out.len() as u64
        };
        fens.iter().map(length).sum()
    };
    let title = format!("{name}: FEN in; every move with UCI and SAN, and the FEN, out");
    race(&title, fens.len(), 15, &[("arbiter", &|| total(&ours)), ("shakmaty", &|| total(&theirs))]);

    let ours = || fens[..100].iter().map(|fen| read_ours(fen).perft(3)).sum::<u64>();
    let theirs = || fens[..100].iter().map(|fen| shakmaty::perft(&read_theirs(fen), 3)).sum();
    race(&format!("{name}: perft 3"), ours() as usize, 5, &[("arbiter", &ours), ("shakmaty", &theirs)]);
}
