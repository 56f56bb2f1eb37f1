// Prints the browser's figures of docs/performance.md: node tests/speed.js

import { test } from "./browser.js";

const POSITIONS = ["octal:0.007 50000", "grundy 200000", "misere kayles 50", "rule:@squares 10000"];

test("speed", { viewport: { width: 640, height: 480 } }, async ({ tab }) => {
  await tab.page.addInitScript(() => {
    globalThis.longest = 0;
    const note = (list) =>
      list.getEntries().forEach(({ duration }) => (globalThis.longest = Math.max(globalThis.longest, duration)));
    new PerformanceObserver(note).observe({ entryTypes: ["longtask"] });
  });
  let began = Date.now();
  await tab.open("#lesson/first-game");
  console.log(`first lesson: ${Date.now() - began} ms`);
  await tab.open("#play/nim%201");
  for (const position of POSITIONS) {
    await tab.frames(60);
    await tab.page.evaluate(() => (globalThis.longest = 0));
    began = Date.now();
    await tab.open(`#play/${encodeURIComponent(position)}`);
    await tab.searchUntil(async () => (await tab.page.title()).startsWith(`${position} · The player`));
    const longest = await tab.page.evaluate(() => globalThis.longest);
    console.log(`${position}: ${Date.now() - began} ms; the page's longest wait: ${longest || "under 50"} ms`);
  }
});
