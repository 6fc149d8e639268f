import assert from "node:assert/strict";
import { test } from "node:test";
import { countVisible, phone, settle, withTab } from "./site.js";

test("the arrow keys turn the page, but not from a listing, a table or a figure", () =>
  withTab({}, async (tab, open) => {
    await open("wrap-around/index.html");
    await tab.evaluate(() => {
      window.turns = [];
      window.navigation.onnavigate = (event) => {
        if (event.destination.sameDocument) return;
        window.turns.push(event.destination.url);
        event.preventDefault();
      };
    });
    for (const box of [".listing pre code", ".log pre code", ".table-wrapper", ".measured .table-wrapper", ".live a"]) {
      await tab.focus(box);
      await tab.keyboard.press("ArrowRight");
      await tab.keyboard.press("ArrowLeft");
      assert.deepEqual(await tab.evaluate(() => window.turns), [], box);
    }
    await tab.focus("main h1 a");
    await tab.keyboard.press("ArrowRight");
    assert.equal((await tab.evaluate(() => window.turns)).length, 1);
  }));

test("Tab reaches the copy button, which shows itself and answers to Enter", () =>
  withTab({}, async (tab, open) => {
    await open("wasted-work/index.html");
    await tab.focus("main h1 a");
    const isOnButton = () => tab.evaluate(() => document.activeElement.matches(".clip-button"));
    for (let stops = 0; stops < 30 && !(await isOnButton()); stops++) await tab.keyboard.press("Tab");
    assert.ok(await isOnButton());
    await tab.waitForFunction(() => getComputedStyle(document.activeElement.parentElement).opacity === "1");
    await tab.keyboard.press("Enter");
    assert.equal(await tab.$eval(".tooltipped", (button) => button.textContent), "Copied!");
    assert.ok(await isOnButton());
  }));

test("the sidebar's folds answer to Enter and Space, and say whether they are open", () =>
  withTab({}, async (tab, open) => {
    await open("myths.html");
    const fold = await tab.$(".chapter-item:not(.expanded) > span > .chapter-fold-toggle");
    const state = () =>
      fold.evaluate((it) => [it.ariaExpanded, it.closest("li").querySelector("ol").checkVisibility()]);
    assert.deepEqual(await state(), ["false", false]);
    await fold.press("Enter");
    assert.deepEqual(await state(), ["true", true]);
    await fold.press("Space");
    assert.deepEqual(await state(), ["false", false]);
  }));

test("in a narrow window, the first Tab and Enter open the sidebar", () =>
  withTab({ viewport: phone }, async (tab, open) => {
    await open("myths.html");
    assert.equal(await countVisible(tab, "#mdbook-sidebar"), 0);
    await tab.keyboard.press("Tab");
    await tab.keyboard.press("Enter");
    await settle(tab);
    assert.equal(await countVisible(tab, "#mdbook-sidebar"), 1);
  }));
