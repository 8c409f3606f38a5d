// Every lesson has a goal that can be reached and missed, in every language.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";

import { LESSONS } from "../../service/playground/lessons/course.js";
import english from "../../service/playground/words/en.js";
import { serve, visit } from "./harness.js";

const server = await serve();

const WORDS = new URL("../../service/playground/words/", import.meta.url);
const LANGUAGES = (await readdir(WORDS)).map((name) => name.replace(".js", "")).filter((code) => code !== "en");

test("Show me solves each lesson, and Next lesson leads through them all", async (t) => {
  const { page, status, press, text } = await visit(t, server);
  await press("First lesson");
  for (const { id } of LESSONS) {
    assert.equal(await text("#task"), english.lessons[id][1]);
    assert.doesNotMatch(await status(), /Done|Not that/, id);
    assert.equal(await text("#findings"), "", `${id} keeps its answer to itself`);
    await page.locator("#show-me").click();
    assert.match(await status(), /^Done!/, id);
    await page.locator("#next").click();
  }
  assert.equal(await text("#task"), english.freeTask);
});

test("each kind of goal tells a wrong try why, and offers another", async (t) => {
  const { choose, type, status, press, sheet } = await visit(t, server);
  const tries = [
    ["rook", "Ra6 Rxb6 Rxg6 b6", /Only the rook/],
    ["queen", "Qxd7 Qd1 Qd2 Qd1 Qd2", /pawns have won/],
    ["king", "Ke3", /That square is safe/],
    ["stalemate", "Qf7", /stalemate/],
    ["ladder-mate", "Rc1", /One rook guards/],
    ["fork", "Nc7 Nb5", /take the rook/],
    ["threats", "Nf6", /checkmate.*f7/],
    ["repetition", "e5", /not come up three times/],
  ];
  for (const [id, moves, because] of tries) {
    await choose(id);
    await type(moves);
    assert.match(await status(), /^Not that\./, id);
    assert.match(await status(), because);
    const before = await sheet();
    await press("Try again");
    assert.doesNotMatch(await status(), /Not that/, id);
    assert.equal(await sheet(), before, "going back erases nothing");
  }
  await choose("no-castling");
  await type("O-O");
  assert.match(await status(), /^Not that\..*f1/);
  await type("O-O-O");
  assert.match(await status(), /^Done!/);
});

test("a tour marks the squares that it has reached, keeps them over a reload, and is never drawn", async (t) => {
  const { type, status, squaresWith, reload, text, press } = await visit(
    t,
    `${server}#lesson=knight&moves=${Array(6).fill("a1b3,b3a1")}`,
  );
  await press("Give me a hint");
  assert.doesNotMatch(await text("#findings"), /draw/);
  await type("Nb3 Nd4");
  await reload();
  assert.deepEqual(
    [await squaresWith(".reached"), await squaresWith(".wanted")],
    [
      ["b3", "d4"],
      ["e6", "h7"],
    ],
  );
  assert.equal(await status(), "2 of 4 so far.");
  await type("Ne6 Nf8 Nh7");
  assert.match(await status(), /^Done!/);
});

test("Spot the mistake asks before it tells", async (t) => {
  const { page, square, status, squaresWith } = await visit(t, `${server}#lesson=spot-the-mistake`);
  assert.doesNotMatch(await page.locator("body").innerText(), /swapped/i);
  await square("a1").click();
  assert.match(await status(), /^Not that\./);
  for (const name of ["d1", "e1", "b8"]) await square(name).click();
  assert.deepEqual([await status(), await squaresWith(".reached")], ["3 of 4 so far.", ["b8", "d1", "e1"]]);
  await square("c8").click();
  assert.match(await status(), /^Done!.*swapped/);
});

test("Take back in a lesson takes the other side's answer back too", async (t) => {
  const { type, press, squaresWith, sheet } = await visit(t, `${server}#lesson=fork`);
  await type("Nc7");
  assert.equal(await sheet(), "1. Nc7+ Kd7");
  await press("Take back");
  assert.deepEqual(await squaresWith('[data-piece="N"]'), ["d5"]);
});

/** Each text's place, with the names of the values that go into it and the squares that it speaks of. */
function shapeOf(words, place = "") {
  if (typeof words !== "string")
    return Object.entries(words).flatMap(([name, inner]) => shapeOf(inner, `${place}/${name}`));
  return `${place}: ${words.trim() !== ""} ${[...new Set(words.match(/\{\w+\}|\b[a-h][1-8]\b|--[\w-]+/g))].sort()}`;
}

test("no language lacks a text, a value or a square of the English", async () => {
  assert.deepEqual(LANGUAGES, ["de", "es", "fr", "it", "pt", "ru", "zh"]);
  assert.deepEqual(
    LESSONS.map(({ id }) => id),
    Object.keys(english.lessons),
  );
  for (const code of LANGUAGES) {
    const { default: words } = await import(new URL(`${code}.js`, WORDS));
    assert.deepEqual(shapeOf(words), shapeOf(english), code);
    for (const id of ["repetition", "fifty-moves"])
      assert.ok(words.lessons[id][1].includes(words.claimDraw), `${code} names its button`);
  }
});

test("the page speaks the browser's language, and asks the server to", async (t) => {
  for (const code of LANGUAGES) {
    const { default: words } = await import(new URL(`${code}.js`, WORDS));
    const { page, text, press, status } = await visit(t, `${server}#lesson=promotion`, {
      locale: code === "pt" ? "pt-BR" : code,
    });
    assert.equal(await text("#task"), words.lessons.promotion[1]);
    await press(words.showMe);
    assert.ok((await status()).startsWith(words.done), code);
    assert.ok((await text("details[open] .curl")).includes(`"language":"${code}"`));
    assert.doesNotMatch(await page.content(), /undefined/);
  }
});

test("moves are typed and listed in the language's piece letters", async (t) => {
  const { type, sheet, reload } = await visit(t, `${server}?lang=fr`);
  await type("e4 Cf6 Re2");
  await reload();
  assert.equal(await sheet(), "1. e4 Cf6 2. Re2");
});
