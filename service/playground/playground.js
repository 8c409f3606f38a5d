// Joins the board, the panels and the server.

import { Refusal, call, messageOf } from "./api.js";
import { Board } from "./board.js";
import { featureNextCall } from "./calls.js";
import { byId, html } from "./dom.js";
import { Game } from "./game.js";
import { COURSE } from "./lessons.js";
import { pickPromotion, revealBoard, showDiagram, showFindings, showSheet } from "./panels.js";
import { placementOf, sideOf } from "./pieces.js";

/** @import { Highlight } from "./board.js" */
/** @import { Lesson } from "./lessons.js" */
/** @import { Finding } from "./types.js" */

const lessons = Object.values(COURSE).flat();
const chooser = byId("examples", HTMLSelectElement);
const pasteDialog = byId("paste", HTMLDialogElement);

/** @type {Game | undefined} */
let game;
/** @type {Lesson | undefined} */
let lesson;
/** @type {Finding[]} What the server said of the way the first position is set up. */
let remarks = [];
/** @type {string | undefined} */
let selected;
/** @type {Highlight | undefined} */
let highlight;

let queue = Promise.resolve();

/**
 * Runs the user's actions one after another, so that each sees the game as the one before left it.
 * @param {() => unknown} action
 */
function act(action) {
  const main = byId("playground");
  main.ariaBusy = "true";
  const done = queue.then(async () => {
    featureNextCall();
    try {
      await action();
    } catch (error) {
      say(messageOf(error), "refused");
    }
    if (queue === done) main.ariaBusy = "false";
  });
  queue = done;
}

/**
 * As `act`, for an action that needs a game.
 * @param {(game: Game) => unknown} action
 */
function actOnGame(action) {
  act(() => (game ? action(game) : open(lesson)));
}

const board = new Board(byId("board"), {
  press: (square) => actOnGame((game) => press(game, square)),
  select: (square) => actOnGame((game) => select(game, square)),
  drop: (from, to) => actOnGame((game) => play(game, from + to)),
});

const lights = {
  /** @param {Highlight} [shown] */
  preview: (shown) => board.light(shown ?? highlight),
  /** @param {Highlight} [kept] */
  keep: (kept) => board.light((highlight = kept)),
};

/**
 * @param {string} text
 * @param {string} tone
 */
function say(text, tone) {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

/** @param {Game} game */
function draw({ now: { fen, state, legalMoves }, lastMove }) {
  const white = state.turn === "COLOR_WHITE";
  board.show({
    pieces: placementOf(fen),
    lastMove: lastMove ? [lastMove.from, lastMove.to] : [],
    checked: state.inCheck ? (white ? "K" : "k") : undefined,
    selected,
    moves: legalMoves.filter(({ from }) => from === selected),
  });
  lights.keep();
  say(state.summary, state.gameOver ? "over" : white ? "white" : "black");
}

/** @param {Game} game */
async function explainPosition(game) {
  const { findings, material } = await call("explain-position", { ...game.request(), square: selected });
  byId("material").textContent = `White ${material.white} · Black ${material.black}`;
  showFindings(byId("findings"), game.ply === 0 ? [...remarks, ...findings] : findings, lights);
}

/** @param {Game} game */
async function explainLastMove(game) {
  const move = game.lastMove?.uci;
  const answer = move ? await call("explain-move", { ...game.request(game.ply - 1), move }) : undefined;
  byId("move-words").textContent = answer?.words ?? "";
  showFindings(byId("move-findings"), answer?.findings ?? [], lights);
}

/** @param {Game} next */
async function show(next) {
  game = next;
  selected = undefined;
  draw(next);
  showSheet(next, (ply) => goTo(() => ply));
  // These stay focusable when they have nothing to do, so that the keyboard does not lose its place.
  byId("back").ariaDisabled = String(next.ply === 0);
  byId("forward").ariaDisabled = String(next.ply === next.line.length);
  await Promise.all([explainLastMove(next), explainPosition(next)]);
}

/** @param {(ply: number) => number} where */
function goTo(where) {
  actOnGame(async ({ start, line, ply }) => {
    const target = where(ply);
    if (target >= 0 && target <= line.length) await show(await Game.at(start, line, target));
  });
}

/**
 * @param {Game} game
 * @param {string | undefined} square
 */
function select(game, square) {
  selected = square;
  draw(game);
  return explainPosition(game);
}

/**
 * A press picks a piece up, changes to another, or tries a move. Illegal moves are tried too: the server says why not.
 * @param {Game} game
 * @param {string} square
 */
function press(game, square) {
  if (square === selected) return select(game, undefined);
  if (!selected) return select(game, square);
  const { fen, legalMoves } = game.now;
  const pieces = placementOf(fen);
  const [held, pressed] = [pieces.get(selected), pieces.get(square)];
  const listed = legalMoves.some(({ from, to }) => from === selected && to === square);
  const changes =
    held && pressed && (sideOf(held) === sideOf(pressed) || legalMoves.some(({ from }) => from === square));
  return listed || (held && !changes) ? play(game, selected + square) : select(game, square);
}

/**
 * @param {Game} game
 * @param {string} move
 * @returns {Promise<void>}
 */
async function play(game, move) {
  try {
    await show(await game.after(move));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { reason, message, squares, candidates } = error.detail;
    selected = undefined;
    draw(game);
    if (reason === "PROMOTION_REQUIRED") {
      const choice = await pickPromotion(candidates, game.now.state.turn === "COLOR_WHITE");
      featureNextCall();
      return choice ? play(game, choice) : undefined;
    }
    lights.keep({ squares, moves: candidates, warning: true });
    say(message, "refused");
  }
}

/**
 * @param {Lesson | undefined} chosen
 * @param {string} hint
 */
function introduce(chosen, hint) {
  lesson = chosen;
  chooser.value = chosen?.title ?? "";
  byId("hint").textContent = hint;
  byId("show-me").hidden = !chosen?.move;
}

/** @param {Lesson | undefined} chosen */
async function open(chosen) {
  if (!chosen) return;
  introduce(chosen, chosen.hint);
  const loaded = await Game.fromFen(chosen);
  remarks = loaded.remarks;
  await show(loaded.game);
}

async function paste() {
  const text = byId("pasted", HTMLTextAreaElement).value.trim();
  const variant = byId("variant", HTMLSelectElement).value;
  // A FEN's ranks are parted by slashes; in a PGN so many stand together only in a tag, with more around it.
  const isFen = /^(start(pos)?$|\[FEN [^\]]*\]$|[^[{]*(\/\w+){3})/i.test(text);
  try {
    const loaded = await (isFen ? Game.fromFen({ fen: text, variant }) : Game.fromPgn(text, variant));
    remarks = "remarks" in loaded ? loaded.remarks : [];
    introduce(undefined, ("note" in loaded && loaded.note) || "Play on from here.");
    pasteDialog.close();
    await show(loaded.game);
  } catch (error) {
    if (!pasteDialog.open) throw error;
    byId("paste-problem").textContent = messageOf(error);
  }
}

function drawDiagram() {
  const ink = highlight?.warning ? "red" : "blue";
  actOnGame((game) =>
    showDiagram({
      fen: game.now.fen,
      variant: game.start.variant,
      lastMove: game.lastMove?.uci,
      square: selected,
      orientation: board.flipped ? "black" : undefined,
      theme: byId("theme", HTMLSelectElement).value,
      marks: highlight?.squares.map((square) => `${square}:${ink}`),
      arrows: highlight?.moves.map((move) => `${move}:${ink}`),
    }),
  );
}

/** @type {Record<string, () => void>} */
const buttons = {
  back: () => goTo((ply) => ply - 1),
  forward: () => goTo((ply) => ply + 1),
  flip() {
    board.flip();
    lights.preview();
  },
  restart: () => (lesson ? act(() => open(lesson)) : goTo(() => 0)),
  "show-me"() {
    revealBoard();
    act(() => open(lesson));
    actOnGame((game) => lesson?.move && play(game, lesson.move));
  },
  "open-paste"() {
    byId("paste-problem").textContent = "";
    pasteDialog.showModal();
  },
  "open-diagram": drawDiagram,
};
for (const [id, listener] of Object.entries(buttons)) byId(id).addEventListener("click", listener);
byId("theme").addEventListener("change", drawDiagram);

byId("type-move").addEventListener("submit", (event) => {
  event.preventDefault();
  const input = byId("move", HTMLInputElement);
  const move = input.value;
  input.value = "";
  actOnGame((game) => play(game, move));
});

byId("paste-form").addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formmethod")) return;
  event.preventDefault();
  act(paste);
});

chooser.append(
  html("option", { value: "", hidden: "" }, "Your own position"),
  ...Object.entries(COURSE).map(([label, group]) =>
    html("optgroup", { label }, ...group.map(({ title }) => html("option", {}, title))),
  ),
);
chooser.addEventListener("change", () => {
  const chosen = lessons[chooser.selectedIndex - 1];
  act(() => open(chosen));
});
addEventListener("apikey", () => actOnGame(show));
act(() => open(lessons[0]));
