// Starts the real server and a real Chromium.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { promisify } from "node:util";

import { chromium } from "playwright-core";
import which from "which";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const folder = process.env.ARBITER_BIN_DIR;
assert.ok(folder, "Set ARBITER_BIN_DIR to the folder that holds arbiter-server.");
const binary = `${folder}/arbiter-server`;

const browser = await chromium.launch({ executablePath: await which("chromium") });
after(() => browser.close());

/** Starts a server on a free port, for as long as the test or the file that asks for it runs, and gives its URL. */
export async function serve(...flags) {
  const listen = ["--listen", "127.0.0.1:0", "--metrics-listen", "off", "--log-format", "json"];
  const server = spawn(binary, [...listen, ...flags], { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  await once(server, "spawn");
  after(() => server.kill("SIGKILL"));
  for await (const line of createInterface(server.stderr)) {
    const { message, address } = JSON.parse(line);
    if (message === "listening") return `http://${address}/`;
  }
  assert.fail("The server did not start.");
}

/** Opens a page. The test fails if it throws, breaks its Content-Security-Policy or loads anything from elsewhere. */
export async function open(t, url, device = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...device });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    // Chromium logs each refused call, and refusals are what the playground is there to show.
    if (message.type() === "error" && !/status of 40[01]/.test(message.text())) faults.push(message.text());
  });
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);

  const settled = () => page.locator('main[aria-busy="false"]').waitFor();
  const settling =
    (action) =>
    async (...details) => {
      await action(...details);
      await settled();
    };
  const whenSettled = (question) => (detail) => settled().then(() => question(detail));
  return {
    page,
    settled,
    square: (name) => page.locator(`[data-square="${name}"]`),
    press: settling((name) => page.getByRole("button", { name, exact: true }).click()),
    choose: settling((label) => page.locator("#examples").selectOption({ label })),
    type: settling(async (move) => {
      await page.getByLabel("Type a move").fill(move);
      await page.keyboard.press("Enter");
    }),
    status: whenSettled(() => page.locator("#status").textContent()),
    squaresWith: whenSettled((selector) =>
      page.locator(`[data-square]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort()),
    ),
    /** Runs the curl line on show, in a shell, and gives its answer. */
    async runCurlLine(variables = {}) {
      const line = await page.locator(".curl:visible").textContent();
      const { stdout } = await promisify(execFile)("sh", ["-c", line], {
        env: { PATH: process.env.PATH, ...variables },
      });
      return JSON.parse(stdout);
    },
  };
}

/** As `open`, once the page is ready. */
export async function visit(t, url, device) {
  const view = await open(t, url, device);
  await view.settled();
  return view;
}
