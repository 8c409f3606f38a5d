// The choice of a lesson or a new game, the task, and the ways on from it.

import { call } from "../api.js";
import { byId, html } from "../dom.js";
import { COURSE, LESSONS } from "../lessons/course.js";
import { words } from "../words.js";
import { revealBoard } from "./board.js";

/** @import { Session } from "../session.js" */
/** @import { State } from "../state.js" */

/** How many set-ups Chess960 has. The server leaves the draw to its caller. */
const SET_UPS = 960;

/** Each variant's name in requests, and in words. */
export const VARIANTS = [["standard", words.standard], ...COURSE.variants.map(({ id }) => [id, words.lessons[id][0]])];

/** @param {(string | undefined)[][]} choices */
export function optionsOf(choices) {
  return choices.map(([value = "", label = ""]) => html("option", { value }, label));
}

/** @param {Session} session */
export function lessonView(session) {
  const chooser = byId("lessons", HTMLSelectElement);
  const chapters = /** @type {(keyof typeof COURSE)[]} */ (Object.keys(COURSE)).map((chapter) => {
    const options = optionsOf(COURSE[chapter].map(({ id }) => [id, words.lessons[id][0]]));
    return html("optgroup", { label: words.chapters[chapter] }, ...options);
  });
  chooser.append(...optionsOf([["", words.freePlay]]), ...chapters);
  chooser.addEventListener("change", () => session.open({ lesson: chooser.value }));

  const newGame = byId("new-game", HTMLSelectElement);
  newGame.append(html("option", { value: "", hidden: "" }, words.newGame), ...optionsOf(VARIANTS));
  newGame.addEventListener("change", () => {
    const variant = newGame.value === "standard" ? undefined : newGame.value;
    newGame.value = "";
    revealBoard();
    if (variant !== "chess960") return session.open({ variant });
    const request = { number: Math.floor(Math.random() * SET_UPS) };
    session.open(async (signal) => ({ variant, fen: (await call("start-position", request, signal)).fen }));
  });

  const following = () => LESSONS[LESSONS.findIndex(({ id }) => id === session.state.game?.lesson?.id) + 1];
  byId("next").addEventListener("click", () => session.open({ lesson: following()?.id }));
  byId("show-me").addEventListener("click", () => session.showSolution());
  byId("try-again").addEventListener("click", () => {
    const retryAt = session.state.here.verdict?.retryAt;
    if (session.state.failure) session.retry();
    else if (retryAt !== undefined) session.goTo(retryAt);
  });

  /** @param {State} state */
  return ({ game, here: { verdict }, failure }) => {
    const lesson = game?.lesson;
    const variant = [...VARIANTS, ["practice", words.practice]].find(([name]) => name === game?.start.variant)?.[1];
    const free = game?.source ? words.loadedTask : words.freeTask;
    chooser.value = lesson?.id ?? "";
    byId("task").textContent = lesson
      ? (words.lessons[lesson.id][1] ?? "")
      : !game
        ? ""
        : variant
          ? `${variant}. ${free}`
          : free;
    const canRetry = failure !== undefined || verdict?.retryAt !== undefined;
    const goesOn = !failure && (lesson ? verdict?.stage === "done" : game?.plies.length === 0);
    // These buttons take each other's place, so the keyboard's focus is handed on.
    const ways = { "try-again": canRetry, next: goesOn, "show-me": lesson !== undefined && !goesOn };
    const hadFocus = Object.hasOwn(ways, document.activeElement?.id ?? "");
    for (const [id, isShown] of Object.entries(ways)) byId(id).hidden = !isShown;
    const [first] = Object.entries(ways).find(([, isShown]) => isShown) ?? [];
    if (hadFocus && first && byId(document.activeElement?.id || first).hidden)
      byId(first).focus({ preventScroll: true });
    byId("next").textContent = !lesson ? words.firstLesson : following() ? words.nextLesson : words.freePlay;
  };
}
