import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { open, serve } from "./harness.js";

const KEY = "a-key-for-the-browser-tests";

test("a server with keys has the playground ask for one, which no curl line shows", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "arbiter-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "keys"), KEY);
  const view = await open(t, await serve("--api-keys-file", join(folder, "keys")));
  const { page, squaresWith, status, press, type, runCurlLine } = view;
  const answer = async (question, key) => {
    await page.getByRole("dialog").getByText(question).waitFor();
    await page.locator("#key-input").fill(key);
    await page.keyboard.press("Enter");
  };

  await press("Cancel");
  assert.match(await status(), /needs an API key/);
  await page.getByRole("button", { name: "API key" }).click();
  await answer("Needed only if", "not-the-key");
  await answer("does not know that key", ` ${KEY} `);
  await view.settled();

  await type("e4");
  assert.deepEqual(await squaresWith(".last"), ["e2", "e4"]);
  assert.equal((await runCurlLine({ ARBITER_API_KEY: KEY })).move.san, "e4");
  await press("Diagram");
  assert.match(await page.locator("#picture").getAttribute("alt"), /The last move was from e2 to e4/);
  assert.ok(!(await page.content()).includes(KEY));

  await page.reload();
  assert.equal(await status(), "White to move.");
});
