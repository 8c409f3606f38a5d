// A beginner's course. The title, task and tip of each lesson are in words/, under its id.

/** @import { Move } from "../types.js" */
/** @import english from "../words/en.js" */

/**
 * What the pupil is to do.
 * - move: one move that `accepts` agrees to.
 * - line: the moves of the solution, which are answered by `replies`.
 * - mate: mate in so many moves, against the server's defence.
 * - tour: bring a piece to each of some squares.
 * - race: take all the other side's pieces or promote, before it does.
 * - refusal: try what the server refuses with this cause.
 * - claim: claim a draw.
 * - spot: press each square that the server remarks on.
 * @typedef {{ kind: "move", accepts: (move: Move) => boolean }
 *   | { kind: "line", replies: string[] }
 *   | { kind: "mate", moves: number }
 *   | { kind: "tour", piece: string, squares: string[] }
 *   | { kind: "refusal", cause: string }
 *   | { kind: "race" | "claim" | "spot" }} Goal
 */

/**
 * @typedef {object} Lesson
 * @property {keyof typeof english.lessons} id
 * @property {string} [fen]
 * @property {string} [variant]
 * @property {string} [drawPolicy]
 * @property {string[]} [moves] Played before the pupil takes over. All moves here are UCI, which every language reads.
 * @property {Goal} goal
 * @property {string[]} solution The pupil's moves, as "Show me" plays them.
 */

/** @param {string} text */
const list = (text) => text.split(" ");

/** @type {(accepts: (move: Move) => boolean) => Goal} */
const oneMove = (accepts) => ({ kind: "move", accepts });
/** @type {(moves: string) => Goal} */
const oneOf = (moves) => oneMove(({ uci }) => list(moves).includes(uci));
/** @type {(replies: string) => Goal} */
const line = (replies) => ({ kind: "line", replies: list(replies) });
/** @type {(piece: string, squares: string) => Goal} */
const tour = (piece, squares) => ({ kind: "tour", piece, squares: list(squares) });
const castles = oneMove(({ castling }) => castling !== undefined);
const wins = oneMove(({ san }) => san.endsWith("#"));

/** A board that needs no kings, and that no count of moves ever draws. */
const PRACTICE = { variant: "practice", drawPolicy: "claims_only" };

/** @type {Record<keyof typeof english.chapters, Lesson[]>} */
export const COURSE = {
  pieces: [
    {
      id: "rook",
      ...PRACTICE,
      fen: "8/8/1p4p1/1P4P1/3p4/3P4/8/R7 w - - 0 1",
      goal: tour("PIECE_ROOK", "b6 g6 d4"),
      solution: list("a1a6 a6b6 b6g6 g6d6 d6d4"),
    },
    {
      id: "bishop",
      ...PRACTICE,
      fen: "8/8/8/8/4B3/8/8/8 w - - 0 1",
      goal: tour("PIECE_BISHOP", "h7 g8 a2"),
      solution: list("e4h7 h7g8 g8a2"),
    },
    {
      id: "queen",
      ...PRACTICE,
      fen: "8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1",
      goal: { kind: "race" },
      solution: list("d1d7 d7e7 e7f7 f7a2 a2a3 a3b4 b4c5 c5g5 g5h5"),
    },
    {
      id: "knight",
      ...PRACTICE,
      fen: "8/8/8/8/8/8/8/N7 w - - 0 1",
      goal: tour("PIECE_KNIGHT", "b3 d4 e6 h7"),
      solution: list("a1b3 b3d4 d4e6 e6g5 g5h7"),
    },
    {
      id: "king",
      fen: "4k3/8/8/r7/4K3/8/8/8 w - - 0 1",
      goal: { kind: "refusal", cause: "KING_INTO_CHECK" },
      solution: ["e4e5"],
    },
    {
      id: "pawn-wars",
      ...PRACTICE,
      fen: "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
      goal: { kind: "race" },
      solution: list("b2b4 b4a5 a5a6 a6a7 a7a8q"),
    },
    {
      id: "spot-the-mistake",
      fen: "rbnqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1",
      goal: { kind: "spot" },
      solution: [],
    },
  ],
  worth: [
    { id: "good-trade", fen: "6k1/5ppp/2p5/3r4/8/2N5/5PPP/2R3K1 w - - 0 1", goal: line("c6d5"), solution: ["c3d5"] },
    {
      id: "bad-trade",
      fen: "r5k1/5ppp/2p5/3p4/8/7P/5PP1/3Q2K1 w - - 0 1",
      moves: ["d1d5"],
      goal: oneOf("c6d5"),
      solution: ["c6d5"],
    },
  ],
  check: [
    {
      id: "out-of-check",
      fen: "4r1k1/5ppp/8/1B6/8/2N5/P4PPP/4K3 w - - 0 1",
      goal: oneMove(() => true),
      solution: ["b5e8"],
    },
    {
      id: "pinned",
      moves: list("e2e4 e7e5 g1f3 b8c6 f1b5 d7d6 d2d4"),
      goal: { kind: "refusal", cause: "PIECE_PINNED" },
      solution: ["c6d4"],
    },
    {
      id: "checkmate",
      fen: "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1",
      goal: { kind: "mate", moves: 1 },
      solution: ["d1d8"],
    },
    { id: "stalemate", fen: "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", goal: { kind: "mate", moves: 1 }, solution: ["f1f8"] },
  ],
  special: [
    {
      id: "castling",
      fen: "r3k2r/pppq1ppp/2np1n2/4p3/4P3/2NP1N2/PPPQ1PPP/R3K2R w KQkq - 0 9",
      goal: castles,
      solution: ["e1g1"],
    },
    {
      id: "no-castling",
      fen: "r3k2r/p1p2ppp/bp6/8/8/8/PPP2PPP/R3K2R w KQkq - 0 14",
      goal: castles,
      solution: ["e1c1"],
    },
    { id: "promotion", fen: "8/2q1P1k1/8/8/8/8/5PP1/6K1 w - - 0 1", goal: line("g7g6"), solution: list("e7e8n e8c7") },
    { id: "en-passant", moves: list("e2e4 a7a6 e4e5 d7d5"), goal: oneOf("e5d6"), solution: ["e5d6"] },
  ],
  draws: [
    { id: "too-few-pieces", fen: "8/8/4k3/8/8/2p5/8/B3K3 w - - 0 1", goal: oneOf("a1c3"), solution: ["a1c3"] },
    {
      id: "dead-position",
      fen: "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P3/6P1/4K3 w - - 0 1",
      goal: oneOf("g2g3"),
      solution: ["g2g3"],
    },
    {
      id: "repetition",
      moves: list("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1"),
      goal: { kind: "claim" },
      solution: ["f6g8"],
    },
    { id: "fifty-moves", fen: "8/8/4k3/8/8/3BK3/3N4/8 w - - 99 110", goal: { kind: "claim" }, solution: ["d2f3"] },
  ],
  habits: [
    { id: "centre", goal: oneOf("e2e4 d2d4"), solution: ["e2e4"] },
    {
      id: "develop",
      moves: list("e2e4 e7e5"),
      goal: oneOf("g1f3 g1e2 g1h3 b1c3 b1a3 f1e2 f1d3 f1c4 f1b5"),
      solution: ["g1f3"],
    },
    { id: "castle-early", moves: list("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5"), goal: castles, solution: ["e1g1"] },
    {
      id: "threats",
      moves: list("e2e4 e7e5 f1c4 b8c6 d1h5"),
      goal: oneOf("g7g6 d8e7 d8f6 g8h6 d7d5"),
      solution: ["g7g6"],
    },
    {
      id: "keep-pieces",
      moves: list("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6"),
      goal: oneOf("b5a4 b5c4 b5d3 b5e2 b5f1 b5c6"),
      solution: ["b5a4"],
    },
  ],
  tactics: [
    { id: "fork", fen: "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1", goal: line("e8d7"), solution: list("d5c7 c7a8") },
    { id: "pin", fen: "4k3/5ppp/8/4q3/8/8/5PPP/3R1K2 w - - 0 1", goal: line("e5e1"), solution: list("d1e1 f1e1") },
    { id: "skewer", fen: "8/8/8/q3k3/8/8/6K1/7R w - - 0 1", goal: line("e5d4"), solution: list("h1h5 h5a5") },
    {
      id: "discovered-attack",
      fen: "3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1",
      goal: line("g8h7"),
      solution: list("d3h7 d1d8"),
    },
    {
      id: "smothered-mate",
      fen: "6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 1",
      goal: { kind: "mate", moves: 1 },
      solution: ["g5f7"],
    },
    {
      id: "ladder-mate",
      fen: "8/7k/R7/8/8/8/8/1R4K1 w - - 0 1",
      goal: { kind: "mate", moves: 2 },
      solution: list("b1b7 a6a8"),
    },
    {
      id: "sacrifice",
      fen: "2r3k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1",
      goal: { kind: "mate", moves: 2 },
      solution: list("e2e8 e1e8"),
    },
  ],
  variants: [
    {
      id: "chess960",
      variant: "chess960",
      fen: "bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1",
      moves: list("e1f3 e8f6 f1e1 f8e8"),
      goal: castles,
      solution: ["g1h1"],
    },
    {
      id: "crazyhouse",
      variant: "crazyhouse",
      fen: "6k1/5ppp/8/8/8/8/5PPP/6K1[R] w - - 0 1",
      goal: wins,
      solution: ["R@e8"],
    },
    { id: "atomic", variant: "atomic", moves: list("g1f3 a7a6 f3e5 a6a5"), goal: wins, solution: ["e5f7"] },
    {
      id: "antichess",
      variant: "antichess",
      fen: "8/8/8/8/8/p7/7R/8 w - - 0 1",
      goal: line("a3b2"),
      solution: ["h2b2"],
    },
    { id: "horde", variant: "horde", fen: "7k/4P1pp/8/8/PPPP4/PPPP4/8/8 w - - 0 1", goal: wins, solution: ["e7e8q"] },
    {
      id: "king_of_the_hill",
      variant: "king_of_the_hill",
      fen: "4k3/8/8/2p5/8/3K4/8/8 w - - 0 1",
      goal: wins,
      solution: ["d3e4"],
    },
    {
      id: "three_check",
      variant: "three_check",
      fen: "4k3/pppp1ppp/8/8/8/8/PPPP1PPP/R5K1 w - - 1+3 0 1",
      goal: wins,
      solution: ["a1e1"],
    },
    {
      id: "racing_kings",
      variant: "racing_kings",
      fen: "8/6K1/8/8/8/k7/8/5r2 w - - 0 1",
      goal: wins,
      solution: ["g7g8"],
    },
  ],
};

export const LESSONS = Object.values(COURSE).flat();
