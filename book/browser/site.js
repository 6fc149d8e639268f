// Opens the built book in the Chromium or Firefox on PATH, or the one that CHROMIUM or FIREFOX names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import which from "which";

const root = new URL("../../", import.meta.url);
export const built = new URL("target/book/", root);
export const read = (path) => readFileSync(new URL(path, root), "utf8");
export const pages = [...read("book/src/SUMMARY.md").matchAll(/\]\((.+)\.md\)/g)].map(
  ([, page]) => `${page}.html`,
);
export const phone = { width: 360, height: 740 };

/** Only to end a hang: nothing here should fail because the machine is slow. */
const PATIENCE = 300_000;

/** Neither browser can look a name up, so neither reaches another machine. */
const launchOptions = {
  chromium: () => ({
    executablePath: which.sync(process.env.CHROMIUM ?? "chromium"),
    args: [
      "--no-sandbox",
      "--disable-gpu",
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // Back must also work when the page was not kept in memory.
      "--disable-back-forward-cache",
    ],
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: which.sync(process.env.FIREFOX ?? "firefox-esr", { nothrow: true }) ?? which.sync("firefox"),
    extraPrefsFirefox: { "network.dns.disabled": true, "browser.sessionhistory.max_total_viewers": 0 },
  }),
};

const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** Waits until fonts have come and the scripts have answered. */
export const settle = (tab) =>
  tab.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });

/** Runs `use` on a new tab, and fails on any console error or failed request. */
export async function withTab({ browser = "chromium", viewport, failsToLoad = false }, use) {
  browsers[browser] ??= await puppeteer.launch({
    ...launchOptions[browser](),
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
  });
  const context = await browsers[browser].createBrowserContext();
  const tab = await context.newPage();
  tab.setDefaultTimeout(PATIENCE);
  await tab.setViewport(viewport ?? { width: 1280, height: 800 });
  const faults = [];
  tab.on("pageerror", (error) => faults.push(`${tab.url()}: ${error}`));
  tab.on("console", (message) => {
    const isExcused = failsToLoad && /Failed to load|Refused to/.test(message.text());
    if (message.type() === "error" && !isExcused) faults.push(`${tab.url()}: ${message.text()}`);
  });
  async function open(page, base = built) {
    await tab.goto(new URL(page, base).href);
    if (tab.isJavaScriptEnabled()) await settle(tab);
  }
  try {
    await use(tab, open);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export const texts = (tab, selector) => tab.$$eval(selector, (all) => all.map((it) => it.textContent));

export const countVisible = (tab, selector) =>
  tab.$$eval(selector, (all) => all.filter((it) => it.checkVisibility()).length);

/** The pages whose HTML matches `pattern`. */
export function pagesWith(pattern) {
  const found = pages.filter((page) => readFileSync(new URL(page, built), "utf8").match(pattern));
  assert.ok(found.length > 0, `no page has ${pattern}`);
  return found;
}
