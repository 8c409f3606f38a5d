//! The rules core beside shakmaty and cozy-chess, on the positions of real games, each library used its fastest way.

use std::{fmt::Write, hint::black_box};

use arbiter_oracles::{race, real_games};
use arbiter_rules::{Position, Variant};
use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use shakmaty::{
    CastlingMode::Standard,
    Chess, EnPassantMode, Position as _,
    fen::Fen,
    san::{San, SanPlus, Suffix},
    uci::UciMove,
};

/// A FEN, and the UCI move that was played there.
type Turn = (String, String);

fn main() {
    let mut turns: Vec<Turn> = Vec::new();
    for game in real_games() {
        let mut position = Position::start(Variant::Standard);
        for played in game.moves {
            let played = position.read_move(&played).expect("the game is legal");
            turns.push((position.to_string(), played.to_string()));
            position.play(played);
        }
    }
    // A server's next call is about another game, so neighbours must not train the branch predictor.
    let mut random = fastrand::Rng::with_seed(1);
    random.shuffle(&mut turns);
    let turns: Vec<Turn> = turns[..20_000].to_vec();
    list_moves(&turns);
    play_a_move(&turns);
    perft("perft 4 of real positions", turns[..200].iter().map(|(fen, _)| fen.as_str()), 4);
    perft("perft 6 of the start", ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"], 6);
    perft("perft 5 of Kiwipete", ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"], 5);
}

/// Runs `job` on each turn with an empty buffer, and adds up what it returns.
fn each<Buffer: Default>(turns: &[Turn], job: impl Fn(&Turn, &mut Buffer) -> usize) -> u64 {
    let mut out = Buffer::default();
    turns.iter().map(|turn| job(turn, black_box(&mut out)) as u64).sum()
}

fn shakmaty_position(fen: &str) -> Chess {
    Fen::from_ascii(fen.as_bytes()).unwrap().into_position(Standard).unwrap()
}

fn list_moves(turns: &[Turn]) {
    let ours = |(fen, _): &Turn, out: &mut Vec<u8>| {
        out.clear();
        let position: Position = fen.parse().unwrap();
        position.legal_moves().for_each_notated(|each| {
            each.played.uci().append_to(out);
            each.san.append_to(out);
        });
        out.extend_from_slice(position.fen().as_bytes());
        out.len()
    };
    let shakmaty = |(fen, _): &Turn, out: &mut Vec<u8>| {
        out.clear();
        let position = shakmaty_position(fen);
        let legal = position.legal_moves();
        for &played in &legal {
            let mut after = position.clone();
            after.play_unchecked(played);
            let suffix = after
                .is_check()
                .then(|| if after.legal_moves().is_empty() { Suffix::Checkmate } else { Suffix::Check });
            played.to_uci(Standard).append_ascii_to(out);
            SanPlus { san: San::disambiguate(played, &legal), suffix }.append_ascii_to(out);
        }
        Fen::from_position(&position, EnPassantMode::Legal).append_ascii_to(out);
        out.len()
    };
    let cozy = |(fen, _): &Turn, out: &mut String| {
        out.clear();
        let board = cozy_chess::Board::from_fen(fen, false).unwrap();
        board.generate_moves(|moves| {
            for played in moves {
                write!(out, "{}{}", display_uci_move(&board, played), display_san_move(&board, played)).unwrap();
            }
            false
        });
        write!(out, "{board}").unwrap();
        out.len()
    };
    race(
        "FEN in; every move with UCI and SAN, and the FEN, out",
        turns.len(),
        15,
        &[
            ("arbiter", &|| each(turns, ours)),
            ("shakmaty", &|| each(turns, shakmaty)),
            ("cozy-chess", &|| each(turns, cozy)),
        ],
    );
}

fn play_a_move(turns: &[Turn]) {
    // cozy-chess writes an en passant square after every double step, so only the placements are compared.
    let placement = |fen: &[u8]| fen.iter().rposition(|&byte| byte == b'/').unwrap();
    let ours = |(fen, uci): &Turn, out: &mut Vec<u8>| {
        out.clear();
        let position: Position = fen.parse().unwrap();
        out.extend_from_slice(position.after(position.read_move(uci).unwrap()).fen().as_bytes());
        placement(out)
    };
    let shakmaty = |(fen, uci): &Turn, out: &mut Vec<u8>| {
        out.clear();
        let mut position = shakmaty_position(fen);
        position.play_unchecked(UciMove::from_ascii(uci.as_bytes()).unwrap().to_move(&position).unwrap());
        Fen::from_position(&position, EnPassantMode::Legal).append_ascii_to(out);
        placement(out)
    };
    let cozy = |(fen, uci): &Turn, out: &mut String| {
        out.clear();
        let mut board = cozy_chess::Board::from_fen(fen, false).unwrap();
        board.play(parse_uci_move(&board, uci).unwrap());
        write!(out, "{board}").unwrap();
        placement(out.as_bytes())
    };
    race(
        "FEN and a move in; the next FEN out",
        turns.len(),
        31,
        &[
            ("arbiter", &|| each(turns, ours)),
            ("shakmaty", &|| each(turns, shakmaty)),
            ("cozy-chess", &|| each(turns, cozy)),
        ],
    );
}

fn perft<'a>(title: &str, fens: impl IntoIterator<Item = &'a str>, depth: u32) {
    let fens: Vec<&str> = fens.into_iter().collect();
    let total = |count: &dyn Fn(&str) -> u64| fens.iter().map(|fen| count(fen)).sum::<u64>();
    let ours = || total(&|fen| fen.parse::<Position>().unwrap().perft(depth));
    let shakmaty = || total(&|fen| shakmaty::perft(&shakmaty_position(fen), depth));
    let cozy = || total(&|fen| cozy_perft(&cozy_chess::Board::from_fen(fen, false).unwrap(), depth));
    race(title, ours() as usize, 5, &[("arbiter", &ours), ("shakmaty", &shakmaty), ("cozy-chess", &cozy)]);
}

/// Counts the leaves from the destination sets, without listing them.
fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut paths = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            paths += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for played in moves {
                let mut next = board.clone();
                next.play_unchecked(played);
                paths += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    paths
}
