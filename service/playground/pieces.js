// Pieces by their FEN letters, drawn from the artwork of the server's diagrams.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const NAMES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @param {string} letter */
export function nameOf(letter) {
  return NAMES[letter.toLowerCase()] ?? "";
}

/** @param {string} letter */
export function sideOf(letter) {
  return letter in NAMES ? "black" : "white";
}

/** @param {string} letter */
export function pieceImage(letter) {
  const shape = svg("use", { href: `playground/pieces.svg#arbiter-${nameOf(letter)}` });
  return svg("svg", { class: `piece ${sideOf(letter)}`, viewBox: "0 0 100 100", "aria-hidden": "true" }, shape);
}

/** The squares in the order that a FEN gives them: a8 first. */
export const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/**
 * The letter on each occupied square.
 * @param {string} fen As the server writes it.
 */
export function placementOf(fen) {
  const [placement = ""] = fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (count) => " ".repeat(Number(count)));
  return new Map(SQUARES.flatMap((square, index) => (letters[index]?.trim() ? [[square, letters.charAt(index)]] : [])));
}
