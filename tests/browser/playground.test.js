import assert from "node:assert/strict";
import { test } from "node:test";

import { COURSE } from "../../service/playground/lessons.js";
import { PHONE, serve, visit } from "./harness.js";

const server = await serve();

const HANDS = {
  async clicking({ square }, from, to) {
    await square(from).click();
    await square(to).click();
  },
  dragging: ({ square }, from, to) => square(from).dragTo(square(to)),
  async tapping({ square }, from, to) {
    await square(from).tap();
    await square(to).tap();
  },
  async keyboard({ page }, ...squares) {
    const focused = () => page.evaluate(() => document.activeElement.dataset.square);
    for (let tabs = 0; !(await focused()); tabs++) {
      assert.ok(tabs < 10, "Tab reaches the board");
      await page.keyboard.press("Tab");
    }
    for (const goal of squares) {
      const start = await focused();
      for (const [axis, less, more] of [
        [0, "ArrowLeft", "ArrowRight"],
        [1, "ArrowDown", "ArrowUp"],
      ]) {
        const steps = goal.charCodeAt(axis) - start.charCodeAt(axis);
        for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? less : more);
      }
      await page.keyboard.press("Enter");
    }
  },
};

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a game with an illegal move, a promotion and a mate, by ${name}`, async (t) => {
    const view = await visit(t, server, name === "tapping" ? PHONE : {});
    const { page, square, squaresWith, status, settled } = view;
    const play = async (moves) => {
      for (const move of moves.split(" ")) await hand(view, move.slice(0, 2), move.slice(2));
    };

    await play("f1c4");
    assert.equal(await status(), "The bishop on f1 cannot jump over the pawn on e2.");
    assert.deepEqual(await squaresWith(".lit"), ["c4", "e2", "f1"]);
    assert.equal(await square("f1").getAttribute("aria-label"), "f1, white bishop");

    await play("h2h4 g7g5 h4g5 g8f6 g5f6 h7h5 f6e7 h8h6 e7d8");
    const picker = page.getByRole("dialog", { name: "What does the pawn become?" });
    await picker.waitFor();
    assert.deepEqual(await picker.getByRole("button").allTextContents(), [
      "queen",
      "rook",
      "bishop",
      "knight",
      "Cancel",
    ]);
    if (name === "keyboard") {
      for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    } else {
      await picker.getByRole("button", { name: "bishop" }).click();
    }
    await settled();
    assert.equal(await square("d8").getAttribute("aria-label"), "d8, white bishop");

    await play("f8d6 g2g4 a7a6 f2f3 d6g3");
    assert.match(await status(), /checkmate/i);
    assert.deepEqual(await squaresWith(".check"), ["e1"]);
    assert.deepEqual(await squaresWith(".last"), ["d6", "g3"]);
    assert.match(await page.locator("#sheet").textContent(), /5\. exd8=B.*Bg3#$/);
    assert.match(await page.locator("#findings").textContent(), /CHECKMATE/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  });
}

test("a piece that is picked up shows its legal squares, on a flipped board too", async (t) => {
  const { page, square, squaresWith, press } = await visit(t, server);
  await press("Flip");
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-square"), "h1");
  await square("g1").click();
  assert.deepEqual(await squaresWith(".target"), ["f3", "h3"]);
  await square("e2").click();
  assert.deepEqual(await squaresWith(".target"), ["e3", "e4"]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await squaresWith(".target"), []);
  const drawn = await square("g1")
    .locator("use")
    .evaluate((shape) => shape.getBBox().height);
  assert.ok(drawn > 50, "the artwork has loaded");
});

test("moves are typed, taken back and played again", async (t) => {
  const { page, squaresWith, press, type } = await visit(t, server);
  for (const move of ["e4", "e5", "nf3"]) await type(move);
  await press("Take back");
  await press("Take back");
  assert.deepEqual(await squaresWith(".last"), ["e2", "e4"]);
  await press("Forward");
  await type("Bc4");
  assert.deepEqual(await page.locator("#sheet button").allTextContents(), ["1. e4", "e5", "2. Bc4"]);
});

test("a promotion can be called off", async (t) => {
  const view = await visit(t, server);
  await view.choose("Promotion");
  await HANDS.clicking(view, "e7", "e8");
  await view.press("Cancel");
  assert.deepEqual(await view.squaresWith('[data-piece="P"]'), ["e7", "f2", "g2"]);
});

test("a finding lights its squares, and goes into the diagram", async (t) => {
  const { page, squaresWith, press, choose } = await visit(t, server);
  await choose("Do not give pieces away");
  await press("Show me");
  await page.locator("#move-findings .warning").first().click();
  assert.deepEqual(await squaresWith(".lit"), ["f6", "h5"]);
  await press("Diagram");
  const embed = await page.locator("#embed").textContent();
  assert.match(embed, /A red ring marks h5/);
  const other = await page.context().newPage();
  await other.setContent(embed);
  assert.equal(await other.locator("img").evaluate((image) => image.naturalWidth), 400);
});

test("every lesson opens, and its move does what it is there to show", async (t) => {
  const { page, status, press, choose } = await visit(t, server);
  const outcomes = {
    "The bishop": /bishop/,
    "The king": /rook on a5/,
    "Pawn wars": /pawn/,
    "Three ways out of check": /check/,
    "A pinned piece": /bishop on b5/,
    "When you may not castle": /f1/,
  };
  const endings = ["Checkmate", "Stalemate by accident", "Too few pieces", "A dead position"];
  for (const { title, move } of Object.values(COURSE).flat()) {
    await choose(title);
    assert.match(await page.locator("#status").getAttribute("class"), /white|black/, `${title}: ${await status()}`);
    if (!move) continue;
    await press("Show me");
    const tone = title in outcomes ? /refused/ : endings.includes(title) ? /over/ : /white|black/;
    assert.match(await page.locator("#status").getAttribute("class"), tone, `${title}: ${await status()}`);
    if (title in outcomes) assert.match(await status(), outcomes[title]);
  }
});

test("a FEN or a PGN is pasted, and a bad one is explained", async (t) => {
  const { page, squaresWith, status, press } = await visit(t, server);
  const paste = async (text) => {
    await press("FEN or PGN");
    await page.getByLabel("Paste a FEN or a PGN").and(page.locator("textarea")).fill(text);
    await press("Load");
  };
  for (const fen of ["4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\n", '[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"]']) {
    await paste(fen);
    assert.deepEqual(await squaresWith('[data-piece="R"]'), ["a1"]);
  }
  await paste('[Site "https://example.org/a/b/c"]\n\n1. f3 e5 2. g4 {oh no} Qh4# 0-1');
  assert.match(await status(), /checkmate/i);
  await paste('[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 7"]\n\n7... Kd7 8. O-O-O+ Kd6 1/2-1/2');
  assert.deepEqual(await page.locator("#sheet button").allTextContents(), ["7… Kd7", "8. O-O-O+"]);
  assert.match(await page.locator("#hint").textContent(), /stops at a mistake/);
  await paste("4k3/8/8/8/8/8/8/R3K4 b - - 0 1");
  assert.match(await page.getByRole("alert").textContent(), /rank 1/);
});

test("what the user types stays text, on the page and in a curl line that runs", async (t) => {
  const { page, status, type, runCurlLine } = await visit(t, server);
  await type("<b id=x>'$(a)</b>");
  assert.match(await status(), /<b id=x>'\$\(a\)<\/b>/);
  assert.equal(await page.locator("#x").count(), 0);
  assert.deepEqual(await runCurlLine(), JSON.parse(await page.locator("details[open] .answer").textContent()));
});
