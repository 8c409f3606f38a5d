// Calls the server that served this page. Every call is safe to repeat, so one that gets no answer is sent again.

import { apiKey, askForKey } from "./key.js";
import { language, words } from "./words.js";

/** @import { Calls, ErrorDetail } from "./types.js" */

/**
 * One request and what has come of it.
 * @typedef {object} Exchange
 * @property {string} method
 * @property {URL} url
 * @property {string | undefined} body
 * @property {boolean} keyed
 * @property {"waiting" | "retrying" | "answered" | "abandoned"} stage
 * @property {{ status: number, type: string, text: string }} [answer]
 */

/** How long the first try may take. Each further one gets that much longer, so that a slow line gets through. */
const TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;
/** What a busy server answers, and a proxy whose server is away. */
const PASSING_FAULTS = [408, 429, 502, 503, 504];

/** The server's refusal of a call. */
export class Refusal extends Error {
  /** @param {ErrorDetail} detail */
  constructor(detail) {
    super(detail.message);
    this.detail = detail;
  }
}

/**
 * Whether the server refused what was asked, so that asking again cannot help.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export function isRefusedInput(error) {
  return error instanceof Refusal && [400, 413].includes(error.detail.code);
}

/** @type {((exchange: Exchange) => void)[]} Each is told whenever an exchange reaches another stage. */
export const observers = [];

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

/**
 * One try. It gives nothing if the server cannot be reached in time.
 * @param {Exchange} exchange
 * @param {AbortSignal} signal
 */
async function attempt({ method, url, body, keyed }, signal) {
  const headers = new Headers(keyed ? { "x-api-key": apiKey() } : {});
  if (body !== undefined) headers.set("content-type", "application/json");
  try {
    const response = await fetch(url, { method, headers, body, signal });
    const answer = {
      status: response.status,
      type: response.headers.get("content-type") ?? "",
      text: await response.text(),
    };
    return { answer, waitMs: 1000 * Number(response.headers.get("retry-after")) || 0 };
  } catch {
    return { answer: undefined, waitMs: 0 };
  }
}

/**
 * Sends a request until it is answered or `signal` calls it off, and asks for a key whenever the server wants one.
 * @param {string} method
 * @param {string} path Relative to the page, so that a proxy may put the service under a prefix.
 * @param {string | undefined} body
 * @param {AbortSignal} signal
 * @returns {Promise<Exchange>}
 */
export async function send(method, path, body, signal) {
  /** @type {Exchange} */
  const exchange = { method, url: new URL(path, document.baseURI), body, keyed: apiKey() !== "", stage: "waiting" };
  /** @param {Exchange["stage"]} stage */
  const reach = (stage) => {
    exchange.stage = stage;
    for (const observe of observers) observe(exchange);
  };
  reach("waiting");
  try {
    for (let tries = 1; ; tries++) {
      const { answer, waitMs } = await attempt(
        exchange,
        AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS * tries)]),
      );
      signal.throwIfAborted();
      exchange.answer = answer;
      if (answer && !PASSING_FAULTS.includes(answer.status)) break;
      reach("retrying");
      await pause(Math.max(waitMs, Math.min(FIRST_PAUSE_MS * tries, LONGEST_PAUSE_MS)), signal);
    }
  } finally {
    reach(signal.aborted ? "abandoned" : "answered");
  }
  const hasNewKey =
    exchange.answer?.status === 401 && (await askForKey(exchange.keyed ? words.keyUnknown : words.keyNeeded));
  signal.throwIfAborted();
  return hasNewKey ? send(method, path, body, signal) : exchange;
}

/**
 * Makes a call, with its sentences in the page's language.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Calls[Name]>}
 */
export async function call(name, request, signal) {
  const body = JSON.stringify({ ...request, language: language === "en" ? undefined : language });
  return JSON.parse(bodyOf(await send("POST", `v1/${name}`, body, signal)));
}

/**
 * The body of a call that succeeded. Any other is thrown.
 * @param {Exchange} exchange
 */
export function bodyOf({ answer }) {
  if (answer?.status === 200) return answer.text;
  if (answer?.status === 401) throw new Error(words.keyNeeded);
  const detail = answer?.type.includes("json") && JSON.parse(answer.text).error;
  throw detail?.reason ? new Refusal(detail) : new Error(`${words.serverFailed} (${answer?.status})`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** One job at a time: starting another calls off the one before. */
export class Latest {
  #controller = new AbortController();

  /** Gives the signal of the new job. */
  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}
