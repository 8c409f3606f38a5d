// Starts the real server and a real Chromium.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { promisify } from "node:util";

import { chromium } from "playwright-core";
import which from "which";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };

/** A name for the loopback address that the browser does not count as secure, as it does 127.0.0.1. */
export const PLAIN_HOST = "school.test";

const folder = process.env.ARBITER_BIN_DIR;
assert.ok(folder, "Set ARBITER_BIN_DIR to the folder that holds arbiter-server.");
const binary = `${folder}/arbiter-server`;

const browser = await chromium.launch({
  executablePath: await which("chromium"),
  args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});
after(() => browser.close());

/** Starts a server, for as long as the test or the file that asks for it runs, or until it is stopped. */
export async function start(listen, ...flags) {
  const settings = ["--listen", listen, "--metrics-listen", "off", "--log-format", "json", ...flags];
  const server = spawn(binary, settings, { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  await once(server, "spawn");
  after(() => server.kill("SIGKILL"));
  // The hooks that follow one that fails are not run.
  process.once("exit", () => server.kill("SIGKILL"));
  const stop = () => server.kill("SIGKILL") && once(server, "exit");
  for await (const line of createInterface(server.stderr)) {
    const { message, address } = JSON.parse(line);
    if (message === "listening") return { address, url: `http://${address}/`, stop };
  }
  assert.fail("The server did not start.");
}

/** Starts a server on a free port, and gives its URL. */
export async function serve(...flags) {
  return (await start("127.0.0.1:0", ...flags)).url;
}

/**
 * Serves a server under /chess/. Each call first waits for `line.gate(name)`, and is answered with the status that
 * it gives, if it gives one. `line.seen` has the calls so far.
 */
export async function proxy(server) {
  const line = { gate: () => undefined, seen: [] };
  const front = createServer(async (incoming, outgoing) => {
    if (!incoming.url.startsWith("/chess/")) return outgoing.writeHead(404).end();
    const path = incoming.url.slice("/chess/".length);
    const body = Buffer.concat(await Array.fromAsync(incoming));
    if (path.startsWith("v1/")) {
      line.seen.push({ path, type: incoming.headers["content-type"], body: String(body) });
      const status = await line.gate(path.slice("v1/".length).split("?")[0]);
      if (status) return outgoing.writeHead(status).end();
    }
    const { method, headers } = incoming;
    request(server + path, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => outgoing.destroy())
      .end(body);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  after(() => front.close().closeAllConnections());

  /** Holds back the calls whose names match, and gives the function that lets them go. */
  line.hold = (names = /./) => {
    const { promise, resolve } = Promise.withResolvers();
    line.gate = (name) => (names.test(name) ? promise : undefined);
    return () => resolve();
  };
  return Object.assign(line, { url: `http://127.0.0.1:${front.address().port}/chess/` });
}

export async function scratchFolder(t) {
  const path = await mkdtemp(join(tmpdir(), "arbiter-"));
  t.after(() => rm(path, { recursive: true }));
  return path;
}

/** Opens a page. The test fails if it throws, breaks its Content-Security-Policy or loads anything from elsewhere. */
export async function open(t, url, device = {}) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: "en",
    reducedMotion: "reduce",
    ...device,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    // Chromium logs each call that is refused or fails, and both are what the playground is there to show.
    const isOfACall = message.text().startsWith("Failed to load resource") && message.location().url.includes("/v1/");
    if (message.type() === "error" && !isOfACall) faults.push(message.text());
  });
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);

  const settled = () => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
  const settling =
    (action) =>
    async (...details) => {
      await action(...details);
      await settled();
    };
  const whenSettled = (question) => (detail) => settled().then(() => question(detail));
  const square = (name) => page.locator(`[data-square="${name}"]`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const squaresNow = (selector) =>
    page.locator(`[data-square]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
  const pasteNow = async (text, variant = "") => {
    if (!(await page.locator("#load").isVisible())) await page.locator("#open-load").click();
    await page.locator("#pasted").fill(text);
    await page.locator("#variant").selectOption(variant);
    await page.locator("#load .primary").click();
  };
  return {
    page,
    settled,
    square,
    button,
    squaresNow,
    pasteNow,
    press: settling((name) => button(name).click()),
    choose: settling((id) => page.locator("#lessons").selectOption(id)),
    paste: settling(pasteNow),
    /** Types each of the moves that are parted by spaces. */
    type: settling(async (moves) => {
      for (const move of moves.split(" ")) {
        await page.locator("#move").fill(move);
        await page.keyboard.press("Enter");
        await settled();
      }
    }),
    undo: settling(async () => {
      const wentBack = page.waitForEvent("framenavigated");
      await page.locator("#undo").click();
      await wentBack;
    }),
    reload: settling(() => page.reload()),
    text: whenSettled((selector) => page.locator(selector).textContent()),
    status: whenSettled(() => page.locator("#status").textContent()),
    sheet: whenSettled(async () => (await page.locator("#sheet button").allTextContents()).join(" ")),
    squaresWith: whenSettled(squaresNow),
    /** Runs the curl line on show, as if it were pasted into a shell, and gives its answer. */
    async runCurlLine(variables = {}) {
      const shell = promisify(execFile)("sh", { env: { PATH: process.env.PATH, ...variables } });
      shell.child.stdin.end(await page.locator(".curl:visible").textContent());
      return JSON.parse((await shell).stdout);
    },
  };
}

/** As `open`, once the page is ready. */
export async function visit(t, url, device) {
  const view = await open(t, url, device);
  await view.settled();
  return view;
}
