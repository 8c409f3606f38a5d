// What stands beside the board: findings, the score sheet, the promotion picker and the diagram.

import { bodyOf, send } from "./api.js";
import { ask, byId, html } from "./dom.js";
import { imageUrl } from "./exchange.js";
import { nameOf, pieceImage } from "./pieces.js";

/** @import { Highlight } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Finding } from "./types.js" */

/** On a narrow screen the panels are below the board, which may have scrolled away. */
export function revealBoard() {
  byId("board").scrollIntoView({ block: "nearest" });
}

/**
 * Lists findings. Each lights its squares while it is pointed at, and keeps them lit once it is pressed.
 * @param {HTMLElement} list
 * @param {Finding[]} findings
 * @param {{ preview: (highlight?: Highlight) => void, keep: (highlight: Highlight) => void }} lights
 */
export function showFindings(list, findings, { preview, keep }) {
  const items = findings.map(({ code, message, squares, moves = [], warning = false }) => {
    const highlight = { squares, moves, warning };
    const button = html("button", { type: "button", class: warning ? "warning" : "" }, message, html("code", {}, code));
    button.addEventListener("pointermove", () => preview(highlight));
    button.addEventListener("pointerleave", () => preview());
    button.addEventListener("click", () => {
      keep(highlight);
      revealBoard();
    });
    return html("li", {}, button);
  });
  list.replaceChildren(...items);
}

/**
 * @param {Game} game
 * @param {(ply: number) => void} goTo
 */
export function showSheet({ start, line, ply }, goTo) {
  const sheet = byId("sheet");
  const hadFocus = sheet.contains(document.activeElement);
  let previousTurn = "";
  const buttons = line.map(({ move }, index) => {
    const [, turn = "", , , , number] = (line[index - 1] ?? start).fen.split(" ");
    const label = turn === "w" ? `${number}. ` : previousTurn === "w" ? "" : `${number}… `;
    previousTurn = turn;
    const button = html("button", { type: "button", class: index < ply ? "" : "ahead" }, label + move.san);
    button.addEventListener("click", () => goTo(index + 1));
    return button;
  });
  sheet.replaceChildren(...buttons.map((button) => html("li", {}, button)));
  byId("last-move").hidden = line.length === 0;
  const current = buttons[ply - 1];
  if (!current) return;
  current.ariaCurrent = "step";
  sheet.scrollTop = current.offsetTop - sheet.clientHeight / 2;
  if (hadFocus) current.focus();
}

/**
 * Gives the move chosen, or "" for none.
 * @param {string[]} candidates The server's UCI moves, each ending in a piece's letter.
 * @param {boolean} white
 */
export function pickPromotion(candidates, white) {
  const buttons = candidates.map((uci) => {
    const letter = uci.slice(-1);
    return html("button", { value: uci }, pieceImage(white ? letter.toUpperCase() : letter), nameOf(letter));
  });
  byId("promotions").replaceChildren(...buttons);
  return ask(byId("promotion", HTMLDialogElement));
}

/**
 * Has the server draw the board, and shows the HTML that puts the picture on a page.
 * @param {Record<string, string | string[] | undefined>} fields
 */
export async function showDiagram(fields) {
  const given = Object.entries(fields).filter(([, value]) => value?.length);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  // Slashes, colons and commas may stand in a query as they are, and read better so.
  const readable = String(query).replace(/%2F|%3A|%2C/g, decodeURIComponent);
  const src = new URL(`v1/board.svg?${readable}`, document.baseURI).href;
  const svg = bodyOf(await send("GET", src));
  const description = /<desc>(.*)<\/desc>/.exec(svg)?.[1] ?? "";
  Object.assign(byId("picture", HTMLImageElement), { src: imageUrl(svg), alt: description });
  // An element of a template is never loaded.
  const tag = html("template").content.ownerDocument.createElement("img");
  byId("embed").textContent = Object.assign(tag, { src, alt: description }).outerHTML;
  byId("diagram", HTMLDialogElement).showModal();
}
