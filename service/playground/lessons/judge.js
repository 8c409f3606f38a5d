// Tells how far the pupil has come with a lesson, from what the server has said of their moves.

import { call } from "../api.js";
import { placementOf, sideOf, turnOf } from "../fen.js";
import { fenAt, firstTry, pupilOf, requestFor } from "../game.js";

/** @import { Game, Standing } from "../game.js" */
/** @import { Move } from "../types.js" */

/**
 * @typedef {object} Verdict
 * @property {"going" | "done" | "wrong"} stage
 * @property {number} [retryAt] After a wrong try, the ply to go back to.
 * @property {string} [because] The server's reason.
 * @property {string} [defence] The move that refutes a wrong try.
 * @property {string} [reply] The move that the other side makes now.
 * @property {string[]} [reached] The squares that have been found or visited.
 * @property {string[]} [wanted] All that are to be.
 */

/** @typedef {{ move: Move, ply: number }} Try */

/** @type {Verdict} */
const GOING = { stage: "going" };
/** @type {Verdict} */
const DONE = { stage: "done" };

/** @type {(wrong: Try) => Verdict} */
const wrongAt = ({ ply }) => ({ stage: "wrong", retryAt: ply });

/**
 * @param {string[]} wanted
 * @param {string[]} visited
 * @returns {Verdict}
 */
function progress(wanted, visited) {
  const reached = wanted.filter((square) => visited.includes(square));
  return { stage: reached.length === wanted.length ? "done" : "going", reached, wanted };
}

/**
 * @param {Try[]} played Both sides' moves.
 * @param {string[]} solution
 * @param {string[]} replies
 * @returns {Verdict}
 */
function judgeLine(played, solution, replies) {
  const line = solution.flatMap((move, index) => [move, ...replies.slice(index, index + 1)]);
  const stray = played.slice(0, line.length).find(({ move }, index) => move.uci !== line[index]);
  if (stray) return wrongAt(stray);
  if (played.length >= line.length) return DONE;
  return { ...GOING, reply: played.length % 2 ? line[played.length] : undefined };
}

/**
 * @param {Game} game
 * @param {Try[]} tries
 * @param {number} moves
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
async function judgeMate(game, tries, moves, signal) {
  for (const [used, tried] of tries.slice(0, moves).entries()) {
    const request = { ...requestFor(game, tried.ply), maxMoves: moves - used, move: tried.move.uci };
    const { mateIn, line, summary } = (await call("solve-mate", request, signal)).attempt;
    const isLast = tried.ply === game.ply - 1;
    if (mateIn === undefined) return { ...wrongAt(tried), ...(isLast && { because: summary, defence: line[1] }) };
    if (mateIn === 1) return DONE;
    if (isLast) return { ...GOING, reply: line[1] };
  }
  return GOING;
}

/**
 * The other side is a plain player: it takes what it can, and otherwise makes the first move on the server's list.
 * @param {Game} game
 * @param {Standing} standing
 * @param {Try[]} played
 * @returns {Verdict}
 */
function judgeRace(game, { legalMoves }, played) {
  const pupil = pupilOf(game);
  const isPupils = (/** @type {Try} */ { ply }) => turnOf(fenAt(game, ply)) === pupil;
  const leavesOneSide = (/** @type {Try} */ { ply }) =>
    new Set([...placementOf(fenAt(game, ply + 1)).values()].map(sideOf)).size === 1;
  const winning = played.find((each) => each.move.promotion || leavesOneSide(each));
  if (winning && isPupils(winning)) return DONE;
  if (winning || legalMoves.length === 0) {
    const lastTry = played.findLast((each) => isPupils(each) && each.ply < (winning?.ply ?? Infinity));
    return { stage: "wrong", retryAt: lastTry?.ply ?? firstTry(game) };
  }
  const reply = legalMoves.find(({ captured }) => captured) ?? legalMoves[0];
  return { ...GOING, reply: turnOf(fenAt(game)) === pupil ? undefined : reply?.uci };
}

/**
 * @param {{ game: Game, standing: Standing, pressed: string[], refusedAs?: string }} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict | undefined>}
 */
export async function judge({ game, standing, pressed, refusedAs }, signal) {
  if (!game.lesson) return undefined;
  const { goal, solution } = game.lesson;
  const played = game.plies.map(({ move }, ply) => ({ move, ply })).slice(firstTry(game), game.ply);
  const tries = played.filter(({ ply }) => turnOf(fenAt(game, ply)) === pupilOf(game));
  const [first] = tries;
  switch (goal.kind) {
    case "move":
      return !first ? GOING : goal.accepts(first.move) ? DONE : wrongAt(first);
    case "line":
      return judgeLine(played, solution, goal.replies);
    case "mate":
      return judgeMate(game, tries, goal.moves, signal);
    case "race":
      return judgeRace(game, standing, played);
    case "refusal":
      return refusedAs === goal.cause ? DONE : first ? wrongAt(first) : GOING;
    case "claim":
      if (game.end?.startsWith("claim") && standing.result) return DONE;
      return first && !standing.state.drawClaims.some(({ immediate }) => immediate) ? wrongAt(first) : GOING;
    case "tour": {
      const stray = played.find(({ move }) => move.piece !== goal.piece);
      const visited = played.filter(({ ply }) => ply < (stray?.ply ?? Infinity)).map(({ move }) => move.to);
      const verdict = progress(goal.squares, visited);
      return stray && verdict.stage === "going" ? { ...verdict, ...wrongAt(stray) } : verdict;
    }
    case "spot": {
      const misplaced = game.remarks.flatMap(({ squares }) => squares);
      const verdict = progress(misplaced, pressed);
      const hasMissed = pressed.slice(-1).some((square) => !misplaced.includes(square));
      return hasMissed && verdict.stage === "going" ? { ...verdict, stage: "wrong" } : verdict;
    }
  }
}
