// Shows a request and its answer, with the curl line that repeats it.

import { html } from "./dom.js";

/** @import { Exchange } from "./api.js" */

/** Past this many characters, colouring an answer would make the page slow. */
const MOST_COLOURED = 40_000;

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {Exchange} exchange */
function curlLine({ url, body, keyed }) {
  const words = [`curl -s ${shellQuoted(url.href)}`];
  if (keyed) words.push('-H "x-api-key: $ARBITER_API_KEY"');
  if (body !== undefined) words.push(`-d ${shellQuoted(body)}`);
  return words.join(" \\\n  ");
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
export function statusBadge({ status }) {
  return html("span", { class: status < 400 ? "badge" : "badge refused" }, String(status));
}

/** @param {Exchange} exchange */
export function exchangeView(exchange) {
  const { type, text } = exchange;
  const curl = html("pre", { class: "curl" }, curlLine(exchange));
  const copy = html("button", { type: "button" }, "Copy");
  copy.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(curl);
    // Only a secure page has a clipboard. Elsewhere the line is left selected.
    await navigator.clipboard?.writeText(curlLine(exchange));
  });
  const answer = type.includes("svg")
    ? html("img", { src: imageUrl(text), alt: "The diagram that the server drew" })
    : html("pre", { class: "answer", tabindex: 0 }, ...(type.includes("json") ? coloured(text) : [text]));
  return html("div", { class: "exchange" }, html("h3", {}, "Request", copy), curl, html("h3", {}, "Answer"), answer);
}
