// A game is never lost: it is kept in the address, brought back by Undo, finished, and taken out.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve, visit } from "./harness.js";

const server = await serve();

async function exported({ press, text }) {
  await press("Export");
  const texts = { pgn: await text(".pgn"), fen: await text(".fen") };
  await press("Close");
  return texts;
}

test("a game outlives a reload, a visit to the docs and its tab, and can be shared", async (t) => {
  const { page, type, press, reload, sheet, squaresWith } = await visit(t, server);
  await type("e4 c5");
  assert.equal(page.url(), `${server}#moves=e2e4,c7c5`);
  await press("Take back");
  await reload();
  assert.deepEqual([await sheet(), await squaresWith(".last")], ["1. e4 c5", ["e2", "e4"]]);

  await page.getByRole("link", { name: "API docs" }).click();
  await page.getByRole("link", { name: "Playground" }).click();
  await page.waitForURL("**/#moves=*");
  assert.equal(await sheet(), "1. e4 c5");

  const tab = await page.context().newPage();
  await tab.goto(server);
  await tab.getByRole("button", { name: "c5", exact: true }).waitFor();
  assert.equal(await (await visit(t, page.url())).sheet(), "1. e4 c5");
});

test("an address is read as people write it, and a broken one says what is wrong", async (t) => {
  const { page, sheet, text } = await visit(t, server);
  const go = (hash) => page.goto(`${server}#${hash}`);
  await go("fen=4k3/8/8/8/8/8/8/4K2R+w+K+-+0+1&moves=e1g1");
  assert.equal(await sheet(), "1. O-O");
  await go("fen=8/8/8/8/8/8/8/N7 w - - 0 1&variant=practice&moves=a1b3,b3d4");
  assert.match(await sheet(), /Nb3 .*Nd4/);
  await go("moves=e2e4,e7e4,d2d4");
  assert.equal(await sheet(), "1. e4");
  assert.match(await text("#notes"), /stops at a mistake.*e7/);
  await go("fen=8/8/8&variant=atomic");
  assert.match(await text("#notes"), /cannot be opened.*ranks/);
  await go("variant=draughts&end=constructor&ply=-1");
  assert.match(await text("#notes"), /cannot be opened.*draughts/);
});

test("whatever erases moves can be undone, after a reload too", async (t) => {
  const view = await visit(t, `${server}#lesson=knight&moves=a1c2,c2e3`);
  const before = await view.sheet();
  const erasers = [
    () => view.press("Restart"),
    () => view.choose("fork"),
    () => view.press("Show me"),
    () => view.paste("1. d4 d5"),
    () => view.press("Take back").then(() => view.type("Nb4")),
    () => view.press("Restart").then(view.reload),
  ];
  for (const erase of erasers) {
    await erase();
    assert.notEqual(await view.sheet(), before);
    await view.undo();
    assert.deepEqual([await view.sheet(), await view.page.locator("#lessons").inputValue()], [before, "knight"]);
  }
  assert.equal(await view.button("Undo").getAttribute("aria-disabled"), "true");
});

test("a draw is claimed, with a move or without, and a claim too early is turned down", async (t) => {
  const view = await visit(t, server);
  const { type, press, status, reload } = view;
  await type("Nf3 Nf6 Ng1 Ng8");
  await press("Claim draw");
  assert.equal(await view.page.locator("#status").getAttribute("class"), "refused");
  await type("Nf3 Nf6 Ng1");
  await press("Claim draw");
  await view.page.getByRole("dialog").getByRole("button", { name: "Ng8" }).click();
  await view.page.locator("#status.over").waitFor();
  const ruling = await status();
  await reload();
  assert.equal(await status(), ruling);
  await view.undo();
  await press("Claim draw");
  assert.match(await status(), /draw.*three times/);
  assert.match((await exported(view)).pgn, /\[Result "1\/2-1\/2"\]/);
});

for (const [name, ruling, result] of [
  ["Resign", /Black wins.*resign/, /Black won.*0-1/],
  ["Agree draw", /agree/, /drawn/],
]) {
  test(`"${name}" ends the game, which is taken out and loads again the same`, async (t) => {
    const view = await visit(t, `${server}#moves=e2e4,e7e5`);
    await view.press(name);
    await view.reload();
    await view.type("Nf3");
    assert.match(await view.status(), ruling);
    const out = await exported(view);
    await view.paste(out.pgn);
    assert.match(await view.status(), result);
    assert.equal(await view.sheet(), "1. e4 e5");
    assert.deepEqual(await exported(view), out);
  });
}

test("a game of each variant is taken out and loads again the same", async (t) => {
  const view = await visit(t, server);
  for (const lesson of [
    "rook",
    "chess960",
    "crazyhouse",
    "atomic",
    "antichess",
    "horde",
    "king_of_the_hill",
    "three_check",
    "racing_kings",
  ]) {
    await view.choose(lesson);
    await view.press("Show me");
    const [sheet, out] = [await view.sheet(), await exported(view)];
    await view.paste(out.pgn);
    assert.equal(await view.text("#load-problem"), "", lesson);
    assert.deepEqual([await view.sheet(), await exported(view)], [sheet, out]);
  }
});
