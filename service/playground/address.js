// Keeps the game in the page's address. A step that erases moves starts a new entry of the browser's history, so
// that Undo and the browser's Back button both bring them back, after a reload too.

/**
 * All that it takes to bring a game back.
 * @typedef {object} Address
 * @property {string} [lesson] It stands for its own `fen`, `variant` and `drawPolicy`.
 * @property {string} [fen]
 * @property {string} [variant]
 * @property {string} [drawPolicy]
 * @property {string[]} [moves] In UCI.
 * @property {number} [ply] How many of `moves` are on the board, if not all.
 * @property {string} [end] What the players did to end the game: a name in `ENDS` of game.js.
 * @property {string} [pgn] The names, comments and result of a game that was loaded.
 */

const STORED = "arbiter-game";

/**
 * @param {string} text
 * @returns {Address}
 */
function parse(text) {
  // A plus stays a plus, as in the FEN of three-check. The server reads one that stands for a space.
  const fields = new URLSearchParams(text.replaceAll("+", "%2B"));
  const [lesson, fen, variant, drawPolicy, moves, ply, end, pgn] = [
    "lesson",
    "fen",
    "variant",
    "drawPolicy",
    "moves",
    "ply",
    "end",
    "pgn",
  ].map((name) => fields.get(name) || undefined);
  const shown = /^\d+$/.test(ply ?? "") ? Number(ply) : undefined;
  return { lesson, fen, variant, drawPolicy, moves: moves?.split(",").filter(Boolean), ply: shown, end, pgn };
}

/**
 * Fields as a query, without the empty ones. Slashes, colons, commas and @ may stand as they are, and read better so.
 * @param {Record<string, string | string[] | number | undefined>} fields
 */
export function queryOf(fields) {
  return Object.entries(fields)
    .filter(([, value]) => String(value ?? "") !== "")
    .map(
      ([name, value]) => `${name}=${encodeURIComponent(String(value)).replace(/%2F|%3A|%2C|%40/g, decodeURIComponent)}`,
    )
    .join("&");
}

export function currentAddress() {
  return parse(location.hash.slice(1));
}

/** The game in the address. Without one, the last game of this tab, or else of this browser. */
export function firstAddress() {
  return parse(location.hash.slice(1) || (sessionStorage.getItem(STORED) ?? localStorage.getItem(STORED) ?? ""));
}

/**
 * @param {Address} address
 * @param {"undoable" | "in place"} step
 */
export function keep(address, step) {
  const text = queryOf(address);
  const url = Object.assign(new URL(location.href), { hash: text });
  if (step === "undoable" && url.hash !== location.hash) history.pushState({ undoable: true }, "", url);
  else history.replaceState(history.state, "", url);
  // Storage is small, and the address has the notes.
  for (const storage of [sessionStorage, localStorage])
    storage.setItem(STORED, text.length < 500_000 ? text : queryOf({ ...address, pgn: undefined }));
}

export function canUndo() {
  return history.state?.undoable === true;
}
