//! Workloads: varied requests to one call, each with what its answer must hold.

mod games;
pub mod oracle;
pub mod template;

use std::rc::Rc;

use fastrand::Rng;
use serde_json::{Value, json};
use shakmaty::{Chess, Position, Square, uci::UciMove};

use self::games::{Game, Turn, fen, san, uci};

const BATCH_SIZE: usize = 256;

#[derive(Clone)]
pub struct Case {
    pub request: Value,
    pub expected: Value,
}

#[derive(Clone)]
pub struct Workload {
    /// The gRPC method: "LegalMoves".
    pub call: String,
    pub cases: Rc<[Case]>,
    /// The positions that one call asks about. Costs are given for one.
    pub positions: usize,
}

impl Workload {
    fn new(call: &str, cases: impl Iterator<Item = Case>) -> Self {
        Self { call: call.into(), cases: cases.collect(), positions: 1 }
    }
}

/// Makes workloads. The same data and seed give the same ones.
pub struct Source {
    games: Vec<Game>,
    seed: u64,
    /// The number of different requests in a workload of ordinary calls.
    variety: usize,
    pub is_real: bool,
}

impl Source {
    pub fn new(seed: u64, variety: usize) -> Self {
        let (is_real, mut random) = (std::env::var_os("ARBITER_TEST_DATA").is_some(), Rng::with_seed(seed));
        let games = match is_real {
            true => Game::real(),
            false => (0..1000).map(|_| Game::random(&mut random, Chess::default())).collect(),
        };
        Self { games, seed, variety, is_real }
    }

    /// Turns of `games` without end, each as likely as any other.
    fn draw<'a>(&self, games: &'a [Game]) -> impl Iterator<Item = Turn<'a>> + use<'a> {
        let turns: Vec<Turn> =
            games.iter().flat_map(|game| (0..game.moves.len()).map(move |ply| Turn { game, ply })).collect();
        let mut random = Rng::with_seed(self.seed);
        std::iter::from_fn(move || random.choice(&turns).copied())
    }

    fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        self.draw(&self.games).take(self.variety)
    }

    /// Games of more than `plies` moves: the usual ones if enough of them last so long.
    fn games_past(&self, plies: usize) -> Vec<Game> {
        let count = (self.variety * 10 / plies).clamp(4, self.variety / 4);
        let usual: Vec<Game> = self.games.iter().filter(|game| game.moves.len() > plies).take(count).cloned().collect();
        let mut random = Rng::with_seed(self.seed);
        if usual.len() == count { usual } else { (0..count).map(|_| Game::long(&mut random, plies)).collect() }
    }

    pub fn legal_moves(&self) -> Workload {
        Workload::new("LegalMoves", self.turns().map(legal_moves))
    }

    pub fn game_status(&self) -> Workload {
        let case = |turn: Turn| Case {
            request: json!({"fen": fen(turn.position())}),
            expected: oracle::game_status(turn.position(), 1),
        };
        Workload::new("GameStatus", self.turns().map(case))
    }

    pub fn apply_move(&self) -> Workload {
        Workload::new("ApplyMove", self.turns().map(|turn| apply_move(turn, uci)))
    }

    pub fn apply_move_in_san(&self) -> Workload {
        Workload::new("ApplyMove", self.turns().map(|turn| apply_move(turn, san)))
    }

    pub fn batch(&self) -> Workload {
        let mut turns = self.draw(&self.games);
        let case = |_| {
            let (calls, answers): (Vec<Value>, Vec<Value>) =
                turns.by_ref().take(BATCH_SIZE).map(as_call).map(|case| (case.request, case.expected)).unzip();
            Case { request: json!({"calls": calls}), expected: json!({"answers": answers}) }
        };
        Workload { positions: BATCH_SIZE, ..Workload::new("Batch", (0..self.variety.div_ceil(BATCH_SIZE)).map(case)) }
    }

    pub fn stream(&self) -> Workload {
        let wrap =
            |case: Case| Case { request: json!({"call": case.request}), expected: json!({"answer": case.expected}) };
        Workload::new("Stream", self.turns().map(as_call).map(wrap))
    }

    /// A piece of the side to move, sent to a square where it may not go.
    pub fn illegal_moves(&self) -> Workload {
        let mut random = Rng::with_seed(self.seed);
        let case = |turn: Turn| {
            let position = turn.position();
            let mut attempts = std::iter::from_fn(|| {
                let (from, to) = (random.choice(position.us())?, Square::new(random.u32(8..56)));
                Some((from != to).then_some(UciMove::Normal { from, to, promotion: None }))
            });
            let illegal = attempts.by_ref().flatten().find(|attempt| attempt.to_move(position).is_err());
            Case {
                request: json!({"fen": fen(position), "move": illegal.map(|illegal| illegal.to_string())}),
                expected: json!({"error": {"reason": "ILLEGAL_MOVE", "field": "move"}}),
            }
        };
        Workload::new("ApplyMove", self.turns().map(case))
    }

    pub fn chess960(&self) -> Workload {
        let mut random = Rng::with_seed(self.seed);
        let play = |_| {
            let start = games::shuffled_start(&mut random);
            Game::random(&mut random, start)
        };
        let games: Vec<Game> = (0..200).map(play).collect();
        let case = |turn| {
            let mut case = legal_moves(turn);
            case.request["variant"] = "VARIANT_CHESS960".into();
            case
        };
        Workload::new("LegalMoves", self.draw(&games).take(self.variety).map(case))
    }

    /// The legal moves after a history of `plies`, under the one policy that lets a game go on for ever.
    pub fn history(&self, plies: usize) -> Workload {
        let case = |game| {
            let turn = Turn { game, ply: plies };
            let moves = turn.moves_since(turn.at(0), uci);
            Case {
                request: json!({"fen": "startpos", "moves": moves, "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY"}),
                expected: oracle::legal_moves(turn.position(), turn.occurrences()),
            }
        };
        let games = self.games_past(plies);
        Workload::new("LegalMoves", games.iter().map(case))
    }
}

fn legal_moves(turn: Turn) -> Case {
    Case { request: json!({"fen": fen(turn.position())}), expected: oracle::legal_moves(turn.position(), 1) }
}

/// The same as a member of a batch or a stream.
fn as_call(turn: Turn) -> Case {
    let Case { request, expected } = legal_moves(turn);
    Case { request: json!({"legalMoves": request}), expected: json!({"legalMoves": expected}) }
}

/// The turn as an app that keeps `resume` would send it.
fn apply_move(turn: Turn, write: fn(&Chess, shakmaty::Move) -> String) -> Case {
    let (reset, played) = (turn.last_reset(), write(turn.position(), turn.next_move()));
    Case {
        request: json!({"fen": fen(reset.position()), "moves": turn.moves_since(reset, write), "move": played}),
        expected: oracle::apply_move(turn),
    }
}
