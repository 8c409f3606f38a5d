// Shows OpenAPI's schemas.

import { html } from "./dom.js";

/** @import { Schema } from "./types.js" */

/**
 * Text in which `backticks` mark code.
 * @param {string} text
 */
function inline(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * A description: a paragraph, and any lines after it that start with a dash.
 * @param {string} text
 */
export function prose(text = "") {
  if (!text) return [];
  const [paragraph = "", ...items] = `\n${text}`.split("\n- ");
  const list = items.length > 0 ? [html("ul", {}, ...items.map((item) => html("li", {}, ...inline(item))))] : [];
  return [html("p", {}, ...inline(paragraph.trim())), ...list];
}

/**
 * The name of the schema that this one refers to.
 * @param {Schema} schema
 */
export function referredName(schema) {
  return schema.$ref?.split("/").at(-1);
}

/**
 * @param {Schema} schema
 * @returns {(Node | string)[]}
 */
function typeOf(schema) {
  const name = referredName(schema);
  if (name) return [html("a", { href: `#${name}` }, name)];
  if (schema.contentEncoding) return [`${schema.type} in ${schema.contentEncoding}`];
  return schema.items ? ["list of ", ...typeOf(schema.items)] : [schema.type ?? ""];
}

/**
 * An object's fields, or an enum's values.
 * @param {Schema} schema
 */
export function members({ properties = {}, required = [], enum: values }) {
  if (values) return html("p", { class: "controls" }, ...values.map((value) => html("code", {}, value)));
  const rows = Object.entries(properties).map(([name, field]) => {
    const type = html("span", { class: "note" }, ...typeOf(field), required.includes(name) ? "" : ", optional");
    return html("div", {}, html("dt", {}, html("b", {}, name), type), html("dd", {}, ...prose(field.description)));
  });
  return html("dl", {}, ...rows);
}
