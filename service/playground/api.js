// Calls the server that served this page.

import { apiKey, askForKey } from "./key.js";

/** @import { Calls, ErrorDetail } from "./types.js" */

/**
 * One request and its answer.
 * @typedef {object} Exchange
 * @property {string} method
 * @property {URL} url
 * @property {string | undefined} body
 * @property {boolean} keyed
 * @property {number} status
 * @property {string} type The answer's content type.
 * @property {string} text
 */

/** The server's refusal of a call. */
export class Refusal extends Error {
  /** @param {ErrorDetail} detail */
  constructor(detail) {
    super(detail.message);
    this.detail = detail;
  }
}

/** @type {((exchange: Exchange) => void)[]} */
export const observers = [];

/**
 * Sends a request, and asks for a key whenever the server wants one.
 * @param {string} method
 * @param {string} path Relative to the page, so that a proxy may put the service under a prefix.
 * @param {string} [body]
 * @returns {Promise<Exchange>}
 */
export async function send(method, path, body) {
  const url = new URL(path, document.baseURI);
  const key = apiKey();
  const headers = new Headers(key ? { "x-api-key": key } : {});
  if (body !== undefined) headers.set("content-type", "application/json");
  const response = await fetch(url, { method, headers, body }).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  const text = await response.text();
  const type = response.headers.get("content-type") ?? "";
  const exchange = { method, url, body, keyed: key !== "", status: response.status, type, text };
  for (const observe of observers) observe(exchange);
  const why = key ? "The server does not know that key." : "This server needs a key.";
  return response.status === 401 && (await askForKey(why)) ? send(method, path, body) : exchange;
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} request
 * @returns {Promise<Calls[Name]>}
 */
export async function call(name, request) {
  return JSON.parse(bodyOf(await send("POST", `v1/${name}`, JSON.stringify(request))));
}

/**
 * The body of a call that was answered. Any other is thrown.
 * @param {Exchange} exchange
 */
export function bodyOf({ status, type, text }) {
  if (status === 200) return text;
  const detail = type.includes("json") && JSON.parse(text).error;
  throw detail?.reason ? new Refusal(detail) : new Error(`The server answered with status ${status}.`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
