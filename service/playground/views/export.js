// The dialogs that take a game out: as PGN, FEN and a link, and as a picture.

import { queryOf } from "../address.js";
import { Latest, bodyOf, messageOf, send } from "../api.js";
import { copyable } from "../copy.js";
import { byId, html } from "../dom.js";
import { imageUrl } from "../exchange.js";
import { fenAt, movesOf } from "../game.js";
import { toPgn } from "../pgn.js";
import { shownDrawing } from "../state.js";
import { language, words } from "../words.js";
import { optionsOf } from "./lesson.js";

/** @import { Game, Standing } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { State } from "../state.js" */

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" };

/**
 * The least that tells the server how the game stands.
 * @param {Game} game
 * @param {Standing | undefined} standing
 */
function positionOf(game, standing) {
  const fen = fenAt(game);
  const lastMove = game.plies[game.ply - 1]?.move.uci.slice(0, 4);
  if (standing?.state.gameOver || lastMove?.includes("@")) {
    // Only moves can show a repetition, or a drop.
    const since = Math.max(0, game.ply - Math.max(1, standing?.state.halfmoveClock ?? 0));
    return { ...game.start, fen: fenAt(game, since), moves: movesOf(game.plies.slice(since, game.ply)) };
  }
  // After a resignation nobody is to move, which only a bare placement leaves unsaid.
  const isBare = standing?.result && !standing.state.pockets && !standing.state.checksLeft;
  return { ...game.start, fen: isBare ? fen.split(" ")[0] : fen, lastMove };
}

/**
 * The picture, and the HTML that puts it on a page.
 * @param {State} state
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function diagramOf(state, game, signal) {
  const { standing, selected } = state.here;
  const isInPlay = !standing?.result && !standing?.state.gameOver;
  const query = queryOf({
    ...positionOf(game, standing),
    square: isInPlay && !selected?.includes("@") ? selected : undefined,
    orientation: state.flipped ? "black" : undefined,
    theme: byId("theme", HTMLSelectElement).value,
    language: language === "en" ? undefined : language,
    ...shownDrawing(state),
  });
  const exchange = await send("GET", `v1/board.svg?${query}`, undefined, signal);
  const svg = bodyOf(exchange);
  const alt = (/<desc>(.*)<\/desc>/s.exec(svg)?.[1] ?? "").replace(
    /&(#?\w+);/g,
    (entity, name) => ENTITIES[name] ?? entity,
  );
  // An <img> sends no key. Where the server wants one, the tag holds the picture itself.
  const isPublic = !exchange.keyed || (await fetch(exchange.url, { signal, cache: "no-store" })).ok;
  // An element of a template is never loaded.
  const tag = html("template").content.ownerDocument.createElement("img");
  Object.assign(tag, { src: isPublic ? exchange.url.href : imageUrl(svg), alt });
  return [
    html("img", { id: "picture", src: imageUrl(svg), alt }),
    copyable("HTML", tag.outerHTML, "embed"),
    ...(isPublic ? [] : [html("p", { class: "note" }, words.privateDiagrams)]),
  ];
}

/**
 * A dialog that is emptied whenever it opens, and filled once the server has answered.
 * @param {Session} session
 * @param {string} id
 * @param {(state: State, game: Game, signal: AbortSignal) => Promise<Node[]>} contentOf
 * @param {(game: Game) => Node[]} atOnce What needs no server.
 */
function answerDialog(session, id, contentOf, atOnce = () => []) {
  const [dialog, content, asking] = [byId(id, HTMLDialogElement), byId(`${id}-content`), new Latest()];
  async function open() {
    const { state } = session;
    if (!state.game) return;
    const signal = asking.start();
    content.replaceChildren(...atOnce(state.game));
    dialog.ariaBusy = "true";
    if (!dialog.open) dialog.showModal();
    const nodes = await contentOf(state, state.game, signal).catch((error) => [
      html("p", { class: "problem" }, messageOf(error)),
    ]);
    if (signal.aborted) return;
    content.prepend(...nodes);
    dialog.ariaBusy = "false";
  }
  byId(`open-${id}`).addEventListener("click", open);
  dialog.addEventListener("change", open);
  dialog.addEventListener("close", () => dialog.open || asking.stop());
}

/** @param {Session} session */
export function exportDialogs(session) {
  byId("theme").append(...optionsOf(Object.entries(words.themes)));
  answerDialog(session, "diagram", diagramOf);
  answerDialog(
    session,
    "export",
    async (_, game, signal) => [copyable("PGN", await toPgn(game, signal), "pgn")],
    (game) => [copyable("FEN", fenAt(game), "fen"), copyable(words.link, location.href, "link")],
  );
}
