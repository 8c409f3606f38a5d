import assert from "node:assert/strict";
import { test } from "node:test";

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
      "white queen",
      "white rook",
      "white bishop",
      "white knight",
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
  await view.choose("promotion");
  await HANDS.clicking(view, "e7", "e8");
  await view.press("Cancel");
  assert.deepEqual(await view.squaresWith('[data-piece="P"]'), ["e7", "f2", "g2"]);
});

test("a finding lights its squares, and goes into the diagram", async (t) => {
  const { page, squaresWith, press } = await visit(t, `${server}#moves=e2e3,g8f6,d1h5`);
  await page.locator("#move-findings .warning").first().click();
  assert.deepEqual(await squaresWith(".lit"), ["f6", "h5"]);
  await press("Diagram");
  const embed = await page.locator(".embed").textContent();
  assert.match(embed, /A red ring marks h5/);
  const other = await page.context().newPage();
  await other.setContent(embed);
  assert.equal(await other.locator("img").evaluate((image) => image.naturalWidth), 400);
});

test("what the user types stays text, on the page and in a curl line that runs", async (t) => {
  const { page, status, runCurlLine } = await visit(t, server);
  await page.getByLabel("Type a move").fill("<b id=x>'$(a)</b>");
  await page.keyboard.press("Enter");
  assert.match(await status(), /<b id=x>'\$\(a\)<\/b>/);
  assert.equal(await page.locator("#x").count(), 0);
  assert.deepEqual(await runCurlLine(), JSON.parse(await page.locator("details[open] .answer").textContent()));
});

test("crazyhouse has pockets, from which pieces are pressed or dragged", async (t) => {
  const { page, square, button, squaresWith, type, sheet, settled, reload } = await visit(t, server);
  await page.getByLabel("New game").selectOption("crazyhouse");
  await settled();
  await type("e4 d5 exd5 Qxd5");
  assert.ok(await button("black pawn, 1").isDisabled());
  await button("white pawn, 1").click();
  assert.equal((await squaresWith(".target")).length, 33);
  await square("e4").click();
  await settled();
  await button("black pawn, 1").dragTo(square("h3"));
  await settled();
  await reload();
  assert.equal(await sheet(), "1. e4 d5 2. exd5 Qxd5 3. @e4 @h3");
  assert.equal(await page.locator("#pockets button").count(), 0);
});

test("atomic shows its explosions, and three-check its count", async (t) => {
  const atomic = await visit(t, `${server}#variant=atomic&moves=g1f3,a7a6,f3e5,a6a5,e5f7`);
  assert.deepEqual(await atomic.squaresWith(".blast"), ["e8", "f7", "f8", "g8"]);
  assert.deepEqual(await atomic.squaresWith('[data-piece="k"]'), []);
  const threeCheck = await visit(t, `${server}#variant=three_check&moves=e2e4,f7f6,d1h5`);
  assert.equal(await threeCheck.text("#checks"), "Checks still to give: White 2, Black 3.");
});

test("the opening is named, and a review shows each mistake on the board", async (t) => {
  const { page, type, text, press, squaresWith } = await visit(t, server);
  await type("e4 c5");
  assert.equal(await text("#opening"), "B20 Sicilian Defense");
  await type("Qh5 Nf6 a3 Nxh5");
  await press("Review");
  assert.equal(await page.locator("#habits li").count(), 10);
  await page.locator("#moments").getByText("3. a3").click();
  assert.deepEqual(await squaresWith(".last"), ["f6", "g8"]);
  assert.deepEqual(await page.locator(".overlay path").evaluateAll((paths) => paths.map((path) => path.dataset.ink)), [
    "red",
    "green",
  ]);
  await type("Qxc5");
  assert.ok(await page.locator("#review").isHidden(), "the review was of another game");
});

test("the diagram of a game that is over gives nobody the move", async (t) => {
  const { page, press, type } = await visit(t, `${server}#moves=${Array(4).fill("g1f3,g8f6,f3g1,f6g8")}`);
  const description = async () => {
    await press("Diagram");
    const alt = await page.locator("#picture").getAttribute("alt");
    await press("Close");
    return alt;
  };
  assert.match(await description(), /five times/);
  assert.doesNotMatch(await description(), /to move/);
  await press("Restart");
  await type("e4");
  await press("Resign");
  assert.doesNotMatch(await description(), /to move/);
});
