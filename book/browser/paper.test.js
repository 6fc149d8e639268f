import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { countVisible, pages, pagesWith, read, texts, withTab } from "./site.js";

/** Prints the tab, and returns the text of each sheet. */
async function sheets(tab, format = "A4") {
  const input = await tab.pdf({ format });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8", maxBuffer: 1e8 });
  return text.split("\f").slice(0, -1);
}

const printed = async (tab) => (await sheets(tab)).join(" ").replace(/\s+/g, " ");

const countPrintDialogs = (tab) =>
  tab.evaluateOnNewDocument(() => (window.print = () => (window.dialogs = (window.dialogs ?? 0) + 1)));

test("the whole book has contents, numbers, open answers, stills, and no empty sheet", (t) =>
  withTab({}, async (tab, open) => {
    await countPrintDialogs(tab);
    await open("print.html");
    const entries = await tab.$$eval(".book-contents a", (all) =>
      all.map((a) => [a.textContent, document.getElementById(a.hash.slice(1)).textContent]),
    );
    assert.equal(entries.length, pages.length);
    const numberOf = (title) => title.match(/^\d+\.\d* /)?.[0];
    for (const [entry, heading] of entries) assert.equal(numberOf(heading), numberOf(entry), entry);
    const numbered = entries.map(([entry]) => entry);
    for (const [, chapter] of read("book/src/SUMMARY.md").matchAll(/\[(\d+\. .*)\]\(/g)) {
      assert.ok(numbered.includes(chapter.replaceAll("`", "")), chapter);
    }
    const ids = await tab.$$eval("main [id]", (all) => all.map(({ id }) => id));
    assert.deepEqual(ids.filter((id, index) => ids.indexOf(id) !== index), []);

    const all = await sheets(tab);
    t.diagnostic(`${all.length} sheets`);
    assert.match(all[0], /Only What Changed.*2\.1 /s);
    assert.ok(all.some((sheet) => /2\.1 .* \d+\s*$/.test(sheet)), "a running foot and a sheet number");
    const isEmpty = (sheet) => sheet.split("\n").filter((line) => /\S/.test(line) && !/Tested on/.test(line)).length < 2;
    assert.deepEqual(all.flatMap((sheet, index) => (isEmpty(sheet) ? [index + 1] : [])), []);

    await tab.emulateMediaType("print");
    assert.ok((await countVisible(tab, "details[open]")) > 10);
    assert.equal(await countVisible(tab, "details:not([open]), .spoiler, .live select"), 0);
    assert.equal(await countVisible(tab, ".still table"), (await tab.$$(".stepper")).length);
  }));

test("the printer icon prints the cheat sheet alone, on one sheet", () =>
  withTab({}, async (tab, open) => {
    await countPrintDialogs(tab);
    await open("cheat-sheet.html");
    await tab.click('.right-buttons a[title="Print this page"]');
    assert.deepEqual(await tab.evaluate(() => [window.dialogs, document.title.split(" - ")[0]]), [1, "Cheat sheet"]);
    for (const format of ["A4", "Letter"]) assert.equal((await sheets(tab, format)).length, 1, format);
    assert.deepEqual(await texts(tab, 'main a[href$="print.html"]'), ["Print the whole book"]);
  }));

test("a page prints with its answers, and folds them away again", () =>
  withTab({}, async (tab, open) => {
    await open("wasted-work/index.html");
    const isOpen = () => tab.$eval("details", (fold) => fold.open);
    const [answer] = await texts(tab, "details > p:last-of-type");
    assert.ok((await printed(tab)).includes(answer.slice(0, 30)), answer);
    assert.equal(await isOpen(), false);
    await tab.click("summary");
    await printed(tab);
    assert.equal(await isOpen(), true, "what the reader opened stays open");
  }));

test("an exercise prints only the hints and the solution that the reader opened", () =>
  withTab({}, async (tab, open) => {
    await open(pagesWith(/class="spoiler"/).find((page) => page.includes("busy-bars")));
    await tab.click(".spoiler summary");
    const paper = await printed(tab);
    assert.match(paper, /Your task.*Hint 1/);
    assert.doesNotMatch(paper, /Hint 2|Solution/);
  }));

test("a figure prints the case that was chosen, and names it", () =>
  withTab({}, async (tab, open) => {
    await open("tick-mechanics/index.html?scenario=bypass.reader-first.skips");
    assert.match(
      await printed(tab),
      /The writer: bypasses change detection\. Order: reader, then writer\..* 3 to 5 70 1 1 1 /,
    );
    await open("choosing/index.html?entities=1000&changed=10");
    assert.match(await printed(tab), /Entities: 1,000 Changed each frame: 10% 1\. /);
  }));
