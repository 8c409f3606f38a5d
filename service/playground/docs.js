// The API docs: /openapi.json as a page, with a way to try each call.

import { Latest, bodyOf, messageOf, send } from "./api.js";
import { byId, html } from "./dom.js";
import { exchangeView, statusBadge } from "./exchange.js";
import { members, prose, referredName } from "./schema.js";
import "./views/waiting.js";

/** @import { Content, OpenApi, Operation, Schema } from "./types.js" */

/** A value to start from, for each field that makes a first try worth seeing. */
const SAMPLES = {
  fen: "startpos",
  moves: ["e4", "e5"],
  move: "Nf3",
  arrows: ["g1f3"],
  pgn: "1. f3 e5 2. g4 Qh4# 0-1",
  calls: [{ applyMove: { fen: "startpos", move: "e4" } }, { applyMove: { fen: "startpos", move: "e5" } }],
};

/** @type {Record<string, object>} For the calls that those do not suit. */
const OWN_SAMPLES = {
  "/v1/adjudicate": { fen: "startpos", moves: ["e4", "e5"], event: "timeout", player: "white" },
  "/v1/find-moves": { fen: "startpos", placement: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR" },
  "/v1/review-game": { pgn: SAMPLES.pgn },
  "/v1/solve-mate": { fen: "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", maxMoves: 2, move: "Rxa7" },
};

/**
 * @param {string} path
 * @param {boolean} posts
 * @param {Schema} request
 */
function trial(path, posts, { properties = {} }) {
  const samples = OWN_SAMPLES[path] ?? SAMPLES;
  const fields = Object.entries(samples).filter(([name]) => name in properties);
  const query = fields.map(([name, value]) => `${name}=${value}`).join("&");
  const input = html("textarea", { rows: 3, spellcheck: "false", "aria-label": posts ? "Body" : "Query" });
  input.value = posts ? JSON.stringify(Object.fromEntries(fields)) : query;
  const result = html("div");
  const status = html("span", { role: "status" });
  const controls = html("div", { class: "controls" }, html("button", { class: "primary" }, "Send"), status);
  const form = html("form", { class: "card" }, html("h3", {}, "Try it"), input, controls, result);
  const sending = new Latest();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const signal = sending.start();
    status.replaceChildren();
    result.replaceChildren();
    try {
      const exchange = await (posts
        ? send("POST", `.${path}`, input.value, signal)
        : send("GET", `.${path}?${input.value}`, undefined, signal));
      status.replaceChildren(statusBadge(exchange));
      result.replaceChildren(exchangeView(exchange));
    } catch (error) {
      if (!signal.aborted) status.replaceChildren(messageOf(error));
    }
  });
  return form;
}

/**
 * A GET's parameters as the fields of an object.
 * @param {Operation} operation
 * @returns {Schema}
 */
function queryOf({ parameters = [] }) {
  return {
    properties: Object.fromEntries(
      parameters.map(({ name, schema, description }) => [name, { ...schema, description }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** @param {OpenApi} api */
function sectionsOf({ paths, components: { schemas } }) {
  const shown = new Set();
  /** @param {Content} content */
  const unfold = (content) => {
    const [type = "", { schema = {} } = {}] = Object.entries(content)[0] ?? [];
    const name = referredName(schema.items ?? schema) ?? "";
    shown.add(name);
    return { name, type, listed: Boolean(schema.items), schema: schemas[name] };
  };
  const calls = Object.entries(paths).flatMap(([path, operations]) => {
    const operation = operations.post ?? operations.get;
    if (!operation) return [];
    const body = unfold(operation.requestBody?.content ?? {});
    const request = body.schema ?? queryOf(operation);
    const answer = unfold(operation.responses[200]?.content ?? {});
    const verbs = Object.keys(operations).map((verb) => html("span", { class: "badge" }, verb.toUpperCase()));
    const reference = html(
      "div",
      {},
      html("h2", {}, operation.summary),
      html("p", { class: "controls" }, ...verbs, html("b", {}, path)),
      ...prose(operation.description),
      html("h3", body.name ? { id: body.name } : {}, "Request"),
      ...prose(request.description),
      members(request),
      html("h3", answer.name ? { id: answer.name } : {}, answer.listed ? "Answer: a list of these" : "Answer"),
      ...prose(answer.schema?.description),
      answer.schema ? members(answer.schema) : html("p", {}, html("code", {}, answer.type)),
    );
    return [
      html("section", { id: operation.summary, class: "call" }, reference, trial(path, !!operations.post, request)),
    ];
  });
  const types = Object.entries(schemas)
    .filter(([name]) => !shown.has(name))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([id, schema]) => html("section", { id }, html("h2", {}, id), ...prose(schema.description), members(schema)));
  return { Calls: calls, Types: types };
}

const main = byId("reference");
try {
  /** @type {OpenApi} */
  const api = JSON.parse(bodyOf(await send("GET", "openapi.json", undefined, new AbortController().signal)));
  byId("version").textContent = api.info.version;
  byId("about").textContent = api.info.description;
  for (const [heading, sections] of Object.entries(sectionsOf(api))) {
    main.append(...sections);
    byId("contents").append(html("h2", {}, heading), ...sections.map(({ id }) => html("a", { href: `#${id}` }, id)));
  }
  // The browser looked for the fragment before there was anything to find.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
} catch (error) {
  byId("about").replaceChildren(html("span", { class: "problem" }, messageOf(error)));
}
main.ariaBusy = "false";
