// Text with a button that copies it.

import { button, html } from "./dom.js";
import { words } from "./words.js";

/**
 * @param {string} heading
 * @param {string} text
 * @param {string} kind The class of the box that holds the text.
 */
export function copyable(heading, text, kind) {
  const box = html("pre", { class: kind, tabindex: 0 }, text);
  const copy = button(
    { "aria-live": "polite" },
    () => {
      // navigator.clipboard is missing on plain HTTP, which is how a school's own server is reached. This works on both.
      getSelection()?.selectAllChildren(box);
      const exactly = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", exactly);
      if (document.execCommand("copy")) copy.textContent = words.copied;
      document.removeEventListener("copy", exactly);
      setTimeout(() => (copy.textContent = words.copy), 2000);
    },
    words.copy,
  );
  return html("div", { class: "copyable" }, html("h3", {}, heading), copy, box);
}
