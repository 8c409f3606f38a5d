// What the server has to say of the last move, of the position, and of the whole game.

import { button, byId, html, whenChanged } from "../dom.js";
import { moveNumberOf, turnOf } from "../fen.js";
import { fenAt } from "../game.js";
import { drawingOf, shownHere } from "../state.js";
import { fill, words } from "../words.js";
import { revealBoard } from "./board.js";

/** @import { Game } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { AboutPosition, Drawing, State } from "../state.js" */
/** @import { Finding, Review } from "../types.js" */

/**
 * @param {Session} session
 * @param {(drawing?: Drawing) => void} preview
 */
export function findingsView(session, preview) {
  /**
   * A finding lights its squares while it is pointed at, and keeps them lit once it is pressed.
   * @param {Finding} finding
   */
  function itemOf({ code, message, squares, moves = [], warning }) {
    const drawing = drawingOf(squares, moves, warning ? "red" : "blue");
    const keep = () => {
      session.draw(drawing);
      revealBoard();
    };
    const item = button({ class: warning ? "warning" : "" }, keep, message, html("code", {}, code));
    item.addEventListener("pointermove", () => preview(drawing));
    item.addEventListener("pointerleave", () => preview());
    return html("li", {}, item);
  }

  /**
   * A moment shows the position before the mistake, with the move in red and the better one in green.
   * @param {Game} game
   * @param {Review["moments"][number]} moment
   */
  function momentOf(game, { ply, move, betterMove, message }) {
    const index = ply - 1;
    const [worse, best] = [drawingOf([], [move.uci], "red"), drawingOf([], [betterMove.uci], "green")];
    const show = () => {
      session.goTo(index, { marks: [], arrows: [...worse.arrows, ...best.arrows] });
      revealBoard();
    };
    const before = fenAt(game, index);
    const label = `${moveNumberOf(before)}${turnOf(before) === "white" ? "." : "…"} ${move.localSan ?? move.san}`;
    return html("li", {}, button({ class: "warning" }, show, html("b", {}, label), " ", message));
  }

  const showMove = whenChanged((/** @type {AboutPosition["aboutMove"]} */ aboutMove) => {
    byId("move-words").textContent = aboutMove?.words ?? "";
    byId("move-findings").replaceChildren(...(aboutMove?.findings ?? []).map(itemOf));
  });

  const showBoard = whenChanged(
    (
      /** @type {Game | undefined} */ game,
      /** @type {AboutPosition["aboutBoard"]} */ aboutBoard,
      /** @type {boolean} */ isEnded,
    ) => {
      const remarks = aboutBoard && game?.ply === 0 ? game.remarks : [];
      // A lesson board is never drawn, and nobody is about to move in a game that the players have ended.
      const isBeside = (/** @type {Finding} */ { code }) => code === "CAN_CLAIM_DRAW" && game?.lesson?.drawPolicy;
      const findings = isEnded ? [] : (aboutBoard?.findings ?? []).filter((finding) => !isBeside(finding));
      const { white = 0, black = 0 } = aboutBoard?.material ?? {};
      byId("material").textContent = white + black > 0 ? fill(words.material, { white, black }) : "";
      byId("findings").replaceChildren(...[...remarks, ...findings].map(itemOf));
    },
  );

  const showReview = whenChanged((/** @type {Review | undefined} */ review) => {
    const { game } = session.state;
    byId("review").hidden = !review;
    if (!review || !game) return;
    const moments = review.moments.map((moment) => momentOf(game, moment));
    byId("moments").replaceChildren(...(moments.length > 0 ? moments : [html("li", {}, words.noMistakes)]));
    byId("habits").replaceChildren(
      ...review.habits.map(({ kept, message }) => html("li", { "data-kept": String(kept) }, message)),
    );
    byId("review").scrollIntoView({ block: "nearest" });
  });

  byId("hint").addEventListener("click", () => session.hint());
  byId("open-review").addEventListener("click", () => session.state.game?.plies.length && session.review());

  /** @param {State} state */
  return (state) => {
    const { game, review } = state;
    const { aboutMove, aboutBoard, standing, verdict, hinted } = shownHere(state);
    // What there is to notice is often the answer, so in a lesson it waits to be asked for.
    const isWithheld = game?.lesson !== undefined && verdict?.stage !== "done" && !hinted;
    byId("hint").hidden = !isWithheld;
    showMove(isWithheld && verdict?.stage !== "wrong" ? undefined : aboutMove);
    showBoard(game, isWithheld ? undefined : aboutBoard, standing?.result !== undefined);
    showReview(review?.plies === game?.plies ? review?.answer : undefined);
    byId("open-review").ariaDisabled = String(!game?.plies.length);
  };
}
