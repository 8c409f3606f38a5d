//! Questions of the form "can this side still mate?": the labelled sets, and random blocked positions.

use arbiter_rules::{Color, Mate, Position, Variant};
use fastrand::Rng;

use crate::data;

/// A question with its known answer.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// Where it is asked.
    pub position: Position,
    /// The side that is to give mate.
    pub winner: Color,
    /// Whether it can.
    pub can_mate: bool,
}

/// Both questions on each position of `helpmate/<file>`.
pub fn questions(file: &str) -> Vec<Question> {
    let text = std::fs::read_to_string(data("helpmate").join(file)).expect("the file is in the test data");
    let labelled = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let both_sides = |(label, fen): (&str, &str)| {
        let position = fen.parse().expect(fen);
        Color::ALL.map(|winner| Question { position, winner, can_mate: label.as_bytes()[winner as usize] != b'-' })
    };
    labelled.flat_map(both_sides).collect()
}

impl Question {
    /// The same question with the a-file and the h-file changing places. Where a side may still castle that is
    /// another question, as castling is lopsided, so such a one stays as it is.
    pub fn mirrored(self) -> Self {
        if self.position.castling_rooks().any() {
            return self;
        }
        let position = self.rewritten(|[board, turn, castling, en_passant]| {
            let ranks: Vec<String> = board.split('/').map(|rank| rank.chars().rev().collect()).collect();
            format!("{} {turn} {castling} {}", ranks.join("/"), translate(en_passant, "abcdefgh", "hgfedcba"))
        });
        Self { position, ..self }
    }

    /// The same question with White and Black changing places.
    pub fn with_colours_swapped(self) -> Self {
        let swap = |pieces| translate(pieces, "PNBRQKpnbrqk", "pnbrqkPNBRQK");
        let position = self.rewritten(|[board, turn, castling, en_passant]| {
            let ranks: Vec<String> = board.split('/').rev().map(|rank| swap(rank.to_owned())).collect();
            let (turn, en_passant) = (translate(turn, "wb", "bw"), translate(en_passant, "36", "63"));
            format!("{} {turn} {} {en_passant}", ranks.join("/"), swap(castling.to_owned()))
        });
        Self { position, winner: !self.winner, ..self }
    }

    fn rewritten(&self, rewrite: impl Fn([&str; 4]) -> String) -> Position {
        let fen = self.position.to_string();
        let fields: Vec<&str> = fen.split(' ').collect();
        rewrite([fields[0], fields[1], fields[2], fields[3]]).parse().expect(&fen)
    }

    /// Whether `answer` goes against the label, or gives a line that does not end in the winner's mate.
    pub fn refutes(&self, answer: &Mate) -> bool {
        match answer {
            Mate::Possible(line) => !self.can_mate || !mates(&self.position, self.winner, line),
            Mate::Impossible => self.can_mate,
            Mate::Undecided => false,
        }
    }
}

fn translate(text: impl AsRef<str>, from: &str, to: &str) -> String {
    text.as_ref().chars().map(|letter| from.find(letter).map_or(letter, |at| to.as_bytes()[at].into())).collect()
}

/// Whether `line`, replayed by shakmaty, is legal and ends with `winner` giving mate.
pub fn mates(start: &Position, winner: Color, line: &[arbiter_rules::Move]) -> bool {
    use shakmaty::{CastlingMode, Chess, Position as _, PositionError, fen::Fen, uci::UciMove};
    let fen: Fen = start.to_string().parse().expect("we write good FENs");
    let position = fen.into_position::<Chess>(CastlingMode::from_chess960(start.variant() == Variant::Chess960));
    let position =
        position.or_else(PositionError::ignore_too_much_material).or_else(PositionError::ignore_impossible_check);
    let end = line.iter().try_fold(position.expect("the position is playable"), |position, played| {
        let played = played.to_string().parse::<UciMove>().ok()?.to_move(&position).ok()?;
        position.play(played).ok()
    });
    end.is_some_and(|end| end.is_checkmate() && end.turn().is_white() == (winner == Color::Black))
}

/// A position with chains of pawns that stand head to head, and a few pawns and pieces strewn about.
pub fn random_blocked(random: &mut Rng) -> Position {
    loop {
        let mut ranks = [['1'; 8]; 8];
        let (mut rank, gaps) = (random.usize(1..6), random.u8(..4));
        for file in 0..8 {
            if random.u8(..8) >= gaps {
                let squares = ranks.as_flattened_mut();
                (squares[rank * 8 + file], squares[rank * 8 + 8 + file]) = ('P', 'p');
                rank = if random.bool() { rank + 1 } else { rank - 1 }.clamp(1, 5);
            }
        }
        let extras: Vec<char> = (0..random.u8(..5))
            .filter_map(|_| random.choice("PPppBBBbbbNnRrQq".as_bytes()))
            .map(|&letter| letter.into())
            .collect();
        for piece in extras.into_iter().chain(['K', 'k']) {
            ranks[random.usize(..8)][random.usize(..8)] = piece;
        }
        if let Some(position) = playable(&ranks, random) {
            return position;
        }
    }
}

/// `position` with a piece or two moved, added or taken away. Near a dead position lie the live ones that look dead.
pub fn random_neighbour(position: &Position, random: &mut Rng) -> Position {
    loop {
        let mut ranks = [['1'; 8]; 8];
        for square in position.board().occupied() {
            ranks[usize::from(square.rank())][usize::from(square.file())] =
                position.board().at(square).map_or('1', |piece| piece.letter());
        }
        let squares = ranks.as_flattened_mut();
        for _ in 0..random.u8(1..3) {
            match random.u8(..3) {
                0 => squares[random.usize(..64)] = b"PPppBBbbNnRrQq11"[random.usize(..16)].into(),
                _ => squares.swap(
                    random
                        .choice(position.board().occupied().into_iter().collect::<Vec<_>>())
                        .map_or(0, |from| from.index()),
                    random.usize(..64),
                ),
            }
        }
        if let Some(position) = playable(&ranks, random) {
            return position;
        }
    }
}

fn playable(ranks: &[[char; 8]; 8], random: &mut Rng) -> Option<Position> {
    let rank_text = |rank: &[char; 8]| {
        let runs = rank.chunk_by(|one, next| (*one, *next) == ('1', '1'));
        runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].to_string() }).collect()
    };
    let ranks: Vec<String> = ranks.iter().rev().map(rank_text).collect();
    format!("{} {} - - 0 1", ranks.join("/"), if random.bool() { 'w' } else { 'b' }).parse().ok()
}
