//! The games that requests are drawn from, played out by shakmaty.

use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, fen::Fen, san::SanPlus};

#[derive(Clone)]
pub struct Game {
    /// One more than `moves`: the position before each, and the last.
    pub positions: Vec<Chess>,
    pub moves: Vec<Move>,
}

/// A game as it stood after `ply` moves. It is never over, and has a next move.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub game: &'a Game,
    pub ply: usize,
}

pub fn fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

pub fn uci(position: &Chess, played: Move) -> String {
    played.to_uci(position.castles().mode()).to_string()
}

pub fn san(position: &Chess, played: Move) -> String {
    SanPlus::from_move(position.clone(), played).to_string()
}

impl Game {
    /// Plays what `choose` picks, until it picks nothing.
    fn play(start: Chess, mut choose: impl FnMut(&Self, &Chess) -> Option<Move>) -> Self {
        let (mut game, mut now) = (Self { positions: vec![start.clone()], moves: Vec::new() }, start);
        while let Some(chosen) = choose(&game, &now) {
            now.play_unchecked(chosen);
            game.positions.push(now.clone());
            game.moves.push(chosen);
        }
        game
    }

    fn last_turn(&self) -> Turn<'_> {
        Turn { game: self, ply: self.moves.len() }
    }

    /// Whether no rule of draws is near, on which the rivals differ.
    fn is_plainly_on(&self, now: &Chess) -> bool {
        !now.is_insufficient_material() && now.halfmoves() < 99 && self.last_turn().occurrences() < 3
    }

    /// The games of the public test data.
    pub fn real() -> Vec<Self> {
        let replay = |recorded: arbiter_oracles::RecordedGame| {
            Self::play(Chess::default(), |game, now| {
                let text = recorded.moves.get(game.moves.len()).filter(|_| game.is_plainly_on(now))?;
                text.parse::<SanPlus>().ok()?.san.to_move(now).ok()
            })
        };
        arbiter_oracles::real_games().into_iter().map(replay).filter(|game| !game.moves.is_empty()).collect()
    }

    /// Random moves, for about as long as people play.
    pub fn random(random: &mut Rng, start: Chess) -> Self {
        let plies = random.usize(40..130);
        Self::play(start, |game, now| {
            random.choice(now.legal_moves()).filter(|_| game.moves.len() < plies && game.is_plainly_on(now))
        })
    }

    /// Random moves that never end the game, with a pawn move or a capture only when the fifty-move rule draws near.
    /// Captures stop at sixteen pieces, so that past some 2,000 plies the game needs the claims-only policy.
    pub fn long(random: &mut Rng, plies: usize) -> Self {
        Self::play(Chess::default(), |game, now| {
            let mut moves = now.legal_moves();
            random.shuffle(&mut moves);
            let resets_clock = now.halfmoves() >= 40 && now.board().occupied().count() > 16;
            moves.sort_by_key(|each| each.is_zeroing() != resets_clock);
            let goes_on = |&each: &Move| now.clone().play(each).is_ok_and(|next| !next.legal_moves().is_empty());
            moves.into_iter().find(goes_on).filter(|_| game.moves.len() <= plies)
        })
    }
}

/// A set-up of Chess960.
pub fn shuffled_start(random: &mut Rng) -> Chess {
    loop {
        let mut rank = *b"rnbqkbnr";
        random.shuffle(&mut rank);
        let rank = String::from_utf8_lossy(&rank);
        let is_sound = rank.replace(['n', 'b', 'q'], "") == "rkr"
            && rank.match_indices('b').map(|(file, _)| file).sum::<usize>() % 2 == 1;
        if is_sound {
            let fen = format!("{rank}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", rank.to_uppercase());
            let fen: Fen = fen.parse().expect("it is a FEN");
            return fen.into_position(CastlingMode::Chess960).expect("the set-up is legal");
        }
    }
}

impl<'a> Turn<'a> {
    pub fn position(self) -> &'a Chess {
        &self.game.positions[self.ply]
    }

    pub fn next_move(self) -> Move {
        self.game.moves[self.ply]
    }

    pub fn at(self, ply: usize) -> Self {
        Self { ply, ..self }
    }

    /// The turn just after the last capture or pawn move, which is where `resume` starts.
    pub fn last_reset(self) -> Self {
        self.at(self.ply - self.position().halfmoves() as usize)
    }

    /// The moves from `earlier` to here, each as `write` has it.
    pub fn moves_since(self, earlier: Self, write: fn(&Chess, Move) -> String) -> Vec<String> {
        (earlier.ply..self.ply).map(|ply| write(&self.game.positions[ply], self.game.moves[ply])).collect()
    }

    pub fn occurrences(self) -> usize {
        self.game.positions[self.last_reset().ply..=self.ply].iter().filter(|&seen| seen == self.position()).count()
    }
}
