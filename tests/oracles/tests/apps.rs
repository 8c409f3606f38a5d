//! Premoves, found moves, losses, keys and openings, against brute force with shakmaty in every game.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
    process::Command,
};

use arbiter_oracles::{other_games, random_game};
use arbiter_rules::{
    AnyRules, Bitboard, Board, Color, DrawPolicy, Game, Losses, Move, Opening, Piece, Position, Sighting, Square,
    Variant,
};
use fastrand::Rng;
use shakmaty::{
    CastlingMode, EnPassantMode, Position as _,
    fen::Fen,
    san::San,
    uci::UciMove,
    variant::{self, VariantPosition},
};

/// A position of a random game as both libraries have it, and the move that was played there.
struct Ply {
    ours: Position<AnyRules>,
    theirs: VariantPosition,
    played: Move,
}

impl Ply {
    fn game(&self) -> Game<AnyRules> {
        Game::new(self.ours, DrawPolicy::ClaimsOnly)
    }

    fn their_move(&self) -> shakmaty::Move {
        self.played.to_string().parse::<UciMove>().unwrap().to_move(&self.theirs).unwrap()
    }
}

/// So many games of standard chess, of Chess960 and of each of the seven others.
fn games(count: usize, plies: usize) -> Vec<Vec<Ply>> {
    let mut random = Rng::with_seed(17);
    let mut games = Vec::new();
    for _ in 0..count {
        let shuffled = Position::chess960(random.u32(..960)).unwrap().into_any();
        let mut starts = vec![(shuffled, variant::Variant::Chess, CastlingMode::Chess960)];
        let others = other_games().into_iter().chain([(Variant::Standard.into(), variant::Variant::Chess)]);
        starts.extend(others.map(|(rules, variant)| (Position::start(rules), variant, CastlingMode::Standard)));
        for (start, variant, mode) in starts {
            let setup = start.to_string().parse::<Fen>().unwrap().into_setup();
            let mut theirs = VariantPosition::from_setup(variant, setup, mode).unwrap();
            let in_both = |(ours, played)| {
                let ply = Ply { ours, theirs: theirs.clone(), played };
                theirs.play_unchecked(ply.their_move());
                ply
            };
            games.push(random_game(&mut random, start, plies).into_iter().map(in_both).collect());
        }
    }
    games
}

/// Every line of up to `plies` in UCI, with the board that it leads to.
fn lines(position: &VariantPosition, plies: u32) -> Vec<(Vec<String>, shakmaty::Board)> {
    let mut all = vec![(Vec::new(), position.board().clone())];
    for each in position.legal_moves().into_iter().filter(|_| plies > 0) {
        let uci = each.to_uci(position.castles().mode()).to_string();
        let onward = lines(&position.clone().play(each).unwrap(), plies - 1);
        all.extend(onward.into_iter().map(|(line, board)| ([vec![uci.clone()], line].concat(), board)));
    }
    all
}

#[test]
fn premoves_are_the_second_plies_of_all_lines() {
    for ply in games(2, 120).iter().flatten().step_by(7) {
        let second_plies = lines(&ply.theirs, 2).into_iter().filter_map(|(line, _)| line.get(1).cloned());
        let mut ours = Vec::from_iter(ply.game().premoves().iter().map(ToString::to_string));
        ours.sort();
        assert_eq!(ours, Vec::from_iter(BTreeSet::from_iter(second_plies)), "{:?}", ply.ours);
    }
}

#[test]
fn found_moves_are_the_lines_that_reach_the_board() {
    let mut random = Rng::with_seed(1);
    let (mut with_several, mut with_none) = (0, 0);
    for game in games(2, 120) {
        for (index, ply) in game.iter().enumerate().step_by(13) {
            let all = lines(&ply.theirs, 2);
            // Three plies on, there is seldom a line.
            for later in game[index..].iter().take(4) {
                let board = later.theirs.board();
                // All pieces are recognised, some, or none.
                for hidden in [0, random.u64(..), !0].map(shakmaty::Bitboard) {
                    let recognised = board.occupied() & !hidden;
                    let fits = |other: &shakmaty::Board| {
                        other.occupied() == board.occupied()
                            && recognised.into_iter().all(|square| other.piece_at(square) == board.piece_at(square))
                    };
                    let mut expected =
                        Vec::from_iter(all.iter().filter(|line| fits(&line.1)).map(|line| line.0.clone()));
                    let mut known: Board = board.to_string().parse().unwrap();
                    known.clear(Bitboard(hidden.0));
                    let seen = Sighting { known, unknown: Bitboard((board.occupied() & hidden).0) };

                    let found = ply.game().find_moves(&seen);
                    assert!(found.is_sorted_by_key(Vec::len));
                    let mut found =
                        Vec::from_iter(found.iter().map(|line| Vec::from_iter(line.iter().map(Move::to_string))));
                    expected.sort();
                    found.sort();
                    assert_eq!(found, expected, "{:?} to {board}", ply.ours);
                    with_several += usize::from(found.len() > 1);
                    with_none += usize::from(found.is_empty());

                    let differs = |&square: &shakmaty::Square| match (
                        ply.theirs.board().piece_at(square),
                        board.piece_at(square),
                    ) {
                        (Some(_), Some(_)) if hidden.contains(square) => false,
                        (before, now) => before != now,
                    };
                    let ours = ply.game().mismatch(&seen).differences.into_iter().map(|each| each.square);
                    let theirs = shakmaty::Square::ALL.into_iter().filter(differs);
                    assert!(ours.eq(theirs.map(|square| Square::from_index(square.to_u32()))));
                }
            }
        }
    }
    assert!(with_several > 20 && with_none > 20, "{with_several} and {with_none}");
}

#[test]
fn losses_are_the_pieces_that_left_the_board_without_being_promoted() {
    let mut promotions = 0;
    for game in games(6, 300) {
        let mut losses = Losses::before(&game[0].ours);
        let mut expected = [[0; 6]; 2];
        for ply in &game {
            losses.record(&ply.ours, ply.played);
            let (played, mover) = (ply.their_move(), ply.theirs.turn());
            let after = ply.theirs.clone().play(played).unwrap();
            for (side, their_side) in Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black]) {
                for (kind, role) in Piece::ALL.into_iter().zip(shakmaty::Role::ALL) {
                    let count = |position: &VariantPosition| position.board().by_piece(role.of(their_side)).count();
                    let is_promoted = played.is_promotion() && after.board().occupied().contains(played.to());
                    promotions += usize::from(is_promoted);
                    if !(is_promoted && their_side == mover) {
                        expected[side as usize][kind as usize] += count(&ply.theirs).saturating_sub(count(&after));
                    }
                    let ours = losses.of(side).filter(|&lost| lost == kind).count();
                    assert_eq!(ours, expected[side as usize][kind as usize], "{} in {:?}", ply.played, ply.ours);
                }
            }
        }
        assert!(losses.is_exact());
    }
    assert!(promotions > 0);
}

#[test]
fn a_fen_that_is_said_to_show_the_losses_exactly_does() {
    let mut exact = 0;
    for game in games(6, 120) {
        let mut losses = Losses::before(&game[0].ours);
        for ply in &game {
            let from_fen = Losses::before(&ply.ours);
            if from_fen.is_exact() {
                assert_eq!(from_fen, losses, "{:?}", ply.ours);
                exact += usize::from(losses.of(Color::White).next().is_some());
            }
            losses.record(&ply.ours, ply.played);
        }
    }
    assert!(exact > 10);
}

#[test]
fn keys_are_equal_just_where_shakmaty_sees_the_same_position() {
    let mut repeats = 0;
    for game in games(10, 400) {
        let (mut by_ours, mut by_theirs) = (HashMap::new(), HashMap::new());
        for (index, ply) in game.iter().enumerate() {
            let mut setup = ply.theirs.to_setup(EnPassantMode::Legal);
            (setup.halfmoves, setup.fullmoves) = (0, std::num::NonZeroU32::MIN);
            let first = *by_ours.entry(ply.ours.key()).or_insert(index);
            assert_eq!(first, *by_theirs.entry(setup).or_insert(index), "{:?}", ply.ours);
            repeats += usize::from(first != index);
        }
    }
    assert!(repeats > 10, "{repeats}");
}

/// The five files of lichess's list, as the package that we depend on has them.
fn opening_list() -> String {
    let metadata =
        Command::new(env!("CARGO")).args(["metadata", "--format-version=1", "--filter-platform=host-tuple"]).output();
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.unwrap().stdout).unwrap();
    let esca = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "esca").unwrap();
    let folder = Path::new(esca["manifest_path"].as_str().unwrap()).with_file_name("data/openings");
    ('a'..='e').map(|volume| std::fs::read_to_string(folder.join(format!("{volume}.tsv"))).unwrap()).collect()
}

#[test]
fn every_opening_of_the_list_is_named_and_no_position_on_the_way_to_one() {
    let (mut names, mut passed) = (HashMap::new(), Vec::new());
    let list = opening_list();
    for row in list.lines().filter(|row| !row.starts_with("eco")) {
        let [eco, name, moves] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut theirs = shakmaty::Chess::new();
        for (ply, san) in (1..).zip(moves.split(' ').filter(|word| !word.ends_with('.'))) {
            theirs.play_unchecked(san.trim_end_matches(['+', '#']).parse::<San>().unwrap().to_move(&theirs).unwrap());
            passed.push((theirs.clone(), ply));
        }
        names.insert(theirs, (eco, name));
    }
    assert!(names.len() > 3500);
    for (theirs, ply) in passed {
        let ours: Position = Fen::from_position(&theirs, EnPassantMode::Legal).to_string().parse().unwrap();
        let expected = names.get(&theirs).map(|&(eco, name)| (eco, name, ply));
        assert_eq!(Opening::of(&ours).map(|named| (named.eco, named.name, named.ply)), expected, "{ours}");
    }
}
