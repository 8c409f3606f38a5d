// Pieces by their FEN letters, drawn from the artwork of the server's diagrams.

import { html, svg } from "../dom.js";
import { sideOf } from "../fen.js";
import { words } from "../words.js";

/** @type {Record<string, string>} */
const SHAPES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

// The artwork is taken into the page once: a piece that named its file would vanish when moved with the server down.
// The Content-Security-Policy forbids parsing text, and XMLHttpRequest is the one way to fetch a parsed document.
const artwork = Object.assign(new XMLHttpRequest(), { responseType: "document" });
artwork.addEventListener("load", () =>
  document.body.append(html("div", { hidden: "" }, artwork.response.documentElement)),
);
artwork.open("GET", "playground/pieces.svg");
artwork.send();

/**
 * Such as "white knight".
 * @param {string} letter
 */
export function nameOf(letter) {
  return words.pieces[/** @type {keyof typeof words.pieces} */ (letter)];
}

/** @param {string} letter */
export function pieceImage(letter) {
  const shape = svg("use", { href: `#arbiter-${SHAPES[letter.toLowerCase()]}` });
  return svg("svg", { class: `piece ${sideOf(letter)}`, viewBox: "0 0 100 100", "aria-hidden": "true" }, shape);
}
