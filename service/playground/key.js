// The API key, for servers that want one. It is kept for this tab only, and never shown in a curl line.

import { ask, byId, html } from "./dom.js";
import { words } from "./words.js";

const STORED = "arbiter-api-key";

// A header can carry only visible ASCII; spaces around a pasted key are dropped.
const input = html("input", { id: "key-input", type: "password", autocomplete: "off", pattern: "\\s*[!-~]*\\s*" });
const note = html("p", { class: "note" });
const dialog = html(
  "dialog",
  { "aria-labelledby": "key-title" },
  html(
    "form",
    { method: "dialog" },
    html("h2", { id: "key-title" }, html("label", { for: "key-input" }, words.apiKey)),
    note,
    input,
    html(
      "div",
      { class: "controls" },
      html("button", { class: "primary", value: "use" }, words.useKey),
      html("button", { value: "", formnovalidate: "" }, words.cancel),
    ),
  ),
);
document.body.append(dialog);
byId("key").addEventListener("click", async () => {
  if (await askForKey(words.keyOptional)) dispatchEvent(new Event("apikey"));
});

export function apiKey() {
  return sessionStorage.getItem(STORED) ?? "";
}

/** @type {Promise<boolean> | undefined} */
let asking;

/**
 * Says whether a key was given. Calls that are refused together share one question.
 * @param {string} why
 */
export function askForKey(why) {
  if (asking) return asking;
  note.textContent = `${why} ${words.keyStays}`;
  input.value = "";
  asking = ask(dialog).then((choice) => {
    asking = undefined;
    if (choice) sessionStorage.setItem(STORED, input.value.trim());
    return choice !== "";
  });
  return asking;
}
