// The game on the board: a first position and a line of moves. The server judges every step.

import { call } from "./api.js";

/** @import { Calls, Finding, Ply } from "./types.js" */

export class Game {
  /**
   * @param {{ fen: string, variant?: string }} start With a FEN as the server writes it.
   * @param {Ply[]} line Moves that were taken back stay in it until another is played.
   * @param {number} ply How many moves of the line have been played.
   * @param {Calls["legal-moves"]} now
   */
  constructor(start, line, ply, now) {
    this.start = start;
    this.line = line;
    this.ply = ply;
    this.now = now;
  }

  /**
   * @param {Game["start"]} start
   * @param {Ply[]} line
   */
  static async at(start, line, ply = line.length) {
    return new Game(start, line, ply, await call("legal-moves", named(start, line, ply)));
  }

  /**
   * Also gives what the server remarks on the way the board is set up.
   * @param {{ fen: string, variant?: string, moves?: string[] }} source
   * @returns {Promise<{ game: Game, remarks: Finding[] }>}
   */
  static async fromFen({ fen, variant, moves }) {
    const report = await call("validate-fen", { fen, variant });
    if (report.problems.length > 0) throw new Error(report.problems.map(({ message }) => message).join(" "));
    const start = { fen: report.fen, variant };
    const line = moves ? (await call("game-status", { ...start, moves, includeHistory: true })).history.plies : [];
    return { game: await Game.at(start, line), remarks: report.remarks };
  }

  /**
   * The first game of a PGN, as far as it is legal, and a note if that is not all there was.
   * @param {string} pgn
   * @param {string} variant
   */
  static async fromPgn(pgn, variant) {
    const [first, ...others] = await call("read-pgn", { pgn, variant });
    if (!first || (first.error && first.plies.length === 0)) {
      throw new Error(first?.error?.message ?? "There is no game in this text.");
    }
    const notes = [];
    if (others.length > 0) notes.push(`This is the first of ${others.length + 1} games.`);
    if (first.error) notes.push(`It stops at a mistake. ${first.error.message}`);
    return { game: await Game.at({ fen: first.startFen, variant: first.variant }, first.plies), note: notes.join(" ") };
  }

  get lastMove() {
    return this.line[this.ply - 1]?.move;
  }

  /** The fields that name this game in a request. */
  request(ply = this.ply) {
    return named(this.start, this.line, ply);
  }

  /** @param {string} text */
  async after(text) {
    const request = { ...this.request(), move: text, includeReplies: true };
    const { fen, move, replies, state } = await call("apply-move", request);
    const follows = this.line[this.ply]?.move.uci === move.uci;
    const line = follows ? this.line : [...this.line.slice(0, this.ply), { move, fen }];
    return new Game(this.start, line, this.ply + 1, { fen, state, legalMoves: replies.legalMoves });
  }
}

/**
 * @param {Game["start"]} start
 * @param {Ply[]} line
 * @param {number} ply
 */
function named(start, line, ply) {
  return { ...start, moves: line.slice(0, ply).map(({ move }) => move.uci) };
}
