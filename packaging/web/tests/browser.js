// Serves the built site from a subfolder, with no special headers, and drives it in Chromium by the names on screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test as nodeTest } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../../../target/web", import.meta.url));
const PICTURES = fileURLToPath(new URL("../../../target/web-pictures", import.meta.url));
const FOLDER = "/class/nimlab/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PATIENCE = 120_000;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--enable-unsafe-swiftshader"],
});
after(() => browser.close());

class Host {
  /** The bodies that were sent, by path. */
  sent = new Map();
  isDown = false;
  /** Stands for a newer build: it gives the path to read, and then changes what was read. */
  locate = (path) => path;
  rewrite = (_path, body) => body;

  server = createServer(async (request, response) => {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(FOLDER.length) || "index.html";
    try {
      assert(pathname.startsWith(FOLDER));
      const body = this.rewrite(path, await readFile(join(SITE, this.locate(path))));
      this.sent.set(path, body);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  get url() {
    return `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
  }
}

/** Waits until `ask` gives something. */
export async function until(ask, complaint = () => `never: ${ask}`) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(await complaint());
}

export class Tab {
  constructor(page, host, hasTouch) {
    Object.assign(this, { page, host, hasTouch });
  }

  async open(link) {
    await this.page.goto(this.host.url + link);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.waitForSelector("#cover.done", { state: "attached", timeout: PATIENCE });
    return this;
  }

  async nodes() {
    return JSON.parse(await this.page.evaluate(() => globalThis.nimlabTree));
  }

  /** By its exact name, or else by a part of it. */
  async lookFor(name) {
    // A label's name is its value, and it yields to the field that it names.
    const isLabel = (node) => node.name === node.value;
    const nodes = (await this.nodes()).sort((one, other) => isLabel(one) - isLabel(other));
    const words = (node) => node.name.replaceAll("\u00a0", " ");
    return nodes.find((node) => words(node) === name) ?? nodes.find((node) => words(node).includes(name));
  }

  async expect(name) {
    const names = async () => (await this.nodes()).map((node) => node.name).join(" | ");
    return until(
      () => this.lookFor(name),
      async () => `no “${name}” among: ${await names()}`,
    );
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The middle of a control, once it has stopped moving. */
  async place(name) {
    let rect;
    await until(async () => {
      const before = String(rect);
      await this.frames(3);
      ({ rect } = await this.expect(name));
      return String(rect) === before;
    });
    return [(rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2];
  }

  async press(name) {
    const [x, y] = await this.place(name);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(3);
  }

  /** One step of a swipe or a long press, for which Playwright has no call. */
  async touch(type, ...touchPoints) {
    this.finger ??= await this.page.context().newCDPSession(this.page);
    await this.finger.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames(4);
  }

  async solveAnExercise() {
    await this.open("#lesson/mex/mex-of-one");
    await this.type("Your answer", "0");
    await this.page.keyboard.press("Enter");
    await this.expect("✓ Solved");
  }

  /** Replaces what a field holds, as an input method would. */
  async type(name, text) {
    await this.press(name);
    await this.page.keyboard.press("Control+a");
    await this.frames(2);
    await this.page.keyboard.insertText(text);
    await this.frames(2);
  }

  /** A slow machine needs more than the first budget. */
  async searchUntil(isDone) {
    await until(async () => {
      if (await this.lookFor("Search for")) await this.press("Search for");
      return isDone();
    });
  }

  async hasTitle(title) {
    await until(
      async () => (await this.page.title()) === title,
      async () => `the title is “${await this.page.title()}”, not “${title}”`,
    );
  }

  async hasLink(link) {
    await until(
      () => this.page.url() === this.host.url + link,
      () => `the address is ${this.page.url()}, not ${link}`,
    );
  }

  async progress() {
    return JSON.parse(await this.page.evaluate(() => localStorage.getItem("nimlab/progress.json")));
  }

  async picture(name) {
    await this.page.screenshot({ path: join(PICTURES, `${name}.png`) });
  }
}

/** Runs `body` with a new profile. An error in the page, or a request to another host, fails it. */
export function test(name, options, body) {
  nodeTest(name, async () => {
    const host = new Host();
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    const context = await browser.newContext({ viewport: { width: 1100, height: 760 }, locale: "en", ...options });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(host.url).origin)
      )
        faults.push(request.url());
    });
    await context.addInitScript(() => (globalThis.nimlabTree = "[]"));
    const newTab = async () => new Tab(await context.newPage(), host, options.hasTouch);
    try {
      await body({ tab: await newTab(), newTab, host, context, faults });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      host.server.closeAllConnections();
      host.server.close();
    }
  });
}
