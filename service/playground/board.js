// A board that shows what it is told to, and reports what the user does. It knows no rule of chess.

import { html, svg } from "./dom.js";
import { SQUARES, nameOf, pieceImage, sideOf } from "./pieces.js";

/** @import { Move } from "./types.js" */

/**
 * Squares to ring and moves to draw as arrows.
 * @typedef {{ squares: string[], moves: string[], warning: boolean }} Highlight
 */

/**
 * @typedef {object} Scene
 * @property {Map<string, string>} pieces
 * @property {string[]} lastMove
 * @property {string | undefined} checked The letter of the king that is in check.
 * @property {string | undefined} selected
 * @property {Move[]} moves Those of the selected piece.
 */

/**
 * @typedef {object} Listener
 * @property {(square: string) => void} press A click, a tap or Enter.
 * @property {(square: string | undefined) => void} select A drag starts, or Escape puts the piece down.
 * @property {(from: string, to: string) => void} drop
 */

/** How far a pointer travels, in pixels, before a press becomes a drag. */
const DRAG_DISTANCE = 6;

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

export class Board {
  #root;
  #listener;
  /** The squares as they are seen, top left first. */
  #order = [...SQUARES];
  #cells = new Map(SQUARES.map((square) => [square, html("div", { role: "gridcell", "data-square": square })]));
  #overlay = svg("svg", { class: "overlay", viewBox: "0 0 800 800", "aria-hidden": "true" });
  /** @type {{ from: string, x: number, y: number, piece: SVGElement, moved: boolean } | undefined} */
  #drag;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    for (const [square, cell] of this.#cells) {
      cell.tabIndex = square === "e2" ? 0 : -1;
      cell.addEventListener("focus", () => this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
      cell.addEventListener("keydown", (event) => this.#key(event, square));
      cell.addEventListener("click", () => this.#drag?.moved || listener.press(square));
      cell.addEventListener("pointerdown", (event) => this.#grab(event, square, cell));
    }
    document.addEventListener("pointermove", (event) => this.#carry(event));
    document.addEventListener("pointerup", (event) => this.#release(event));
    document.addEventListener("pointercancel", (event) => this.#release(event));
    this.#lay();
  }

  get flipped() {
    return this.#order[0] !== SQUARES[0];
  }

  flip() {
    this.#order.reverse();
    this.#lay();
  }

  /** @param {Scene} scene */
  show({ pieces, lastMove, checked, selected, moves }) {
    for (const [square, cell] of this.#cells) {
      const letter = pieces.get(square) ?? "";
      if (cell.dataset.piece !== letter) cell.replaceChildren(...(letter ? [pieceImage(letter)] : []));
      cell.dataset.piece = letter;
      const move = moves.find(({ to }) => to === square);
      cell.classList.toggle("last", lastMove.includes(square));
      cell.classList.toggle("check", letter === checked);
      cell.classList.toggle("target", move !== undefined);
      cell.ariaSelected = String(square === selected);
      const words = [square, letter ? `${sideOf(letter)} ${nameOf(letter)}` : "empty"];
      if (letter === checked) words.push("in check");
      if (move) words.push(move.captured ? "legal capture" : "legal move");
      cell.ariaLabel = words.join(", ");
    }
  }

  /** @param {Highlight | undefined} highlight */
  light(highlight) {
    this.#root.classList.toggle("warning", highlight?.warning ?? false);
    for (const [square, cell] of this.#cells)
      cell.classList.toggle("lit", highlight?.squares.includes(square) ?? false);
    this.#overlay.replaceChildren(...(highlight?.moves ?? []).map((uci) => this.#arrow(uci)));
  }

  #lay() {
    const rows = Array.from({ length: 8 }, (_, row) => {
      const squares = this.#order.slice(row * 8, row * 8 + 8);
      return html("div", { role: "row" }, ...squares.flatMap((square) => this.#cells.get(square) ?? []));
    });
    const [files, ranks] = [[..."abcdefgh"], [..."87654321"]];
    const labels = Object.entries({ files, ranks }).map(([name, texts]) => {
      const spans = (this.flipped ? texts.reverse() : texts).map((text) => html("span", {}, text));
      return html("div", { class: name, "aria-hidden": "true" }, ...spans);
    });
    this.#root.replaceChildren(...rows, ...labels, this.#overlay);
  }

  /** @param {string} square */
  #place(square) {
    const index = this.#order.indexOf(square);
    return { column: index % 8, row: Math.floor(index / 8) };
  }

  /** @param {string} uci */
  #arrow(uci) {
    const [from, to] = [this.#place(uci.slice(0, 2)), this.#place(uci.slice(2, 4))];
    const [across, down] = [to.column - from.column, to.row - from.row];
    const neck = Math.hypot(across, down) * 100 - 44;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    return svg("path", {
      d: `M30-7H${neck}v-15l36 22-36 22V7H30z`,
      transform: `translate(${from.column * 100 + 50} ${from.row * 100 + 50}) rotate(${degrees})`,
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} square
   */
  #key(event, square) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { column, row } = this.#place(square);
      const within = (/** @type {number} */ line) => Math.min(7, Math.max(0, line));
      this.#cells.get(this.#order[within(row + step[1]) * 8 + within(column + step[0])] ?? square)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#listener.press(square);
    } else if (event.key === "Escape") {
      this.#listener.select(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {PointerEvent} event
   * @param {string} from
   * @param {HTMLElement} cell
   */
  #grab(event, from, cell) {
    if (!event.isPrimary || event.button !== 0) return;
    const piece = cell.querySelector("svg");
    this.#drag = piece ? { from, x: event.clientX, y: event.clientY, piece, moved: false } : undefined;
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.moved) {
      if (Math.hypot(x, y) < DRAG_DISTANCE) return;
      drag.moved = true;
      drag.piece.classList.add("carried");
      this.#listener.select(drag.from);
    }
    drag.piece.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    // The click that ends a drag is still to come, and must not count as a press.
    setTimeout(() => this.#drag === drag && (this.#drag = undefined));
    if (!drag.moved) return;
    drag.piece.classList.remove("carried");
    drag.piece.style.translate = "";
    const to = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-square");
    if (event.type === "pointerup" && to && to !== drag.from) this.#listener.drop(drag.from, to);
  }
}
