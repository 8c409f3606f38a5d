// The dialog that loads a FEN, or a game of a PGN.

import { Latest, call, messageOf } from "../api.js";
import { button, byId, html } from "../dom.js";
import { faultOf, fromPgn, looksLikeFen } from "../pgn.js";
import { restore } from "../restore.js";
import { LANGUAGES, fill, words } from "../words.js";
import { revealBoard } from "./board.js";
import { VARIANTS, optionsOf } from "./lesson.js";
import { headingOf } from "./sheet.js";

/** @import { Game } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { PgnGame } from "../types.js" */

/** @param {Session} session */
export function loadDialog(session) {
  const dialog = byId("load", HTMLDialogElement);
  const [variants, letters] = [byId("variant", HTMLSelectElement), byId("letters", HTMLSelectElement)];
  const loading = new Latest();
  variants.append(...optionsOf([["", words.notStated], ...VARIANTS, ["practice", words.practice]]));
  // Chinese score sheets use the English letters.
  letters.append(...optionsOf(Object.entries(LANGUAGES).filter(([code]) => code !== "zh")));

  /** @param {(signal: AbortSignal) => Promise<Game | undefined>} read */
  async function attempt(read) {
    const signal = loading.start();
    byId("load-problem").textContent = "";
    dialog.ariaBusy = "true";
    try {
      const game = await read(signal);
      // The event of a dialog that has just been closed may still be to come.
      if (game && dialog.open) {
        dialog.close();
        session.load(game);
        revealBoard();
      }
    } catch (error) {
      if (signal.aborted) return;
      byId("load-problem").textContent = messageOf(error);
    }
    dialog.ariaBusy = "false";
  }

  /**
   * @param {PgnGame} read
   * @param {number} index
   * @param {AbortSignal} signal
   */
  function take(read, index, signal) {
    if (read.error && read.plies.length === 0) throw new Error(faultOf(read, index));
    return fromPgn(read, index, signal);
  }

  /** @param {PgnGame[]} games */
  function offer(games) {
    const list = html("ol", { class: "findings" });
    for (const [index, read] of games.entries()) {
      const title = html("b", {}, fill(words.gameAtLine, { game: index + 1, line: read.line }));
      const fault = html("span", { class: "problem" }, faultOf(read, index) ?? "");
      const choose = () => attempt((signal) => take(read, index, signal));
      list.append(html("li", {}, button({}, choose, title, " ", headingOf(read), fault)));
    }
    byId("games").replaceChildren(html("h3", {}, words.whichGame), list);
    list.querySelector("button")?.focus();
  }

  function forget() {
    loading.stop();
    dialog.ariaBusy = "false";
    byId("load-problem").textContent = "";
    byId("games").replaceChildren();
  }

  byId("load-form").addEventListener("submit", (event) => {
    forget();
    if (event.submitter?.hasAttribute("formmethod")) return;
    event.preventDefault();
    const text = byId("pasted", HTMLTextAreaElement).value;
    // Where no variant is stated, the server refuses castling rights that it would otherwise drop.
    const variant = variants.value || undefined;
    const notationLanguage = letters.value === "en" ? undefined : letters.value;
    attempt(async (signal) => {
      if (looksLikeFen(text.trim())) return restore({ fen: text.trim(), variant }, signal);
      const [first, ...others] = await call("read-pgn", { pgn: text, variant, notationLanguage }, signal);
      if (!first) throw new Error(words.noGame);
      if (others.length === 0) return take(first, 0, signal);
      offer([first, ...others]);
    });
  });
  dialog.addEventListener("input", forget);
  dialog.addEventListener("close", () => dialog.open || forget());
  byId("open-load").addEventListener("click", () => dialog.showModal());
}
