// Says that the page is waiting for the server, or trying again.

import { observers } from "../api.js";
import { html } from "../dom.js";
import { words } from "../words.js";

/** @import { Exchange } from "../api.js" */

/** A shorter wait is not worth a word. */
const PATIENCE_MS = 300;

// As a popover it shows above an open dialog too.
const notice = html("p", { id: "waiting", popover: "manual", role: "status" });
document.body.append(notice);

/** @type {Set<Exchange>} */
const late = new Set();

/** @param {Exchange} exchange */
function update(exchange) {
  if (exchange.stage === "waiting" || exchange.stage === "retrying") late.add(exchange);
  else late.delete(exchange);
  const isFailing = [...late].some(({ stage }) => stage === "retrying");
  notice.textContent = late.size === 0 ? "" : isFailing ? words.retrying : words.waiting;
  notice.classList.toggle("failing", isFailing);
  notice.togglePopover(late.size > 0);
}

observers.push((exchange) =>
  exchange.stage === "waiting" ? setTimeout(update, PATIENCE_MS, exchange) : update(exchange),
);
