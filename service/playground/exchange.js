// Shows a request and its answer, with the curl line that repeats it.

import { copyable } from "./copy.js";
import { html } from "./dom.js";
import { words } from "./words.js";

/** @import { Exchange } from "./api.js" */

/** Past this many characters, colouring an answer would make the page slow. */
const MOST_COLOURED = 40_000;

/** Linux gives a program at most 128 KiB in one argument. A longer body goes through the shell's own printf. */
const LONGEST_ARGUMENT = 30_000;

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {Exchange} exchange */
function curlLine({ url, body, keyed }) {
  // Without -g, curl would read the brackets of a crazyhouse FEN as a range.
  const parts = [`curl -sg ${shellQuoted(url.href)}`];
  if (keyed) parts.push('-H "x-api-key: $ARBITER_API_KEY"');
  if (body !== undefined) {
    const isLong = body.length > LONGEST_ARGUMENT;
    parts.push("-H 'content-type: application/json'", isLong ? "--data-binary @-" : `--data-raw ${shellQuoted(body)}`);
    if (isLong) parts.unshift(`printf %s ${shellQuoted(body)} |`);
  }
  return parts.join(" \\\n  ");
}

/** @param {string} json */
function coloured(json) {
  const text = JSON.stringify(JSON.parse(json), null, 2);
  if (text.length > MOST_COLOURED) return [text];
  const parts = text.split(/("(?:[^"\\]|\\.)*")/);
  return parts.map((part, index) =>
    index % 2 ? html("span", { class: parts[index + 1]?.startsWith(":") ? "name" : "string" }, part) : part,
  );
}

/**
 * An image of an SVG document. As an image it can neither run a script nor touch the page.
 * @param {string} document
 */
export function imageUrl(document) {
  return `data:image/svg+xml,${encodeURIComponent(document)}`;
}

/** @param {Exchange} exchange */
export function statusBadge({ stage, answer }) {
  if (answer) return html("span", { class: answer.status < 400 ? "badge" : "badge refused" }, String(answer.status));
  return html("span", { class: "badge unanswered" }, stage === "waiting" ? "…" : words.noAnswer);
}

/** @param {NonNullable<Exchange["answer"]>} answer */
function answerView({ type, text }) {
  if (type.includes("svg")) return html("img", { src: imageUrl(text), alt: words.diagram });
  return html("pre", { class: "answer", tabindex: 0 }, ...(type.includes("json") ? coloured(text) : [text]));
}

/** @param {Exchange} exchange */
export function exchangeView(exchange) {
  const view = html("div", { class: "exchange" }, copyable(words.request, curlLine(exchange), "curl"));
  if (exchange.answer) view.append(html("h3", {}, words.answer), answerView(exchange.answer));
  return view;
}
