// Sixty-four squares that show what they are told to.

import { html, svg } from "../dom.js";
import { SQUARES } from "../fen.js";
import { words } from "../words.js";
import { nameOf, pieceImage } from "./pieces.js";

/** @import { Drawing } from "../state.js" */

/**
 * The squares that have each look. The names are classes of board.css.
 * @typedef {Record<"last" | "check" | "target" | "blast" | "wanted" | "reached", string[]>} Looks
 */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

export class Grid {
  #root;
  /** The squares as they are seen, top left first. */
  #order = SQUARES;
  #cells = new Map(
    SQUARES.map((square) => [square, html("div", { role: "gridcell", "data-square": square, "data-place": square })]),
  );
  #overlay = svg("svg", { class: "overlay", viewBox: "0 0 800 800", "aria-hidden": "true" });

  /**
   * @param {HTMLElement} root
   * @param {{ press: (square: string) => void, letGo: () => void }} keys
   */
  constructor(root, keys) {
    this.#root = root;
    for (const [square, cell] of this.#cells) {
      cell.tabIndex = square === "e2" ? 0 : -1;
      cell.addEventListener("focus", () => this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
      cell.addEventListener("keydown", (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        const step = STEPS[event.key];
        if (step) this.#focusNear(square, step);
        else if (event.key === "Enter" || event.key === " ") keys.press(square);
        else if (event.key === "Escape") keys.letGo();
        else return;
        event.preventDefault();
      });
    }
  }

  /** @param {boolean} flipped */
  lay(flipped) {
    this.#order = flipped ? SQUARES.toReversed() : SQUARES;
    const rows = Array.from({ length: 8 }, (_, row) => {
      const squares = this.#order.slice(row * 8, row * 8 + 8);
      return html("div", { role: "row" }, ...squares.flatMap((square) => this.#cells.get(square) ?? []));
    });
    const labels = Object.entries({ files: [..."abcdefgh"], ranks: [..."87654321"] }).map(([name, texts]) => {
      const spans = (flipped ? texts.reverse() : texts).map((text) => html("span", {}, text));
      return html("div", { class: name, "aria-hidden": "true" }, ...spans);
    });
    this.#root.replaceChildren(...rows, ...labels, this.#overlay);
  }

  /**
   * @param {Map<string, string>} pieces
   * @param {Looks} looks
   * @param {string | undefined} selected
   */
  show(pieces, looks, selected) {
    for (const [square, cell] of this.#cells) {
      const letter = pieces.get(square) ?? "";
      if (cell.dataset.piece !== letter) cell.replaceChildren(...(letter ? [pieceImage(letter)] : []));
      cell.dataset.piece = letter;
      for (const [look, squares] of Object.entries(looks)) cell.classList.toggle(look, squares.includes(square));
      cell.ariaSelected = String(square === selected);
      const spoken = Object.entries(words.looks).filter(([look]) => cell.classList.contains(look));
      cell.ariaLabel = [square, letter ? nameOf(letter) : words.empty, ...spoken.map(([, text]) => text)].join(", ");
    }
  }

  /** @param {Drawing} drawing */
  draw({ marks, arrows }) {
    const inks = new Map(marks.map((mark) => [mark.slice(0, 2), mark.slice(3)]));
    for (const [square, cell] of this.#cells) {
      cell.classList.toggle("lit", inks.has(square));
      cell.dataset.ink = inks.get(square) ?? "";
    }
    this.#overlay.replaceChildren(...arrows.map((arrow) => this.#arrow(arrow)));
  }

  /** @param {string} square */
  #place(square) {
    const index = this.#order.indexOf(square);
    return { column: index % 8, row: Math.floor(index / 8) };
  }

  /** @param {string} arrow */
  #arrow(arrow) {
    const [from, to] = [this.#place(arrow.slice(0, 2)), this.#place(arrow.slice(2, 4))];
    const [across, down] = [to.column - from.column, to.row - from.row];
    const neck = Math.hypot(across, down) * 100 - 44;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    return svg("path", {
      d: `M30-7H${neck}v-15l36 22-36 22V7H30z`,
      transform: `translate(${from.column * 100 + 50} ${from.row * 100 + 50}) rotate(${degrees})`,
      "data-ink": arrow.slice(5),
    });
  }

  /**
   * @param {string} square
   * @param {[number, number]} step
   */
  #focusNear(square, [across, down]) {
    const { column, row } = this.#place(square);
    const within = (/** @type {number} */ line) => Math.min(7, Math.max(0, line));
    this.#cells.get(this.#order[within(row + down) * 8 + within(column + across)] ?? square)?.focus();
  }
}
