// The page's state, and what of it may be shown.

/** @import { Game, Standing } from "./game.js" */
/** @import { Verdict } from "./lessons/judge.js" */
/** @import { Calls, Move, Review } from "./types.js" */

/**
 * Rings and arrows, as RenderBoard takes them: "e4:red", "g1f3:green".
 * @typedef {{ marks: string[], arrows: string[] }} Drawing
 */

/**
 * A move that the server has yet to answer. With `shown`, the board has it already.
 * @typedef {{ text: string, shown?: Partial<Move> & { uci: string } }} PendingMove
 */

/**
 * What belongs to the position on the board. It is all dropped together, so no view can show parts of two positions.
 * @typedef {object} AboutPosition
 * @property {Standing} [standing]
 * @property {Verdict} [verdict]
 * @property {Calls["explain-move"]} [aboutMove]
 * @property {Calls["explain-position"]} [aboutBoard]
 * @property {{ message: string, cause?: string }} [refusal] Why the last thing that was tried here is not allowed.
 * @property {Drawing} [drawing]
 * @property {string} [selected] A square, or a piece in hand such as "N@".
 * @property {string[]} [pressed] The squares that the pupil has pointed out.
 * @property {boolean} [hinted]
 */

/**
 * @typedef {object} State
 * @property {Game} [game]
 * @property {AboutPosition} here
 * @property {PendingMove[]} pending
 * @property {{ plies: Game["plies"], answer: Review }} [review] It holds for as long as the game has these plies.
 * @property {boolean} flipped
 * @property {boolean} locked Another game is on its way, or a solution is being shown, so the board takes no move.
 * @property {boolean} working
 * @property {boolean} explaining
 * @property {string} [failure] What stopped the work. `retry` takes it up again.
 */

/**
 * @param {string[]} squares
 * @param {string[]} moves In UCI. A drop, having no square to come from, is ringed.
 * @param {string} ink
 * @returns {Drawing}
 */
export function drawingOf(squares, moves, ink) {
  const drops = moves.filter((uci) => uci.includes("@"));
  const marks = new Set([...squares, ...drops.map((uci) => uci.slice(2))]);
  const arrows = new Set(moves.filter((uci) => !drops.includes(uci)).map((uci) => uci.slice(0, 4)));
  return { marks: [...marks].map((square) => `${square}:${ink}`), arrows: [...arrows].map((way) => `${way}:${ink}`) };
}

/**
 * What is known of the position that the board shows: nothing but the piece in hand, while a move is on its way.
 * @param {State} state
 * @returns {AboutPosition}
 */
export function shownHere({ here, pending }) {
  return pending.some(({ shown }) => shown) ? { selected: here.selected } : here;
}

/**
 * What is drawn on the board: what the user asked to see, or else the defence to a wrong try, or a PGN's own marks.
 * @param {State} state
 * @returns {Drawing}
 */
export function shownDrawing(state) {
  const { drawing, verdict } = shownHere(state);
  const written = state.pending.length === 0 ? state.game?.plies[state.game.ply - 1] : undefined;
  if (verdict?.defence && !drawing) return drawingOf([], [verdict.defence], "red");
  return drawing ?? { marks: written?.marks ?? [], arrows: written?.arrows ?? [] };
}
