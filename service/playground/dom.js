// Builds pages from nodes. No text is ever parsed as HTML, so whatever a user or the server says stays text.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 * @returns {E}
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new Error(`The page has no fitting #${id}.`);
  return /** @type {E} */ (node);
}

/**
 * Opens a dialog, and gives the value of the button that closes it: "" if none did.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * A button that does something, and submits no form.
 * @param {Attributes} attributes
 * @param {() => void} listener
 * @param {(Node | string)[]} children
 */
export function button(attributes, listener, ...children) {
  const node = html("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", listener);
  return node;
}

/**
 * Wraps a function that draws, so that it runs only when one of its arguments has changed. What is not drawn again
 * keeps its focus, and is not read aloud again.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} draw
 * @returns {(...inputs: Inputs) => void}
 */
export function whenChanged(draw) {
  /** @type {Inputs | undefined} */
  let drawn;
  return (...inputs) => {
    if (drawn?.every((input, index) => input === inputs[index])) return;
    drawn = inputs;
    draw(...inputs);
  };
}
