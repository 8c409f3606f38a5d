// The score sheet, with the names, comments and variations of a game that was loaded, and what loading it changed.

import { button, byId, html, whenChanged } from "../dom.js";
import { moveNumberOf, turnOf } from "../fen.js";
import { addressOf, fenAt, movesOf } from "../game.js";
import { tagOf } from "../pgn.js";
import { shownHere } from "../state.js";
import { words } from "../words.js";

/** @import { Game } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { State } from "../state.js" */
/** @import { PgnGame, Ply, Variation } from "../types.js" */

/** The signs of the first numeric annotation glyphs. Others are shown as PGN writes them. */
const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!", "□", "", "", "=", "", "", "∞", "⩲", "⩱", "±", "∓", "+−", "−+"];

/**
 * Each move with its number, where a score sheet has one, and its glyphs.
 * @param {string} firstFen
 * @param {Ply[]} plies
 */
function labelsOf(firstFen, plies) {
  return plies.map(({ move, nags }, index) => {
    const before = plies[index - 1]?.fen ?? firstFen;
    const followsWhite = index > 0 && turnOf(plies[index - 2]?.fen ?? firstFen) === "white";
    const number =
      turnOf(before) === "white" ? `${moveNumberOf(before)}. ` : followsWhite ? "" : `${moveNumberOf(before)}… `;
    return number + (move.localSan ?? move.san) + nags.map((nag) => GLYPHS[nag] || ` $${nag}`).join("");
  });
}

/**
 * Comments without their commands, such as [%cal Gg1f3], which are drawn and not read.
 * @param {string[]} comments
 */
function prose(comments) {
  return comments
    .join(" ")
    .replace(/\[%[^\]]*\]/g, "")
    .trim();
}

/**
 * @param {string} fen
 * @param {Variation} variation
 * @returns {string}
 */
function textOf(fen, { comments, plies }) {
  const labels = labelsOf(fen, plies);
  const moves = plies.flatMap((ply, index) => [
    labels[index],
    prose(ply.comments),
    ...ply.variations.map((inner) => `(${textOf(plies[index - 1]?.fen ?? fen, inner)})`),
  ]);
  return [prose(comments), ...moves].filter(Boolean).join(" ");
}

/**
 * Such as "Anna – Ben, Club night, 1-0".
 * @param {PgnGame} game
 */
export function headingOf(game) {
  const players = [tagOf(game, "White"), tagOf(game, "Black")];
  const details = ["Event", "Date", "Result", "Termination"].map((name) => tagOf(game, name));
  return [players.some(Boolean) && players.map((name) => name || "?").join(" – "), ...details]
    .filter(Boolean)
    .join(", ");
}

/** @param {Session} session */
export function sheetView(session) {
  const sheet = byId("sheet");

  const showMoves = whenChanged((/** @type {string} */ firstFen, /** @type {Ply[]} */ plies) => {
    sheet.replaceChildren();
    for (const [index, label] of labelsOf(firstFen, plies).entries()) {
      const { comments = [], variations = [] } = plies[index] ?? {};
      const kind = prose(comments) || variations.length > 0 ? "annotated" : "";
      sheet.append(
        html(
          "li",
          {},
          button({ class: kind }, () => session.goTo(index + 1), label),
        ),
      );
    }
  });

  const showPlace = whenChanged((/** @type {Game | undefined} */ game, /** @type {boolean} */ isSettled) => {
    sheet.querySelector("[aria-current]")?.removeAttribute("aria-current");
    byId("comments").replaceChildren();
    if (!game || !isSettled) return;
    const current = sheet.children[game.ply - 1];
    if (current instanceof HTMLElement) {
      current.firstElementChild?.setAttribute("aria-current", "step");
      sheet.scrollTop = current.offsetTop - sheet.clientHeight / 2;
    }
    const { comments = game.source?.game.comments ?? [], variations = [] } = game.plies[game.ply - 1] ?? {};
    const others = variations.map((variation) => {
      // A line that passes is played up to the pass.
      const pass = movesOf(variation.plies).indexOf("0000");
      const moves = movesOf([
        ...game.plies.slice(0, game.ply - 1),
        ...variation.plies.slice(0, pass < 0 ? undefined : pass),
      ]);
      const play = () => session.open({ ...addressOf(game), moves, ply: game.ply, end: undefined });
      return button({ title: words.playVariation }, play, textOf(fenAt(game, game.ply - 1), variation));
    });
    byId("comments").append(...(prose(comments) ? [html("q", {}, prose(comments))] : []), ...others);
  });

  const showNotes = whenChanged((/** @type {string[] | undefined} */ notes) => {
    byId("notes").replaceChildren(...(notes ?? []).map((note) => html("li", {}, note)));
  });

  /** @param {State} state */
  return (state) => {
    const { game, pending } = state;
    const { opening } = shownHere(state).standing ?? {};
    if (game) showMoves(game.firstFen, game.plies);
    showPlace(game, !pending.some(({ shown }) => shown));
    showNotes(game?.notes);
    byId("players").textContent = game?.source ? headingOf(game.source.game) : "";
    byId("opening").textContent = opening ? `${opening.eco} ${opening.name}` : "";
    byId("moves").hidden = !game?.plies.length && !game?.source;
  };
}
