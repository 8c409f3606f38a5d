// A game server with no chess logic: node main.ts. docs/apps.md lists its routes.

import { createServer } from "node:http";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "./arbiter.ts";
import type { Color } from "./arbiter.ts";
import { ACTIONS, Game } from "./game.ts";

const MAX_GAMES = 10_000;
const MAX_BODY_BYTES = 2048;
const DAY_SECONDS = 24 * 60 * 60;

/** Each game, with the secret by which each player is known. It is forgotten after a day in which nothing happens. */
const games = new Map<string, { game: Game; seats: Map<string, Color> }>();

const refusal = (code: number, reason: string, message: string): Refusal => new Refusal({ code, reason, message });

function reply(response: ServerResponse, code: number, body: object): void {
  response.writeHead(code, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** The fields of a form, as `curl -d` and browsers send it. */
async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  let body = "";
  for await (const chunk of request.setEncoding("utf8")) {
    body += String(chunk);
    if (body.length > MAX_BODY_BYTES) throw refusal(413, "TOO_LARGE", "The request is too large.");
  }
  return new URLSearchParams(body);
}

function readSeconds(form: URLSearchParams, name: string, usual: number, least: number): number {
  const seconds = Number(form.get(name) ?? usual);
  if (Number.isInteger(seconds) && seconds >= least && seconds <= 3 * 60 * 60) return seconds;
  throw refusal(400, "INVALID_REQUEST", `Give ${name} as a whole number of seconds, from ${least} to three hours.`);
}

async function create(form: URLSearchParams): Promise<object> {
  if (games.size >= MAX_GAMES) throw refusal(503, "FULL", "There is no room for another game.");
  const game = await Game.start({
    fen: form.get("fen") ?? "startpos",
    variant: form.get("variant") ?? "standard",
    seconds: readSeconds(form, "seconds", 300, 1),
    increment: readSeconds(form, "increment", 0, 0),
  });
  const [id, white, black] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  games.set(id, { game, seats: new Map<string, Color>().set(white, "COLOR_WHITE").set(black, "COLOR_BLACK") });
  const expiry = setTimeout(() => games.delete(id), DAY_SECONDS * 1000);
  game.setMaxListeners(0).on("change", () => expiry.refresh());
  return { id, white, black };
}

/** Server-sent events. Each is the whole view, so to reconnect is just to connect. */
function watch(game: Game, viewer: Color | undefined, response: ServerResponse): void {
  const send = (): void => {
    // A screen that has fallen far behind is cut off, and comes back to the present.
    if (response.writableLength > 1 << 20) response.destroy();
    else response.write(`data: ${JSON.stringify(game.view(viewer))}\n\n`);
  };
  response.writeHead(200, { "content-type": "text/event-stream" }).on("close", () => game.off("change", send));
  game.on("change", send);
  send();
}

async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? "/", "http://localhost");
  const [, root, id, name] = url.pathname.split("/");
  const isPost = request.method === "POST";
  if (isPost && url.pathname === "/games") return reply(response, 201, await create(await readForm(request)));

  const found = root === "games" && games.get(id ?? "");
  if (!found) throw refusal(404, "NOT_FOUND", "There is no such game.");
  const { game, seats } = found;
  const player = seats.get(url.searchParams.get("seat") ?? "");
  if (!isPost && name === "events") return watch(game, player, response);
  if (!isPost && name === "pgn") {
    const pgn = await game.pgn();
    return void response.writeHead(200, { "content-type": "application/x-chess-pgn" }).end(pgn);
  }
  const action = ACTIONS.find((each) => isPost && each === name);
  if (!action) throw refusal(404, "NOT_FOUND", "There is no such action.");
  if (!player) throw refusal(403, "NOT_A_PLAYER", "Only the two players may do that.");
  await game.act(player, action, (await readForm(request)).get("move") ?? "");
  reply(response, 200, game.view(player));
}

const server = createServer((request, response) => {
  handle(request, response).catch((error: unknown) => {
    if (!(error instanceof Refusal)) console.error(error);
    const { detail } = error instanceof Refusal ? error : refusal(503, "UNAVAILABLE", "Please try again.");
    reply(response, detail.code, { error: detail });
  });
});
server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
