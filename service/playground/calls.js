// The list of the latest calls.

import { observers } from "./api.js";
import { byId, html } from "./dom.js";
import { exchangeView, statusBadge } from "./exchange.js";

const MOST_CALLS = 8;

const list = byId("calls");
let opensNext = true;

/** Has the next call shown in full: it is the one that the user caused, and those after it only explain. */
export function featureNextCall() {
  opensNext = true;
}

observers.push((exchange) => {
  const summary = html(
    "summary",
    {},
    html("code", {}, `${exchange.method} ${exchange.url.pathname}`),
    statusBadge(exchange),
  );
  const entry = html("details", { name: "call" }, summary);
  entry.addEventListener("toggle", () => entry.append(exchangeView(exchange)), { once: true });
  list.prepend(entry);
  list.children[MOST_CALLS]?.remove();
  entry.open = opensNext;
  opensNext = false;
});
