// Loading a FEN or a PGN tells the truth.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve, visit } from "./harness.js";

const server = await serve();

const ANNOTATED = `[White "Anna"]
[Black "<b>Ben</b>"]
[Result "1-0"]

{A short one.} 1. e4 e5 2. Nf3! {See https://example.org/a/b/c/d [%csl Re5] [%cal Gf3e5]} (2. f4 {bold} exf4) 1-0`;

test("a game keeps its result, names, comments, marks and variations, through a reload and an export", async (t) => {
  const { page, paste, reload, status, text, sheet, squaresWith, press, undo } = await visit(t, server);
  await paste(ANNOTATED);
  await reload();
  assert.equal(await status(), "White won this game, 1-0.");
  assert.equal(await text("#players"), "Anna – <b>Ben</b>, 1-0");
  assert.equal(await sheet(), "1. e4 e5 2. Nf3!");
  assert.equal(await text("#comments q"), "See https://example.org/a/b/c/d");
  assert.deepEqual(await squaresWith('[data-ink="red"]'), ["e5"]);
  assert.equal(await page.locator('.overlay [data-ink="green"]').count(), 1);

  await press("2. f4 bold exf4");
  assert.deepEqual([await sheet(), await status()], ["1. e4 e5 2. f4 exf4", "Black to move."]);
  await press("Export");
  assert.match(await text(".pgn"), /\[White "Anna"\].*\[Result "\*"\].*2\. f4 exf4 \*/s);
  await press("Close");
  await undo();
  await press("Export");
  assert.match(await text(".pgn"), /A short one.*Nf3 \$1.*%csl Re5.*f4.*bold.*1-0/s);
});

test("repairs and remarks are shown", async (t) => {
  const { paste, text, sheet, status } = await visit(t, server);
  await paste("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1");
  assert.match(await text("#notes"), /castl/i);
  await paste(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(5)} e4 *`);
  assert.match(await sheet(), /11\. e4$/);
  assert.match(await text("#notes"), /five/);
  await paste("1. f3 e5 2. g4 Qh4# 1-0");
  assert.match(await status(), /Black wins/);
  assert.match(await text("#notes"), /1-0/);
});

test("a FEN is told from a PGN, and a bad one of either is explained", async (t) => {
  const { paste, text, sheet, squaresWith } = await visit(t, server);
  for (const fen of ["4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\n", '[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"]']) {
    await paste(fen);
    assert.deepEqual(await squaresWith('[data-piece="R"]'), ["a1"]);
  }
  for (const pgn of [
    "1. e4 ; https://example.org/a/b/c/d\ne5",
    "e4 {a/b/c/d} e5",
    "e4 e5 1/2-1/2",
    "From 1/2/2026\n\n1.e4 e5",
  ]) {
    await paste(pgn);
    assert.equal(await sheet(), "1. e4 e5", pgn);
    await paste("startpos");
  }
  for (const [fen, problem] of [
    ["4k3/8/4K3 w - - 0 1", /ranks/],
    ["rnbqkbnr w KQkq - 0 1", /rank/],
    ["4k3/8/8/8/8/8/8/R3K4 b - - 0 1", /rank 1/],
  ]) {
    await paste(fen);
    assert.match(await text("#load-problem"), problem);
  }
});

test("of several games one is chosen, and a fault has its game and line", async (t) => {
  const { page, paste, text, sheet, settled } = await visit(t, server);
  await paste('[White "Anna"]\n\n1. e4 e5 1-0\n\n[White "Ben"]\n\n1. d4 d5\n2. Ke3 0-1\n\n1. Ke2 *');
  const games = page.locator("#games button");
  assert.match(
    (await games.allTextContents()).join("\n"),
    /Game 1, line 1 Anna.*\nGame 2, line 5 Ben.*Game 2, line 8: .*\nGame 3/,
  );
  await games.nth(2).click();
  assert.match(await text("#load-problem"), /^Game 3, line 10: .*king/);
  await games.nth(1).click();
  await settled();
  assert.equal(await sheet(), "1. d4 d5");
  assert.match(await text("#notes"), /stops at a mistake\. Game 2, line 8/);
  assert.equal(await text("#status"), "White to move.");
});

test("a refusal advises only what the dialog has", async (t) => {
  const { page, paste, text, sheet, squaresWith } = await visit(t, server);
  const swapped = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1";
  await paste(swapped);
  assert.match(await text("#load-problem"), /swapped places/);
  assert.doesNotMatch(await text("#load-problem"), /960/);
  await paste(swapped, "standard");
  assert.deepEqual(await squaresWith('[data-piece="K"]'), ["d1"]);
  assert.match(await text("#findings"), /swapped places/);

  await paste("1. e4 -- 2. d4 *");
  assert.match(await text("#notes"), /nobody may pass/);
  assert.doesNotMatch(await text("#notes"), /allowNullMoves/);

  await paste("1. Sf3 *");
  assert.match(await text("#load-problem"), /notation language/);
  await page.getByLabel("Notation language").selectOption("de");
  await paste("1. Sf3 *");
  assert.equal(await sheet(), "1. Nf3");
});
