// The one line under the task: how the game stands, why a move is refused, or the verdict on a try.

import { byId, html, whenChanged } from "../dom.js";
import { fenAt } from "../game.js";
import { turnOf } from "../fen.js";
import { shownHere } from "../state.js";
import { fill, words } from "../words.js";

/** @import { Game } from "../game.js" */
/** @import { AboutPosition, State } from "../state.js" */

/** @typedef {[tone: string, lead: string, sentence: string]} Status */

/**
 * @param {Game} game
 * @param {AboutPosition} here
 * @returns {Status | undefined}
 */
function lessonStatus(game, { standing, verdict, refusal, aboutMove }) {
  if (!game.lesson || !verdict || !standing) return undefined;
  const { goal, id } = game.lesson;
  const ending = standing.result?.summary ?? (standing.state.gameOver ? standing.state.summary : undefined);
  const findings = aboutMove?.findings ?? [];
  if (verdict.stage === "done") {
    if (goal.kind === "spot") return ["done", words.done, game.remarks.map(({ message }) => message).join(" ")];
    if (refusal)
      return goal.kind === "refusal" && refusal.cause === goal.cause
        ? ["done", words.done, refusal.message]
        : undefined;
    if (goal.kind === "refusal") return ["done", words.done, ""];
    return ["done", words.done, ending ?? findings.find(({ warning }) => !warning)?.message ?? ""];
  }
  if (refusal) return ["refused", words.notThat, refusal.message];
  if (verdict.stage === "wrong") {
    const isLastMove = verdict.retryAt === game.ply - 1;
    const reason =
      verdict.because ?? ending ?? (isLastMove ? findings.find(({ warning }) => warning)?.message : undefined);
    return ["refused", words.notThat, [reason, words.lessons[id][2]].filter(Boolean).join(" ")];
  }
  if (ending) return undefined;
  const { reached, wanted } = verdict;
  if (reached && wanted) return ["", "", fill(words.progress, { reached: reached.length, wanted: wanted.length })];
  return undefined;
}

/**
 * @param {State} state
 * @returns {Status}
 */
function statusOf(state) {
  const here = shownHere(state);
  const { game, failure } = state;
  const { standing, refusal } = here;
  if (failure) return ["refused", "", failure];
  if (!game || !standing) return ["waiting", "", "…"];
  const inLesson = lessonStatus(game, here);
  if (inLesson) return inLesson;
  if (refusal) return ["refused", "", refusal.message];
  if (standing.result) return ["over", "", standing.result.summary];
  return [standing.state.gameOver ? "over" : turnOf(fenAt(game)), "", standing.state.summary];
}

const say = whenChanged((/** @type {string} */ tone, /** @type {string} */ lead, /** @type {string} */ sentence) => {
  byId("status").className = tone;
  byId("status").replaceChildren(html("span", {}, ...(lead ? [html("strong", {}, lead), " "] : []), sentence));
});

/** @param {State} state */
export function showStatus(state) {
  say(...statusOf(state));
}
