// The list of the latest calls.

import { observers } from "../api.js";
import { byId, html } from "../dom.js";
import { exchangeView, statusBadge } from "../exchange.js";

/** @import { Exchange } from "../api.js" */

const MOST_CALLS = 8;

/** The calls that follow another to explain it. They stay shut, and so keep a lesson's answer to themselves. */
const ASIDES = /\/(explain-\w+|validate-fen|solve-mate)$/;

/** @type {WeakMap<Exchange, HTMLDetailsElement>} */
const entries = new WeakMap();

/** @param {Exchange} exchange */
function newEntry(exchange) {
  const entry = html("details", { name: "call" });
  entries.set(exchange, entry);
  entry.addEventListener(
    "toggle",
    () => entry.open && entry.children.length === 1 && entry.append(exchangeView(exchange)),
  );
  byId("calls").prepend(entry);
  byId("calls").children[MOST_CALLS]?.remove();
  entry.open = !ASIDES.test(exchange.url.pathname);
  return entry;
}

observers.push((exchange) => {
  const entry = entries.get(exchange) ?? newEntry(exchange);
  if (exchange.stage === "abandoned") return entry.remove();
  const summary = html(
    "summary",
    {},
    html("code", {}, `${exchange.method} ${exchange.url.pathname}`),
    statusBadge(exchange),
  );
  entry.replaceChildren(summary, ...(entry.open ? [exchangeView(exchange)] : []));
});
