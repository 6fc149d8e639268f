import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { built, pages, read, subPath, withTab } from "./site.js";

test("no page but the print page is over 300 KB", () => {
  assert.deepEqual(pages.filter((page) => statSync(new URL(page, built)).size > 300_000), []);
});

test("under a sub-path and at 360 px, every page loads and only code and tables scroll sideways", () =>
  withTab({ viewport: { width: 360, height: 740 } }, async (tab, open) => {
    const tooWide = [];
    for (const page of pages) {
      await open(page, subPath);
      const scrolling = await tab.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
        const boxes = document.querySelectorAll("html, .content, main, figure, details, .live");
        return [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1).length;
      });
      if (scrolling > 0) tooWide.push(page);
    }
    assert.deepEqual(tooWide, []);
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`from file://, every page loads and axe finds nothing serious in the ${colorScheme} theme`, () =>
    withTab({ colorScheme }, async (tab, open) => {
      const findings = [];
      for (const page of pages) {
        await open(page);
        await tab.evaluate(axe.source);
        const { violations } = await tab.evaluate(() => {
          for (const details of document.querySelectorAll("details")) details.open = true;
          return window.axe.run("main", { resultTypes: ["violations"], preload: false });
        });
        for (const { id, impact, nodes } of violations) {
          if (["serious", "critical"].includes(impact)) findings.push(`${page}: ${id}: ${nodes[0].html}`);
        }
      }
      assert.deepEqual(findings, []);
    }));
}

test("search finds the right page among its first three", () =>
  withTab({}, async (tab, open) => {
    for (const [words, page] of [
      ["set_if_neq", "pitfalls/"],
      ["contiguous_iter_mut", "contiguous-simd/"],
      ["every frame", "troubleshooting.html"],
      ["wrap", "wrap-around/"],
    ]) {
      await open(`index.html?search=${encodeURIComponent(words)}`);
      const results = tab.locator("#mdbook-searchresults a");
      await results.first().waitFor();
      const links = await results.evaluateAll((all) => all.slice(0, 3).map((link) => link.href));
      assert.ok(links.some((link) => link.includes(page)), `${words}: ${links}`);
    }
  }));

test("copying a listing gives the code and nothing else", () =>
  withTab({ permissions: ["clipboard-read", "clipboard-write"] }, async (tab, open) => {
    await open("wasted-work/index.html", subPath);
    const listing = tab.locator(".listing", { hasText: "fn update_changed_bars" });
    await listing.locator("pre").hover();
    await listing.locator(".clip-button").click();
    const source = read("chapters-code/01-wasted-work/src/bars.rs");
    const [, code] = source.match(/ANCHOR: changed_bars\n(.*)\n\/\/ ANCHOR_END: changed_bars/s);
    assert.equal((await tab.evaluate(() => navigator.clipboard.readText())).trim(), code);
  }));

test("the printed book has every page, its answers open, stills, and no id twice", () =>
  withTab({}, async (tab, open) => {
    await tab.addInitScript(() => (window.print = () => {}));
    await open("print.html");
    await tab.emulateMedia({ media: "print" });
    assert.equal(await tab.locator("main h1").count(), pages.length);
    assert.ok((await tab.locator("details[open]").count()) > 10);
    assert.equal(await tab.locator("details:not([open]), .live:visible").count(), 0);
    assert.equal(await tab.locator(".still table:visible").count(), 3);
    const ids = await tab.locator("main [id]").evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(ids.filter((id, index) => ids.indexOf(id) !== index), []);
  }));

test("the cheat sheet prints on one page", () =>
  withTab({}, async (tab, open) => {
    await open("cheat-sheet.html");
    for (const format of ["A4", "Letter"]) {
      const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
      const pdf = (await tab.pdf({ format, margin })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
    }
  }));
