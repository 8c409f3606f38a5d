// Asks which of several moves is meant.

import { ask, byId, html } from "../dom.js";
import { letterFor, turnOf } from "../fen.js";
import { fenAt } from "../game.js";
import { words } from "../words.js";
import { nameOf, pieceImage } from "./pieces.js";

/** @import { Game } from "../game.js" */
/** @import { Move } from "../types.js" */

/**
 * Gives the value of the button that is pressed, or "" for none.
 * @param {string} question
 * @param {HTMLButtonElement[]} buttons
 */
function pick(question, buttons) {
  byId("choice-title").textContent = question;
  byId("choices").replaceChildren(...buttons);
  return ask(byId("choice", HTMLDialogElement));
}

/**
 * @param {string[]} candidates The server's UCI moves, each ending in a piece's letter.
 * @param {Game} game
 */
export function pickPromotion(candidates, game) {
  const buttons = candidates.map((uci) => {
    const letter = letterFor(uci.slice(-1), turnOf(fenAt(game)));
    return html("button", { value: uci }, pieceImage(letter), nameOf(letter));
  });
  return pick(words.whichPiece, buttons);
}

/** @param {Move[]} moves */
export function pickClaimingMove(moves) {
  return pick(
    words.whichClaim,
    moves.map(({ uci, san, localSan }) => html("button", { value: uci }, localSan ?? san)),
  );
}
