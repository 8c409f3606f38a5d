// Reads what a FEN says, as the server writes it, and sketches moves on it until the server has answered.

/** @import { Move } from "./types.js" */

/** @typedef {"white" | "black"} Side */

/** The squares in the order that a FEN gives them: a8 first. */
export const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/**
 * @param {string} letter
 * @returns {Side}
 */
export function sideOf(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/**
 * @param {string} letter
 * @param {Side} side
 */
export function letterFor(letter, side) {
  return side === "white" ? letter.toUpperCase() : letter.toLowerCase();
}

/**
 * @param {string} fen
 * @returns {Side}
 */
export function turnOf(fen) {
  return fen.split(" ")[1] === "w" ? "white" : "black";
}

/** @param {string} fen */
export function moveNumberOf(fen) {
  return Number(fen.split(" ").at(-1));
}

/**
 * The letter on each occupied square.
 * @param {string} fen
 * @returns {Map<string, string>}
 */
export function placementOf(fen) {
  const [placement = ""] = fen.split(/[ []/);
  const letters = placement.replace(/[/~]/g, "").replace(/\d/g, (count) => " ".repeat(Number(count)));
  return new Map(SQUARES.flatMap((square, index) => (letters[index]?.trim() ? [[square, letters.charAt(index)]] : [])));
}

/**
 * The letters of the pieces in hand, in a game that has pockets.
 * @param {string} fen
 */
export function pocketsOf(fen) {
  return /\[(\w*)\]/.exec(fen)?.[1];
}

/**
 * The pieces after `moves`, each of which is taken at its word.
 * @param {string} fen
 * @param {(Partial<Move> & { uci: string })[]} moves
 */
export function sketch(fen, moves) {
  const pieces = placementOf(fen);
  let pockets = pocketsOf(fen);
  for (const { uci, castling, enPassantCapture, explosion } of moves) {
    const [from, to, promotion] = [uci.slice(0, 2), uci.slice(2, 4), uci.slice(4)];
    const dropped = from.endsWith("@") ? letterFor(from.charAt(0), turnOf(fen)) : undefined;
    const piece = dropped ?? pieces.get(from);
    if (!piece) continue;
    if (dropped) pockets = pockets?.replace(dropped, "");
    const rook = castling && pieces.get(castling.rookFrom);
    for (const left of [from, castling?.rookFrom, enPassantCapture]) pieces.delete(left ?? "");
    pieces.set(castling?.kingTo ?? to, promotion ? letterFor(promotion, sideOf(piece)) : piece);
    if (rook) pieces.set(castling.rookTo, rook);
    for (const square of explosion?.squares ?? []) pieces.delete(square);
  }
  return { pieces, pockets };
}
