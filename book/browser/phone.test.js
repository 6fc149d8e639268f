import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./server.js";
import { pages, pagesWith, phone, read, settle, withTab } from "./site.js";

async function unfold(tab) {
  await tab.$$eval("details:not([open]) > summary", (folds) => folds.forEach((it) => it.click()));
  await settle(tab);
}

/** Runs in the page. Says what a reader could miss, and counts the boxes. */
function inspectBoxes() {
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
  const name = (box) => box.textContent.trim().slice(0, 50);
  const frames = [...document.querySelectorAll("html, .content, main, figure, details, .live")];
  const faults = frames.filter(overflows).map((frame) => `${frame.localName} is too wide: ${name(frame)}`);
  const boxes = [...document.querySelectorAll("main pre > code, main .table-wrapper")];
  const scrolling = boxes.filter(overflows);
  for (const box of scrolling) {
    if (!getComputedStyle(box, "::before").content.includes("Scroll")) faults.push(`no cue: ${name(box)}`);
    const rows = [...box.querySelectorAll("tbody tr, .row")];
    // Code and messages wrap, and so do tables of a few columns.
    if (!rows.some((row) => row.children.length > 4)) faults.push(`should wrap: ${name(box)}`);
    box.scrollLeft = box.scrollWidth;
    const edge = box.getBoundingClientRect().left - 1;
    if (rows.some((row) => row.firstElementChild.getBoundingClientRect().left < edge)) {
      faults.push(`a row's name scrolls away: ${name(box)}`);
    }
  }
  return { faults, boxes: boxes.length, scrolling: scrolling.length };
}

/** Runs in the page. Finds the wrapped logs' results, and says whether each kept its place. */
function inspectResults() {
  return [...document.querySelectorAll(".log code.wrapped")].flatMap((log) => {
    const rows = [...log.querySelectorAll(".row")];
    return rows.flatMap((row, index) => {
      const [text, above] = [row, rows[index - 1]].map((it) => it?.textContent.trimEnd());
      const isResult = /\S {2,}(\d+|true|false)$/.test(text) && text.length === above?.length;
      if (!isResult) return [];
      const [name, result, heading] = [row.firstChild, row.lastChild, rows[index - 1].lastChild].map(
        (cell) => cell.getBoundingClientRect(),
      );
      return [{ text, isInPlace: result.top === name.top && result.right === heading.right }];
    });
  });
}

test("under a sub-path and at 360 px, nothing is cut off unless it says that it scrolls", (t) =>
  withTab({ viewport: phone }, async (tab, open) => {
    const book = await serve();
    const all = { faults: [], boxes: 0, scrolling: 0 };
    for (const page of pages) {
      await open(page, book);
      await unfold(tab);
      const { faults, boxes, scrolling } = await tab.evaluate(inspectBoxes);
      all.faults.push(...faults.map((fault) => `${page}: ${fault}`));
      all.boxes += boxes;
      all.scrolling += scrolling;

      const changed = await tab.evaluate(async () => {
        const sent = new DOMParser().parseFromString(await (await fetch("")).text(), "text/html");
        const code = (from) => [...from.querySelectorAll("main pre > code")].map((it) => it.textContent);
        return code(document).filter((text, index) => text !== code(sent)[index]);
      });
      assert.deepEqual(changed, [], `wrapping changed the text on ${page}`);
    }
    t.diagnostic(`${all.scrolling} of ${all.boxes} boxes scroll`);
    assert.deepEqual(all.faults, []);
  }));

test("on a phone zoomed in until most logs wrap, each result stays by its name and under its heading", () =>
  withTab({ viewport: { ...phone, width: 260 } }, async (tab, open) => {
    const results = [];
    for (const page of pagesWith(/ {3}(\d+|true|false)\n/)) {
      await open(page);
      await unfold(tab);
      results.push(...(await tab.evaluate(inspectResults)));
    }
    assert.ok(results.length > 30);
    assert.deepEqual(results.filter(({ isInPlace }) => !isInPlace), []);
  }));

/** Runs in the page. Finds each flag and arrow, and the number of lines that it lies on. */
function inspectSigns() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const signs = [];
  while (walker.nextNode()) {
    for (const { index, 0: sign } of walker.currentNode.data.matchAll(/(?<!\S)(--\w*|->)|#\[/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + sign.length);
      signs.push({ sign, lines: new Set([...range.getClientRects()].map((it) => it.top)).size });
    }
  }
  return signs;
}

test("no line ends inside a flag, an arrow or the start of an attribute", () =>
  withTab({ viewport: phone }, async (tab, open) => {
    const signs = [];
    for (const page of pagesWith(/--release|--example (experiment|frame)|#\[component/)) {
      await open(page);
      await unfold(tab);
      signs.push(...(await tab.evaluate(inspectSigns)).map((it) => ({ page, ...it })));
    }
    assert.ok(signs.length > 100);
    assert.deepEqual(signs.filter(({ lines }) => lines > 1), []);
  }));

test("copying a wrapped listing gives the code and nothing else", () =>
  withTab({ viewport: phone }, async (tab, open) => {
    const book = await serve();
    await tab.browserContext().overridePermissions(new URL(book).origin, ["clipboard-read"]);
    await open("wasted-work/index.html", book);
    await tab.click("xpath///pre[contains(., 'fn update_changed_bars')][code[contains(@class, 'wrapped')]]//button");
    const source = read("chapters-code/01-wasted-work/src/bars.rs");
    const [, code] = source.match(/ANCHOR: changed_bars\n(.*)\n\/\/ ANCHOR_END: changed_bars/s);
    assert.equal((await tab.evaluate(() => navigator.clipboard.readText())).trim(), code);
  }));
