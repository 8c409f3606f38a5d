// The page behind keys, TLS and a proxy's prefix, and on plain HTTP.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { PLAIN_HOST, open, proxy, scratchFolder, serve, visit } from "./harness.js";

const KEY = "a-key-for-the-browser-tests";

async function serveWithKey(t, ...flags) {
  const keys = join(await scratchFolder(t), "keys");
  await writeFile(keys, KEY);
  return serve("--api-keys-file", keys, ...flags);
}

/** Types a key into the dialog as it stands. */
async function giveKey({ page }, question, key) {
  await page.getByRole("dialog").getByText(question).waitFor();
  await page.keyboard.type(key);
  await page.keyboard.press("Enter");
}

/** Puts the diagram's tag on another page, and gives the tag and how wide its picture comes out. */
async function embed({ page, press, text }) {
  await press("Diagram");
  const tag = await text(".embed");
  const other = await page.context().newPage();
  await other.setContent(tag);
  return { tag, width: await other.locator("img").evaluate((image) => image.naturalWidth) };
}

test("a server with keys has the playground ask for one, which no curl line or tag shows", async (t) => {
  const view = await open(t, `${await serveWithKey(t)}#moves=e2e4`);
  const { page, squaresWith, status, press, type, runCurlLine } = view;
  await press("Cancel");
  assert.match(await status(), /needs an API key/);
  await view.button("Try again").click();
  await giveKey(view, "needs an API key", "not-the-key");
  await giveKey(view, "does not know that key", ` ${KEY} `);
  assert.deepEqual(await squaresWith(".last"), ["e2", "e4"]);

  await type("e5");
  assert.equal((await runCurlLine({ ARBITER_API_KEY: KEY })).move.san, "e5");
  assert.equal((await embed(view)).width, 400);
  assert.match(await view.text("#diagram"), /--public-diagrams/);
  assert.ok(!(await page.content()).includes(KEY));

  await view.reload();
  assert.equal(await view.sheet(), "1. e4 e5");
});

test("with public diagrams the tag has a plain address", async (t) => {
  const view = await open(t, await serveWithKey(t, "--public-diagrams"));
  await view.press("Cancel");
  await view.button("API key").click();
  await giveKey(view, "Needed only if", KEY);
  await view.page.locator('[data-piece="K"]').waitFor();
  const { tag, width } = await embed(view);
  assert.match(tag, /src="http:\S+\/v1\/board\.svg\?/);
  assert.equal(width, 400);
});

test("a game is played over TLS", async (t) => {
  const folder = await scratchFolder(t);
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  await promisify(execFile)("openssl", [...request.split(" "), "-out", cert, "-keyout", key]);
  const url = (await serve("--tls-cert", cert, "--tls-key", key)).replace("http:", "https:");
  const { type, runCurlLine } = await visit(t, url, { ignoreHTTPSErrors: true });
  await type("e4");
  assert.equal((await runCurlLine({ CURL_CA_BUNDLE: cert })).move.san, "e4");
});

test("under a proxy's prefix the game, the diagram and another language all work", async (t) => {
  const { url } = await proxy(await serve());
  const view = await visit(t, url);
  await view.type("e4");
  assert.equal(view.page.url(), `${url}#moves=e2e4`);
  const { tag, width } = await embed(view);
  assert.ok(tag.includes(`${url}v1/board.svg`) && width === 400);
  await view.press("Close");
  await view.page.getByLabel("Language", { exact: true }).selectOption("de");
  await view.button("Aufgeben").waitFor();
  assert.equal(view.page.url(), `${url}?lang=de#moves=e2e4`);
});

test("Copy works on plain HTTP, where a page has no navigator.clipboard", async (t) => {
  const { page, press, text } = await visit(t, `${(await serve()).replace("127.0.0.1", PLAIN_HOST)}#moves=e2e4`);
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  for (const [opener, box] of [
    ["Export", ".pgn"],
    ["Export", ".fen"],
    ["Diagram", ".embed"],
  ]) {
    await press(opener);
    const shown = await text(box);
    await page.locator(`.copyable:has(${box})`).getByRole("button", { name: "Copy" }).click();
    await press("Close");
    await press("FEN or PGN");
    await page.locator("#pasted").clear();
    await page.keyboard.press("ControlOrMeta+V");
    assert.equal(await page.locator("#pasted").inputValue(), shown);
    await press("Cancel");
  }
});
