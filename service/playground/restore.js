// Brings a game back from its address.

import { call, isRefusedInput } from "./api.js";
import { ENDS, LETTERS } from "./game.js";
import { LESSONS } from "./lessons/course.js";
import { fill, words } from "./words.js";

/** @import { Address } from "./address.js" */
/** @import { Game } from "./game.js" */
/** @import { Ply } from "./types.js" */

/**
 * The plies of `moves`, as far as they are legal.
 * @param {Game["start"]} start
 * @param {string[]} moves
 * @param {AbortSignal} signal
 * @returns {Promise<{ plies: Ply[], notes: string[] }>}
 */
async function replay(start, moves, signal) {
  if (moves.length === 0) return { plies: [], notes: [] };
  try {
    const { history } = await call("game-status", { ...start, moves, ...LETTERS, includeHistory: true }, signal);
    return { plies: history.plies, notes: [] };
  } catch (error) {
    const index = isRefusedInput(error) && /^moves\[(\d+)\]$/.exec(error.detail.field)?.[1];
    if (!index) throw error;
    const { plies } = await replay(start, moves.slice(0, Number(index)), signal);
    return { plies, notes: [fill(words.stopsAtMistake, { mistake: error.message })] };
  }
}

/**
 * Gives plies the comments of the PGN, for as long as they follow its main line.
 * @param {Ply[]} plies
 * @param {Ply[]} written
 */
function annotated(plies, written) {
  const parting = plies.findIndex(({ move }, index) => move.uci !== written[index]?.move.uci);
  return plies.map((ply, index) =>
    parting < 0 || index < parting ? { ...ply, ...written[index], move: ply.move } : ply,
  );
}

/** What is wrong with the first position of a game. */
export class BadPosition extends Error {}

/**
 * Has the server check a game, and describe its moves.
 * @param {Address} address
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function restore(address, signal) {
  const lesson = LESSONS.find(({ id }) => id === address.lesson);
  const { fen = "startpos", variant, drawPolicy } = lesson ?? address;
  const moves = address.moves ?? lesson?.moves ?? [];

  const report = await call("validate-fen", { fen, variant }, signal);
  if (report.problems.length > 0) {
    // Swapped kings and queens are far more often a slip than a game of Chess960.
    const isSlip = report.remarks.some(({ code }) => code === "KING_AND_QUEEN_SWAPPED");
    const problems = report.problems.map(({ cause, message }) =>
      isSlip && cause === "CHESS960_CASTLING" ? words.chooseVariant : message,
    );
    throw new BadPosition([...new Set([...report.remarks.map(({ message }) => message), ...problems])].join(" "));
  }
  const start = { fen: fen === "startpos" ? fen : report.fen, variant, drawPolicy };
  const { pgn } = address;
  const [{ plies, notes }, [written]] = await Promise.all([
    replay(start, moves, signal),
    pgn ? call("read-pgn", { pgn }, signal) : [],
  ]);
  const followsLesson = lesson?.moves?.every((uci, index) => plies[index]?.move.uci === uci) ?? true;
  const hasEnd = Object.hasOwn(ENDS, address.end ?? "") && plies.length === moves.length;
  return {
    lesson: followsLesson ? lesson : undefined,
    start,
    firstFen: report.fen,
    plies: annotated(plies, written?.plies ?? []),
    ply: Math.min(address.ply ?? Infinity, plies.length),
    end: hasEnd ? /** @type {Game["end"]} */ (address.end) : undefined,
    source: pgn && written ? { pgn, game: written } : undefined,
    remarks: report.remarks,
    notes: [...report.repairs.map(({ message }) => message), ...notes],
  };
}
