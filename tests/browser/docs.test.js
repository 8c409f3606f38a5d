import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, proxy, serve, visit } from "./harness.js";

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

test("every field has a description, in which fields have their JSON names", async () => {
  const { paths, components } = await (await fetch(`${server}openapi.json`)).json();
  const fields = Object.entries(components.schemas).flatMap(([schema, { properties = {} }]) =>
    Object.entries(properties).map(([name, { description }]) => ({ schema, name, description })),
  );
  assert.deepEqual(
    fields.filter(({ description }) => !description).map(({ schema, name }) => `${schema}.${name}`),
    [],
  );
  const document = JSON.stringify({ paths, components });
  const inSnakeCase = fields.map(({ name }) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  assert.deepEqual(
    inSnakeCase.filter((name) => name.includes("_") && new RegExp(`\\b${name}\\b`).test(document)),
    [],
  );
});

test("the docs tell of the key's header, base64 and each request, at /docs/ too and under a prefix", async (t) => {
  const { url } = await proxy(server);
  const { page, text } = await visit(t, `${url}docs/#ReadPgn`);
  assert.equal(page.url(), `${url}docs#ReadPgn`);
  assert.match(await text("#reference"), /x-api-key/);
  assert.match(await text("#ReadPgn"), /At most 32 MiB.*filestring in base64/s);
});

test("a curl line sends what the page sent", async (t) => {
  const line = await proxy(server);
  const { page, runCurlLine } = await visit(t, `${line.url}docs`);
  const section = page.locator("#ReadPgn");
  for (const body of [
    "@/no/such/file",
    JSON.stringify({ pgn: `{${"it's 100%\n".repeat(15_000)}} e4`, omitPlies: true }),
  ]) {
    await section.getByLabel("Body").fill(body);
    await section.getByRole("button", { name: "Send" }).click();
    await section.locator(".curl").waitFor();
    await runCurlLine();
    const [fromPage, fromCurl] = line.seen.splice(0);
    assert.deepEqual(fromPage, { path: "v1/read-pgn", type: "application/json", body });
    assert.deepEqual(fromCurl, fromPage);
  }

  line.hold();
  await section.getByRole("button", { name: "Send" }).click();
  assert.equal(await section.locator(".curl").count(), 0, "the line of the call before is gone");
});
