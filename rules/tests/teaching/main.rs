//! What a learner is told, drawn as diagrams: White's pieces are capitals, and White plays up the page.

mod checks;
mod moves;
mod named;
mod opening;
mod practice;
mod problems;
mod review;
mod set_up;
mod tactics;

use arbiter_rules::{
    ColoredPiece, DrawPolicy, ExplainOptions, Finding, FindingCode, Game, Language, Move, MoveExplanation, Position,
    Square, Variant,
};

/// Eight rows of eight squares, then the other fields of a FEN.
fn drawn(diagram: &str, variant: Variant) -> Game {
    let words: Vec<&str> = diagram.split_whitespace().collect();
    let ranks: Vec<String> = words[..64].chunks(8).map(|rank| rank.concat().replace('.', "1")).collect();
    let fen = format!("{} {}", ranks.join("/"), words[64..].join(" "));
    drawn_fen(&fen, variant)
}

fn drawn_fen(fen: &str, variant: Variant) -> Game {
    Game::new(Position::read_fen(fen, variant).unwrap().value, DrawPolicy::Fide)
}

fn fen(fen: &str) -> Game {
    drawn_fen(fen, Variant::Standard)
}

fn board(diagram: &str) -> Game {
    drawn(diagram, Variant::Standard)
}

fn then(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(game.read_move(text, Language::ENGLISH).unwrap().value);
    }
    game
}

fn opening(moves: &str) -> Game {
    then(Game::new(Position::start(Variant::Standard), DrawPolicy::Fide), moves)
}

fn look(game: &Game) -> Vec<Finding> {
    game.explain_position(None).findings
}

fn play(game: &Game, text: &str) -> MoveExplanation {
    game.clone().play_and_explain(game.read_move(text, Language::ENGLISH).unwrap().value).unwrap()
}

fn moves_of(texts: &str) -> Vec<Move> {
    let mut position = Position::start(Variant::Standard);
    let read = |text| position.read_move(text).inspect(|&played| position.play(played)).unwrap();
    texts.split_whitespace().map(read).collect()
}

/// The findings about a move, where the explanation is told of the moves before it.
fn play_after(moves: &str, text: &str) -> Vec<Finding> {
    let (mut game, history) = (opening(moves), moves_of(moves));
    let (played, options) =
        (game.position().read_move(text).unwrap(), ExplainOptions { history: &history, ..Default::default() });
    game.play_and_explain_with(played, options).unwrap().findings
}

/// "Ke1 bb4 d2": each square after the letter of the piece on it.
fn lit(squares: &[(Square, Option<ColoredPiece>)]) -> String {
    let name = |(square, piece): &(Square, Option<ColoredPiece>)| match piece {
        Some(piece) => format!("{}{square}", piece.letter()),
        None => square.to_string(),
    };
    squares.iter().map(name).collect::<Vec<_>>().join(" ")
}

fn line(finding: &Finding) -> String {
    finding.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn codes(findings: &[Finding]) -> Vec<FindingCode> {
    findings.iter().map(|finding| finding.code).collect()
}

/// Asserts that there is such a finding, and returns it.
#[track_caller]
fn told<'a>(findings: &'a [Finding], code: FindingCode, squares: &str, message: &str) -> &'a Finding {
    let fits = |each: &&Finding| each.code == code && lit(&each.squares) == squares && each.message == message;
    let Some(finding) = findings.iter().find(fits) else {
        let all = findings.iter().map(|each| format!("{} [{}] {}\n", each.code, lit(&each.squares), each.message));
        panic!("no {code} [{squares}] {message}\namong\n{}", all.collect::<String>());
    };
    finding
}

#[track_caller]
fn not_told(findings: &[Finding], code: FindingCode) {
    assert_eq!(findings.iter().find(|finding| finding.code == code), None);
}
