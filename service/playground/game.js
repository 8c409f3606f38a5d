// A game as a value: a first position and a line of moves. The server judges every step.

import { call } from "./api.js";
import { turnOf } from "./fen.js";
import { fill, language, words } from "./words.js";

/** @import { Address } from "./address.js" */
/** @import { Lesson } from "./lessons/course.js" */
/** @import { Finding, GameState, Move, Opening, PgnGame, Ply } from "./types.js" */

/**
 * @typedef {object} Game
 * @property {Lesson} [lesson]
 * @property {{ fen: string, variant?: string, drawPolicy?: string }} start As it is sent. `fen` may be "startpos".
 * @property {string} firstFen
 * @property {Ply[]} plies Moves that were taken back stay here until another is played.
 * @property {number} ply How many of them are on the board.
 * @property {keyof typeof ENDS} [end] What the players did after the last of `plies`.
 * @property {{ pgn: string, game: PgnGame }} [source] The PGN that it was loaded from.
 * @property {Finding[]} remarks What the server says of the way the first position is set up.
 * @property {string[]} notes What was repaired or left out in loading it.
 */

/**
 * How the game stands at the position on the board.
 * @typedef {object} Standing
 * @property {GameState} state That of the board alone.
 * @property {Move[]} legalMoves
 * @property {Opening} [opening]
 * @property {{ outcome: string, summary: string }} [result] Given if the players ended the game here.
 */

/** The ways in which players end a game, as Adjudicate is asked about them. */
export const ENDS = {
  claim: { event: "draw_claim" },
  "claim-by-move": { event: "draw_claim" },
  agreement: { event: "draw_agreement" },
  "white-resigns": { event: "resignation", player: "white" },
  "black-resigns": { event: "resignation", player: "black" },
};

/** Has moves read and written in the piece letters of the page's language. */
export const LETTERS = { notationLanguage: language === "en" ? undefined : "auto" };

const FOR_THE_BOARD = { includeReplies: true, includeOpening: true };

/** @param {Ply[]} plies */
export function movesOf(plies) {
  return plies.map(({ move }) => move.uci);
}

/** @param {Game} game */
export function fenAt({ plies, firstFen, ply: shown }, ply = shown) {
  return plies[ply - 1]?.fen ?? firstFen;
}

/**
 * The fields that name the game in a request.
 * @param {Game} game
 */
export function requestFor({ start, plies, ply: shown }, ply = shown) {
  return { ...start, moves: movesOf(plies.slice(0, ply)), ...LETTERS };
}

/**
 * @param {Game} game
 * @returns {Address}
 */
export function addressOf({ lesson, start, plies, ply, end, source }) {
  const origin = lesson ? { lesson: lesson.id } : { ...start, fen: start.fen === "startpos" ? undefined : start.fen };
  return { ...origin, moves: movesOf(plies), ply: ply < plies.length ? ply : undefined, end, pgn: source?.pgn };
}

/**
 * The PGN that the game was loaded from, as long as the game has just its moves.
 * @param {Game} game
 */
export function unchangedSource({ source, plies }) {
  return source && String(movesOf(source.game.plies)) === String(movesOf(plies)) ? source.game : undefined;
}

/**
 * Asks for a ruling on what the players do after the game's last move.
 * @param {Game} game
 * @param {keyof typeof ENDS} end
 * @param {AbortSignal} signal
 */
export function rule(game, end, signal) {
  const move = end === "claim-by-move" ? game.plies.at(-1)?.move.uci : undefined;
  return call("adjudicate", { ...requestFor(game, game.plies.length - (move ? 1 : 0)), move, ...ENDS[end] }, signal);
}

/**
 * The result of the whole line that the board does not show: a ruling, or what the PGN says.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Standing["result"]>}
 */
export async function resultOf(game, signal) {
  if (game.end) {
    const ruling = await rule(game, game.end, signal);
    return ruling.outcome === "OUTCOME_ONGOING" ? undefined : ruling;
  }
  const { result: outcome = "", irregularResult } = unchangedSource(game) ?? {};
  const summary = irregularResult
    ? fill(words.scored, { result: irregularResult })
    : { OUTCOME_WHITE_WINS: words.whiteWon, OUTCOME_BLACK_WINS: words.blackWon, OUTCOME_DRAW: words.drawn }[outcome];
  return summary ? { outcome, summary } : undefined;
}

/**
 * @param {Game} game
 * @param {Standing} board
 * @param {AbortSignal} signal
 * @returns {Promise<Standing>}
 */
async function withResult(game, board, signal) {
  const result = game.ply === game.plies.length && !board.state.gameOver ? await resultOf(game, signal) : undefined;
  return result ? { ...board, legalMoves: [], result } : board;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function standingOf(game, signal) {
  const { state, replies, opening } = await call("game-status", { ...requestFor(game), ...FOR_THE_BOARD }, signal);
  return withResult(game, { state, legalMoves: replies.legalMoves, opening }, signal);
}

/**
 * Plays a move. Unless it is the next move of the line, it takes the place of the rest.
 * @param {Game} game
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function after(game, text, signal) {
  const request = { ...requestFor(game), move: text, ...FOR_THE_BOARD };
  const { fen, move, replies, state, opening } = await call("apply-move", request, signal);
  // In a lesson each try is a new one, to be answered anew.
  const follows = !game.lesson && game.plies[game.ply]?.move.uci === move.uci;
  const played = { move, fen, comments: [], nags: [], variations: [], marks: [], arrows: [] };
  const next = { ...game, ply: game.ply + 1 };
  if (!follows) Object.assign(next, { plies: [...game.plies.slice(0, game.ply), played], end: undefined });
  if (game.ply < firstTry(game)) next.lesson = undefined;
  const standing = await withResult(next, { state, legalMoves: replies.legalMoves, opening }, signal);
  return { game: next, standing, erases: !follows && game.ply < game.plies.length };
}

/**
 * The ply at which the pupil takes over.
 * @param {Game} game
 */
export function firstTry({ lesson }) {
  return lesson?.moves?.length ?? 0;
}

/**
 * The side that plays the game's first try.
 * @param {Game} game
 */
export function pupilOf(game) {
  return turnOf(fenAt(game, firstTry(game)));
}
