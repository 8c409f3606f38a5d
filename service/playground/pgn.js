// Brings games in from PGN, and takes them out.

import { call } from "./api.js";
import { movesOf, resultOf, unchangedSource } from "./game.js";
import { restore } from "./restore.js";
import { fill, words } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { PgnGame, Ply } from "./types.js" */

/** The tags that tell how a game ended, and so do not hold for another line of play. */
const RESULT_TAGS = ["Result", "Termination", "PlyCount"];

/**
 * Whether pasted text is meant as a FEN. Whether it is a good one is for the server to say.
 * @param {string} text
 */
export function looksLikeFen(text) {
  if (/^(start(pos)?|\[FEN\s+"[^"]*"\])$/i.test(text)) return true;
  const hasTagOrMoveNumber = /\[\s*\w+\s+["“]|(^|\s)\d+\.+\s*\p{L}/u.test(text);
  const [beforeComments = ""] = text.replace(/(^|\s)1\/2(-1\/2)?(\s|$)/, " ").split(/[{;]/);
  return !hasTagOrMoveNumber && /\w(\/|%2F)\w|^\w+\s+[wb](\s|$)/i.test(beforeComments);
}

/**
 * @param {PgnGame} game
 * @param {string} name
 */
export function tagOf({ tags }, name) {
  const value = tags.find((tag) => tag.name === name)?.value ?? "";
  // PGN writes what is unknown as question marks.
  return /^[?.*-]*$/.test(value) ? "" : value;
}

/**
 * Says which game and line is at fault, if one is.
 * @param {PgnGame} game
 * @param {number} index
 */
export function faultOf({ error, errorPlace, line }, index) {
  if (!error) return undefined;
  // The server's sentence names a field of the request, which the page does not offer.
  const mistake = error.cause === "NULL_MOVE" ? words.nullMove : error.message;
  return fill(words.faultInGame, { game: index + 1, line: errorPlace?.line ?? line, mistake });
}

/**
 * Leaves out what the server can work out again, so that the longest game fits a request.
 * @param {Ply[]} plies
 * @returns {object[]}
 */
function slim(plies) {
  return plies.map((ply) => {
    const variations = ply.variations.map((variation) => ({ ...variation, plies: slim(variation.plies) }));
    const fields = Object.entries({ ...ply, move: { uci: ply.move.uci }, fen: undefined, variations });
    return Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value) || value.length > 0));
  });
}

/**
 * What WritePgn needs of a game, with its result or without.
 * @param {PgnGame} game
 * @param {"with result" | "without result"} form
 */
function writable({ tags, variant, startFen, comments, plies, result, irregularResult }, form) {
  const game = { variant, startFen, comments, plies: slim(plies) };
  if (form === "with result") return { ...game, tags, result, irregularResult };
  return { ...game, tags: tags.filter(({ name }) => !RESULT_TAGS.includes(name)) };
}

/**
 * One of the games that ReadPgn has read, as far as it is legal.
 * @param {PgnGame} read
 * @param {number} index
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function fromPgn(read, index, signal) {
  const has = (/** @type {string} */ code) => read.remarks.some((remark) => remark.code === code);
  const fault = faultOf(read, index);
  const form = fault || has("RESULT_CONTRADICTS_BOARD") ? "without result" : "with result";
  const { pgn } = await call("write-pgn", { game: writable(read, form) }, signal);
  const variant = read.variant.replace("VARIANT_", "").toLowerCase();
  const address = {
    fen: tagOf(read, "FEN") ? read.startFen : undefined,
    variant: variant === "standard" ? undefined : variant,
    drawPolicy: has("PLAYED_PAST_AUTOMATIC_DRAW") ? "claims_only" : undefined,
    moves: movesOf(read.plies),
    pgn,
  };
  const game = await restore(address, signal);
  const notes = [...read.repairs, ...read.remarks].map(({ message }) => message);
  if (fault) notes.unshift(fill(words.stopsAtMistake, { mistake: fault }));
  return { ...game, notes: [...notes, ...game.notes] };
}

/**
 * The whole line as PGN, with the names and comments that it was loaded with.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function toPgn(game, signal) {
  const { source, start, firstFen, plies, end } = game;
  if (source && !end && unchangedSource(game)) return source.pgn;
  const ruling = await resultOf(game, signal);
  const line = source
    ? writable({ ...source.game, plies }, "without result")
    : { variant: start.variant, startFen: firstFen, plies: slim(plies) };
  const request = { game: { ...line, result: ruling?.outcome }, closingComment: ruling?.summary };
  return (await call("write-pgn", request, signal)).pgn;
}
