import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, serve, visit } from "./harness.js";

const server = await serve();

test("the playground links to docs in which every call can be tried", async (t) => {
  const { page, settled } = await visit(t, server);
  await page.getByRole("link", { name: "API docs" }).click();
  await page.waitForURL("**/docs");
  await settled();
  const { paths } = await (await fetch(`${server}openapi.json`)).json();
  for (const [path, { post, get }] of Object.entries(paths)) {
    const section = page.locator(`#${(post ?? get).summary}`);
    assert.ok((await section.textContent()).includes(path));
    await section.getByRole("button", { name: "Send" }).click();
    assert.equal(await section.locator("form .badge").textContent(), "200", path);
  }
  assert.equal(
    await page.locator("#RenderBoard img").evaluate((image) => image.decode().then(() => image.naturalWidth)),
    400,
  );
});

test("every link in the docs leads somewhere, and they fit a phone", async (t) => {
  const { page } = await visit(t, `${server}docs#GameState`, PHONE);
  const targets = await page.locator('a[href^="#"]').evaluateAll((links) => links.map((link) => link.hash));
  assert.ok(targets.includes("#GameState"));
  for (const target of new Set(targets)) assert.equal(await page.locator(target).count(), 1, target);
  assert.ok(Math.abs((await page.locator("#GameState").boundingBox()).y) < 50, "the fragment is scrolled to");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
