// Small screens, and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SIDEWAYS, serve, visit } from "./harness.js";

const server = await serve();

/** Puts a finger on the middle of a square, and slides it down by so many pixels. */
async function slide({ page, square }, name, distance) {
  const box = await square(name).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.5, 1]) await touch("touchMove", { x, y: y + distance * part });
  // A finger that is lifted in motion starts a fling, and Chromium takes the next tap for stopping that.
  await page.waitForTimeout(400);
  await touch("touchEnd");
}

function outOfView(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((nodes) =>
      nodes
        .filter(
          (node) => node.getBoundingClientRect().top < 0 || node.getBoundingClientRect().bottom > innerHeight + 0.5,
        )
        .map(({ id }) => id),
    );
}

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test(`held ${name}, a phone has the board, the task and the answer in view together`, async (t) => {
    const wrongTries = [
      "#lesson=threats&moves=e2e4,e7e5,f1c4,b8c6,d1h5,g8f6",
      "?lang=de#lesson=stalemate&moves=f1f7",
      "?lang=ru#lesson=crazyhouse&moves=R@f8",
    ];
    for (const address of wrongTries) {
      const { page } = await visit(t, server + address, device);
      assert.equal(await page.locator("#status").getAttribute("class"), "refused");
      assert.deepEqual(await outOfView(page, "#board, #pockets, #task, #status"), [], address);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    }
  });

  test(`held ${name}, every target is 44 pixels`, async (t) => {
    const { page } = await visit(t, `${server}#variant=crazyhouse&moves=e2e4,d7d5,e4d5,d8d5`, device);
    const small = await page
      .locator(":is(a, button, select, input, summary, [data-square]):visible")
      .evaluateAll((nodes) =>
        nodes.filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44).map((node) => node.outerHTML),
      );
    assert.deepEqual(small, []);
  });

  test(`held ${name}, a swipe that plays a move is taken back with one tap`, async (t) => {
    const view = await visit(t, server, device);
    await slide(view, "e2", -90);
    assert.equal(await view.sheet(), "1. e4");
    assert.deepEqual(await outOfView(view.page, "#back"), []);
    await view.button("Take back").tap();
    // The browser sends a tap's click in its own time.
    await view.page.locator(".last").first().waitFor({ state: "detached" });
    assert.deepEqual(await view.squaresWith(".last"), []);
  });
}

for (const distance of [8, 20]) {
  test(`a tap that slides ${distance} pixels still picks up and captures`, async (t) => {
    const view = await visit(t, `${server}#moves=e2e4,d7d5`, PHONE);
    await slide(view, "e4", distance);
    await slide(view, "d5", distance);
    assert.equal(await view.sheet(), "1. e4 d5 2. exd5");
  });
}
