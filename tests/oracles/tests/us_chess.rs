//! Rule 14E of US Chess, against plain minimax with shakmaty.

use std::collections::HashMap;

use arbiter_rules::{Budget, Color, DrawPolicy, Event, Game, MateTest, Outcome, Position, Ruling};
use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

/// Longer mates than chance gives: Black's own pawn shuts the king in.
const STAMMA: [&str; 2] = ["8/8/8/8/8/p2N4/k1K5/8 w - - 0 60", "8/8/8/8/p7/3N4/k1K5/8 w - - 0 60"];

fn black_runs_out_of_time(position: Position) -> Ruling {
    let mut game = Game::new(position, DrawPolicy::ClaimsOnly);
    game.adjudicate(Event::Timeout(Color::Black), MateTest::UsChess, Budget::default()).expect("it is decided")
}

/// Whether White mates within so many `moves`, whoever is to move.
fn white_mates(position: &Chess, moves: u32, known: &mut HashMap<(Chess, u32), bool>) -> bool {
    let (legal, is_white) = (position.legal_moves(), position.turn().is_white());
    if legal.is_empty() || moves == 0 || position.board().white().count() == 1 {
        return !is_white && position.is_checkmate();
    }
    if let Some(&mates) = known.get(&(position.clone(), moves)) {
        return mates;
    }
    let mut after = legal.into_iter().map(|each| {
        let mut next = position.clone();
        next.play_unchecked(each);
        white_mates(&next, moves - u32::from(is_white), known)
    });
    let mates = if is_white { after.any(|mates| mates) } else { after.all(|mates| mates) };
    known.insert((position.clone(), moves), mates);
    mates
}

/// Black's king is in a corner, with the other pieces close by, so that some mates are forced.
fn cornered(random: &mut Rng, pieces: &str) -> Option<Position> {
    let mut ranks = [['1'; 8]; 8];
    for letter in pieces.chars() {
        let reach = match letter {
            'k' => 2,
            'K' => 3,
            _ => 4,
        };
        let file = if letter == 'p' { 0 } else { random.usize(..reach) };
        let square = &mut ranks[7 - random.usize(..reach)][file];
        (*square == '1').then(|| *square = letter)?;
    }
    let placement = ranks.map(String::from_iter).join("/");
    format!("{placement} {} - - 0 60", if random.bool() { 'w' } else { 'b' }).parse().ok()
}

#[test]
fn slight_material_wins_just_where_mate_is_forced() {
    /// As deep as minimax goes in a test's time, where it finds nothing.
    const SHALLOW: u32 = 3;
    let (mut random, mut wins, mut draws) = (Rng::with_seed(14), 0, 0);
    for (pieces, article) in
        [("KNkp", "14E2"), ("KBkpn", "14E2"), ("KNkr", "14E2"), ("KNNk", "14E3"), ("KNNkb", "14E3")]
    {
        let in_play = |position: &Position| Game::new(*position, DrawPolicy::ClaimsOnly).ending().is_none();
        let positions = std::iter::repeat_with(|| cornered(&mut random, pieces)).flatten().filter(in_play);
        let studies = STAMMA.iter().filter(|_| pieces == "KNkp").map(|fen| fen.parse().unwrap());
        for position in positions.take(if pieces == "KNkp" { 30 } else { 4 }).chain(studies) {
            let ruling = black_runs_out_of_time(position);
            assert_eq!(ruling.article, article, "{position}");
            let fen: Fen = position.to_string().parse().unwrap();
            let (theirs, known) = (fen.into_position(CastlingMode::Standard).unwrap(), &mut HashMap::new());
            if ruling.outcome == Outcome::Draw {
                assert!(!white_mates(&theirs, SHALLOW, known), "{position}");
                draws += 1;
                continue;
            }
            let moves = ruling.forced_mate.len().div_ceil(2) as u32;
            assert_eq!(ruling.outcome, Outcome::Win(Color::White));
            assert!(white_mates(&theirs, moves, known) && !white_mates(&theirs, moves - 1, known), "{position}");
            assert!(ruling.forced_mate.into_iter().fold(position, |at, each| at.after(each)).is_checkmate());
            wins += 1;
        }
    }
    assert!(wins >= 5 && draws >= 5, "{wins} and {draws}");
}

#[test]
fn other_material_is_ruled_on_without_a_search() {
    let white_wins = Outcome::Win(Color::White);
    for (placement, outcome, article) in [
        ("4k3/p7/8/8/8/8/8/4K3", Outcome::Draw, "14E1"),
        ("4k3/p7/8/8/8/8/8/NN2K3", white_wins, "13C"),
        ("4k3/8/8/8/8/8/8/NB2K3", white_wins, "13C"),
        ("4k3/8/8/8/8/8/P7/4K3", white_wins, "13C"),
        ("4k2r/8/8/8/8/8/8/1B1BK3", Outcome::Draw, "14D"),
    ] {
        let mut game = Game::new(format!("{placement} b - - 0 60").parse().unwrap(), DrawPolicy::Fide);
        let mut rule = |event| game.adjudicate(event, MateTest::UsChess, Budget::of(0)).unwrap();
        let (flag, resigned) = (rule(Event::Timeout(Color::Black)), rule(Event::Resignation(Color::Black)));
        assert_eq!((flag.outcome, flag.article), (outcome, article), "{placement}");
        assert_eq!((resigned.outcome, resigned.article), (white_wins, "13B"), "{placement}");
    }
}
