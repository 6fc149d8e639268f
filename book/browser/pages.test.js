import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { SUB_PATH, serve } from "./server.js";
import { built, pages, settle, texts, withTab } from "./site.js";

test("no page but the print page is over 300 KB", () => {
  assert.deepEqual(pages.filter((page) => statSync(new URL(page, built)).size > 300_000), []);
});

test("from file://, every page loads and axe finds nothing serious, light or dark", () =>
  withTab({}, async (tab, open) => {
    const findings = [];
    for (const page of pages) {
      await open(page);
      await tab.evaluate(axe.source);
      const violations = await tab.evaluate(async () => {
        for (const details of document.querySelectorAll("details")) details.open = true;
        const options = { resultTypes: ["violations"], preload: false };
        document.getElementById("mdbook-theme-light").click();
        const light = await window.axe.run("main", options);
        document.getElementById("mdbook-theme-navy").click();
        // Only the colours differ, once the theme's styles have come.
        while (!document.getElementById("mdbook-tomorrow-night-css").sheet) {
          await new Promise(requestAnimationFrame);
        }
        const runOnly = ["color-contrast", "link-in-text-block"];
        const dark = await window.axe.run("main", { ...options, runOnly });
        localStorage.clear();
        return [...light.violations, ...dark.violations];
      });
      for (const { id, impact, nodes } of violations) {
        if (["serious", "critical"].includes(impact)) findings.push(`${page}: ${id}: ${nodes[0].html}`);
      }
    }
    assert.deepEqual(findings, []);
  }));

for (const siteUrl of [SUB_PATH, "./"]) {
  test(`with site-url ${siteUrl}, a wrong address has the book's look, links and search`, () =>
    withTab({ failsToLoad: true }, async (tab, open) => {
      const book = await serve(siteUrl);
      for (const wrong of ["nothing.html", "pitfalls/no/such/page"]) {
        await tab.goto(book + wrong);
        await tab.waitForSelector(".print-links");
        assert.equal(await tab.$eval("main", (main) => getComputedStyle(main).maxWidth), "800px");
        if (siteUrl === SUB_PATH) assert.equal(tab.url(), book + wrong);
        const links = await tab.$$eval("main li a", (all) => all.map((a) => a.href));
        assert.ok(links.includes(`${book}troubleshooting.html`));
        assert.deepEqual(links.filter((link) => !pages.includes(link.replace(book, ""))), []);
      }
      await settle(tab);
      await tab.keyboard.press("s");
      await tab.keyboard.type("myths");
      const hit = await tab.waitForSelector("#mdbook-searchresults a[href*=myths]");
      await open(await hit.evaluate((a) => a.href));
      assert.deepEqual(await texts(tab, "main h1"), ["Myths"]);
    }));
}
