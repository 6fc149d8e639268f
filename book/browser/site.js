// Opens the built book in Chromium: the one on PATH, or the one that CHROMIUM names.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import which from "which";

const root = new URL("../../", import.meta.url);
export const built = new URL("target/book/", root);
export const read = (path) => readFileSync(new URL(path, root), "utf8");
export const pages = [...read("book/src/SUMMARY.md").matchAll(/\]\((.+)\.md\)/g)].map(
  ([, page]) => `${page}.html`,
);

/** Requests for this address are answered from the disk, and never reach a socket. */
export const subPath = "http://localhost/some/sub-path/";

const browser = await chromium.launch({
  executablePath: which.sync(process.env.CHROMIUM ?? "chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

/** Runs `use` on a new tab, and fails on any console error, failed request or other host. */
export async function withTab(options, use) {
  const context = await browser.newContext(options);
  const faults = [];
  await context.route(/^https?:/, (route) => {
    const url = route.request().url();
    const file = url.startsWith(subPath) && fileURLToPath(new URL(url.slice(subPath.length), built));
    return file && existsSync(file) ? route.fulfill({ path: file }) : route.abort();
  });
  const tab = await context.newPage();
  tab.on("pageerror", (error) => faults.push(`${tab.url()}: ${error}`));
  tab.on("requestfailed", (request) => {
    const { errorText } = request.failure();
    // Leaving a page cancels the icon that it was still fetching.
    if (errorText !== "net::ERR_ABORTED") faults.push(`${request.url()}: ${errorText}`);
  });
  tab.on("console", (message) => {
    if (message.type() === "error") faults.push(`${tab.url()}: ${message.text()}`);
  });
  try {
    await use(tab, (page, base = built) => tab.goto(new URL(page, base).href));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
