// Slow and failing servers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { proxy, serve, start, visit } from "./harness.js";

const server = await serve();

const hasPiece = async ({ square }, name) => (await square(name).getAttribute("data-piece")) !== "";

test("on a slow line moves show at once, none is lost, and the page says that it waits", async (t) => {
  const line = await proxy(server);
  const view = await visit(t, `${line.url}#moves=e2e4`);
  const { page, square, sheet } = view;
  const release = line.hold();
  await square("e7").dragTo(square("e5"));
  await square("g1").dragTo(square("f3"));
  await square("b8").click();
  await square("c6").click();
  for (const name of ["e5", "f3", "c6"]) assert.ok(await hasPiece(view, name), name);
  await page.getByText("Waiting for the server").waitFor();
  const words = await page.locator("#status, #move-words, #findings, #opening").allTextContents();
  assert.equal(words.join(""), "…", "nothing of the position before is left");
  release();
  assert.equal(await sheet(), "1. e4 e5 2. Nf3 Nc6");
  assert.ok(await page.locator("#waiting").isHidden());
});

test("a quick move that proves illegal is taken off the board, with the reason", async (t) => {
  const line = await proxy(server);
  const view = await visit(t, line.url);
  const release = line.hold();
  for (const move of ["e2e4", "e7e4", "d2d4"]) await view.square(move.slice(0, 2)).dragTo(view.square(move.slice(2)));
  release();
  assert.equal(await view.sheet(), "1. e4");
  assert.match(await view.status(), /pawn on e7/);
  assert.deepEqual([await hasPiece(view, "e7"), await hasPiece(view, "d4")], [true, false]);
});

test("no move waits for an explanation", async (t) => {
  const line = await proxy(server);
  const { page, square, button } = await visit(t, line.url);
  line.hold(/explain/);
  await square("e2").dragTo(square("e4"));
  await page.getByText("Black to move.", { exact: true }).waitFor();
  await square("e7").dragTo(square("e5"));
  await button("e5").waitFor();
});

test("a move that is made while the server is down is played when it is back", async (t) => {
  const first = await start("127.0.0.1:0");
  const view = await visit(t, first.url);
  await first.stop();
  await view.square("e2").dragTo(view.square("e4"));
  await view.page.getByText("Trying again").waitFor();
  assert.ok(
    await view
      .square("e4")
      .locator("use")
      .evaluate((shape) => shape.getBBox().height > 50),
    "the pawn is drawn",
  );
  await start(first.address);
  assert.deepEqual([await view.sheet(), await view.status()], ["1. e4", "Black to move."]);
});

test("a call that hangs, or meets a busy server, is sent again", async (t) => {
  const line = await proxy(server);
  const { type, sheet } = await visit(t, line.url);
  const faults = [new Promise(() => {}), 503];
  line.gate = (name) => (name === "apply-move" ? faults.shift() : undefined);
  await type("e4");
  assert.deepEqual([await sheet(), faults], ["1. e4", []]);
});

test("Cancel during a slow load leaves the game alone", async (t) => {
  const line = await proxy(server);
  const { page, pasteNow, press, type, sheet } = await visit(t, `${line.url}#moves=e2e4`);
  const release = line.hold();
  await pasteNow("1. d4 d5 *");
  const calledOff = page.waitForEvent("requestfailed");
  await press("Cancel");
  await calledOff;
  release();
  await type("e5");
  assert.equal(await sheet(), "1. e4 e5");
});

test("after a failure, nothing stands beside what it does not belong to, and Try again goes on", async (t) => {
  const line = await proxy(server);
  const { page, choose, press, text, status, sheet, type } = await visit(t, `${line.url}#lesson=knight&moves=a1c2`);
  const task = await text("#task");
  await press("Diagram");
  await press("Close");

  await press("Flip");
  line.gate = () => 500;
  await press("Diagram");
  assert.equal(await text("#diagram-content"), "Something went wrong on the server. (500)");
  await press("Close");
  await choose("fork");
  assert.match(await status(), /500/);
  assert.deepEqual(
    [await page.locator("#lessons").inputValue(), await text("#task"), await sheet()],
    ["knight", task, "1. Nc2"],
  );
  line.gate = () => undefined;
  await press("Try again");
  assert.equal(await page.locator("#lessons").inputValue(), "fork");

  await choose("");
  await type("e4");
  line.gate = (name) => (name.startsWith("explain") ? 500 : undefined);
  await type("e5");
  assert.deepEqual([await sheet(), await text("#move-words")], ["1. e4 e5", ""]);
  line.gate = () => undefined;
  await press("Try again");
  assert.match(await text("#move-words"), /e7 to e5/);
});
