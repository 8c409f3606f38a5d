// The board and the pockets: shows the position, and turns presses and drags into moves.

import { byId, html, whenChanged } from "../dom.js";
import { sideOf, sketch, turnOf } from "../fen.js";
import { fenAt } from "../game.js";
import { shownDrawing, shownHere } from "../state.js";
import { fill, words } from "../words.js";
import { pickPromotion } from "./choices.js";
import { Grid } from "./grid.js";
import { nameOf, pieceImage } from "./pieces.js";
import { followPointer } from "./pointer.js";

/** @import { Session } from "../session.js" */
/** @import { Drawing, State } from "../state.js" */

/** @param {State} state */
function piecesOf({ game, pending }) {
  return sketch(
    game ? fenAt(game) : "",
    pending.flatMap(({ shown }) => shown ?? []),
  );
}

/**
 * The legal moves that start with this text, such as "e2", "e7e8" or "N@".
 * @param {State} state
 * @param {string} start
 */
function movesFrom(state, start) {
  return shownHere(state).standing?.legalMoves.filter(({ uci }) => uci.startsWith(start)) ?? [];
}

const showPockets = whenChanged(
  (/** @type {string | undefined} */ pockets, /** @type {string | undefined} */ mover) => {
    const hands = /** @type {const} */ (["white", "black"]).map((side) => {
      const held = [...(pockets ?? "")].filter((letter) => sideOf(letter) === side);
      const buttons = [...new Set(held)].map((letter) => {
        const count = String(held.filter((other) => other === letter).length);
        const attributes = {
          type: "button",
          "data-place": `${letter.toUpperCase()}@`,
          "aria-label": `${nameOf(letter)}, ${count}`,
        };
        return Object.assign(html("button", attributes, pieceImage(letter), html("b", {}, count)), {
          disabled: side !== mover,
        });
      });
      return html("div", { role: "group", "aria-label": words.pockets[side], class: side }, ...buttons);
    });
    byId("pockets").replaceChildren(...hands);
    byId("pockets").hidden = pockets === undefined;
  },
);

/** @param {Session} session */
export function boardView(session) {
  /**
   * @param {string} from
   * @param {string} to
   */
  async function move(from, to) {
    const { game } = session.state;
    const candidates = movesFrom(session.state, from + to).map(({ uci }) => uci);
    const chosen = game && candidates.length > 1 ? await pickPromotion(candidates, game) : from + to;
    if (chosen) session.play(chosen);
    else session.select(undefined);
  }

  /**
   * A press picks a piece up, changes to another, or tries a move.
   * @param {string} place
   */
  function press(place) {
    const { state } = session;
    const { selected } = state.here;
    if (state.game?.lesson?.goal.kind === "spot") return session.pointOut(place);
    if (place === selected) return session.select(undefined);
    if (!selected || place.includes("@")) return session.select(place);
    const { pieces } = piecesOf(state);
    const [held, pressed] = [selected.includes("@") ? "" : pieces.get(selected), pieces.get(place)];
    const changes = pressed && ((held && sideOf(held) === sideOf(pressed)) || movesFrom(state, place).length > 0);
    const isListed = movesFrom(state, selected + place).length > 0;
    return isListed || (held !== undefined && !changes) ? move(selected, place) : session.select(place);
  }

  /** @type {string | undefined} */
  let selectedBeforeDrag;
  followPointer({
    press,
    lift(place) {
      selectedBeforeDrag = session.state.here.selected;
      session.select(place);
    },
    drop(from, to) {
      if (!to || to.includes("@")) return;
      if (to !== from) return move(from, to);
      // A drag that never left its square was a press.
      session.select(selectedBeforeDrag);
      press(from);
    },
  });

  const grid = new Grid(byId("board"), { press, letGo: () => session.select(undefined) });
  const lay = whenChanged((/** @type {boolean} */ flipped) => grid.lay(flipped));

  /** @param {State} state */
  function show(state) {
    const { game, pending, flipped, locked } = state;
    const { standing, selected } = shownHere(state);
    const { pieces, pockets } = piecesOf(state);
    const sketched = pending.findLast(({ shown }) => shown)?.shown;
    const last = sketched ?? game?.plies[game.ply - 1]?.move;
    const turn = game && turnOf(fenAt(game));
    const { reached = [] } = state.here.verdict ?? {};
    const goal = game?.lesson?.goal;
    lay(flipped);
    const looks = {
      last: last ? [last.uci.slice(0, 2), last.uci.slice(2, 4)] : [],
      check: standing?.state.checkedKing ? [standing.state.checkedKing] : [],
      target: selected ? movesFrom(state, selected).map(({ to }) => to) : [],
      blast: last?.explosion?.squares ?? [],
      wanted: goal?.kind === "tour" ? goal.squares.filter((square) => !reached.includes(square)) : [],
      reached,
    };
    grid.show(pieces, looks, selected);
    grid.draw(shownDrawing(state));
    byId("board").ariaDisabled = String(locked || !game);
    showPockets(pockets, sketched ? undefined : turn);
    for (const held of byId("pockets").querySelectorAll("button"))
      held.ariaPressed = String(!held.disabled && held.dataset.place === selected);
    const checks = standing?.state.checksLeft;
    byId("checks").textContent = checks ? fill(words.checksLeft, checks) : "";
  }

  /** @param {Drawing} [drawing] Shown until the next change, or the next call without one. */
  const preview = (drawing) => grid.draw(drawing ?? shownDrawing(session.state));
  return { show, preview };
}

/** On a narrow screen the panels are below the board, which may have scrolled away. */
export function revealBoard() {
  byId("board").scrollIntoView({ block: "nearest" });
}
