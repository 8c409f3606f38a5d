// Plays games on the game server, over its sockets, with the Arbiter in ARBITER_SERVER.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { after, test } from "node:test";
import type { View } from "./game.ts";

const server = spawn(process.execPath, [`${import.meta.dirname}/main.ts`], {
  env: { ...process.env, PORT: "0" },
  stdio: ["ignore", "pipe", "inherit"],
});
after(() => server.kill());
const [address] = (await once(createInterface(server.stdout), "line")) as [string];

type Reply = View & { error?: { reason: string; message: string } };

async function post<Answer>(url: string, form: Record<string, string>): Promise<Answer> {
  return (await (await fetch(url, { method: "POST", body: new URLSearchParams(form) })).json()) as Answer;
}

async function newGame(settings: Record<string, string> = {}) {
  const { id, white, black } = await post<Record<string, string>>(`${address}/games`, settings);
  const url = `${address}/games/${id}`;
  const sit = (seat = "") => ({
    do: (action: string, move = "") => post<Reply>(`${url}/${action}?seat=${seat}`, { move }),
    /** Connects, waits for a view that is `wanted`, and hangs up. */
    async sees(wanted: (view: View) => boolean = () => true): Promise<View> {
      const { body } = await fetch(`${url}/events?seat=${seat}`);
      const events = Readable.from(body!);
      try {
        for await (const line of createInterface(events)) {
          const view = line && (JSON.parse(line.slice("data: ".length)) as View);
          if (view && wanted(view)) return view;
        }
      } finally {
        events.destroy();
      }
      throw new Error("The events ended.");
    },
  });
  return { white: sit(white), black: sit(black), guest: sit(), pgn: async () => (await fetch(`${url}/pgn`)).text() };
}

const sheet = (view: View) => view.history.plies.map((ply) => ply.move.san).join(" ");

void test("a game with premoves, a takeback, a declined draw and a reconnect ends in mate and PGN", async () => {
  const { white, black, guest, pgn } = await newGame({ seconds: "60", increment: "2" });
  assert.equal((await guest.do("move", "e4")).error?.reason, "NOT_A_PLAYER");
  assert.equal((await black.do("move", "e4")).error?.reason, "ILLEGAL_MOVE");
  assert.equal((await black.do("premove", "d8d5")).error?.reason, "NO_SUCH_PREMOVE");
  await black.do("premove", "e7e5");
  assert.equal((await white.sees()).premove, undefined);
  const answered = await white.do("move", "e4");
  assert.equal(sheet(answered), "e4 e5");
  assert.equal(answered.clocks.COLOR_BLACK, 62_000);

  await black.do("premove", "f7f6");
  await black.do("premove");
  assert.equal(sheet(await white.do("move", "Ke2")), "e4 e5 Ke2");
  await black.do("move", "d5");
  await white.do("takeback");
  assert.equal(sheet(await black.do("takeback")), "e4 e5");

  await white.do("move", "Bc4");
  await black.do("move", "Nc6");
  // Legal after most moves, but the queen pins that pawn.
  await black.do("premove", "f7f6");
  await black.do("draw");
  const back = await black.sees((view) => view.offers.draw === "COLOR_BLACK");
  assert.deepEqual([back.lastMove?.san, back.premove, back.opening?.name], ["Nc6", "f7f6", "Bishop's Opening"]);
  const declined = await white.do("move", "Qh5");
  assert.deepEqual([declined.lastMove?.san, declined.offers], ["Qh5", {}]);

  await black.do("move", "Nf6");
  const watching = guest.sees((view) => view.state.gameOver);
  await white.do("move", "Qxf7");
  assert.equal((await watching).state.result, "1-0");
  assert.equal((await black.do("resign")).error?.message, "White wins by checkmate.");
  assert.match(await pgn(), /\[ECO "C23"\].*1\. e4 \{ ?\[%clk 0:01:02\] ?\}.*4\. Qxf7#.*1-0/s);
});

void test("a flag falls by itself, and loses only if the opponent could mate", async () => {
  const flag = async (fen: string) => {
    const { white, black, pgn } = await newGame({ seconds: "1", fen });
    await white.do("move", "Kd2");
    const { state } = await black.sees((view) => view.state.gameOver);
    assert.match(await pgn(), /\[Termination "time forfeit"\]/);
    return state.result;
  };
  const fens = ["4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "r3k3/8/8/8/8/8/8/4K3 w - - 0 1"];
  assert.deepEqual(await Promise.all(fens.map(flag)), ["1-0", "1/2-1/2"]);
});

void test("a draw is agreed or claimed only when the Laws allow", async () => {
  const agreed = await newGame();
  await agreed.white.do("draw");
  assert.equal((await agreed.black.do("draw")).error?.reason, "GAME_GOES_ON");
  await agreed.white.do("move", "d4");
  await agreed.black.do("move", "d5");
  await agreed.black.do("draw");
  assert.equal((await agreed.white.do("draw")).state.ending, "ENDING_AGREEMENT");

  const { white, black } = await newGame();
  for (const [ours, theirs] of ["Nf3 Nf6", "Ng1 Ng8", "Nf3 Nf6", "Ng1 Ng8"].map((moves) => moves.split(" "))) {
    assert.equal((await white.do("claim")).error?.reason, "GAME_GOES_ON");
    await white.do("move", ours);
    await black.do("move", theirs);
  }
  assert.equal((await white.do("claim")).state.ending, "ENDING_THREEFOLD_REPETITION");
});

void test("the same server plays crazyhouse, with a drop as a premove", async () => {
  const { white, black } = await newGame({ variant: "crazyhouse", fen: "4k3/8/8/8/8/8/8/4K3[n] w - - 0 1" });
  await black.do("premove", "N@f3");
  assert.equal(sheet(await white.do("move", "Kd2")), "Kd2 N@f3+");
  assert.equal((await white.do("resign")).state.summary, "Black wins: White resigned.");
});
