import assert from "node:assert/strict";
import { test } from "node:test";
import { queries } from "./queries.js";
import { pages, pagesWith, read, settle, texts, withTab } from "./site.js";

async function openSearch(tab, open, page = "index.html") {
  await open(`${page}?search=bevy`);
  await tab.waitForSelector("#mdbook-searchresults a");
}

async function search(tab, query) {
  await tab.$eval("#mdbook-searchbar", (box, text) => (box.value = text), query);
  await (await tab.$("#mdbook-searchbar")).press("End");
  return tab.$$eval("#mdbook-searchresults li", (all) =>
    all.map((item) => ({
      link: item.firstChild.href,
      page: item.firstChild.pathname.split("/target/book/").at(-1),
      title: item.firstChild.textContent,
      teaser: item.lastChild.textContent,
    })),
  );
}

test("readers' queries find their pages among the first three", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open);
    const misses = [];
    for (const [query, wanted] of Object.entries(queries)) {
      const found = (await search(tab, query)).slice(0, 3).map(({ page }) => page);
      if (!found.includes(`${wanted}.html`)) misses.push(`${query}: ${wanted} is not in ${found}`);
    }
    assert.deepEqual(misses, []);
  }));

test("every page is among the first three for its own title", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open);
    const titles = [...read("book/src/SUMMARY.md").matchAll(/\[(?:\d+\. )?(.+)\]\(/g)];
    const misses = [];
    for (const [index, [, title]] of titles.entries()) {
      const hits = await search(tab, title);
      if (!hits.slice(0, 3).some(({ page }) => page === pages[index])) misses.push(title);
    }
    assert.deepEqual(misses, []);
  }));

test("titles keep their <T>, and what is typed stays text", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open);
    const hits = await search(tab, "beat Changed<T>");
    assert.match(hits[0].title, /Beat Changed<T>/);
    await search(tab, "<b>Changed</b>");
    assert.match((await texts(tab, "#mdbook-searchresults-header"))[0], /<b>Changed<\/b>/);
  }));

test("an unfinished word finds what the whole one does, and nonsense finds nothing", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open);
    assert.deepEqual(await search(tab, "contiguo"), await search(tab, "contiguous"));
    assert.deepEqual((await search(tab, "vectorize"))[0].page, (await search(tab, "vectorise"))[0].page);
    for (const nonsense of ["xyzzyq", "what is xyzzyq", "(*"]) assert.deepEqual(await search(tab, nonsense), []);
  }));

test("teasers hold no chart's labels, and no signposts", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open, pagesWith(/log scale/)[0]);
    for (const query of ["log scale", "lower is better", "no filter time", "units hit", "tested on Bevy"]) {
      const hits = await search(tab, query);
      assert.ok(hits.length > 0, query);
      for (const { teaser } of hits) assert.doesNotMatch(teaser, /\(log scale\)|lower is better\.|(±[^a-z]*[nµm]s )(±[^a-z]*[nµm]s )|§/, query);
    }
  }));

test("a hit inside a fold is unfolded and on screen, and the other folds stay shut", () =>
  withTab({}, async (tab, open) => {
    await open("workshop/busy-bars.html");
    const hint = (await texts(tab, "details > p"))[1];
    await openSearch(tab, open);
    const hit = (await search(tab, hint)).find(({ page }) => page === "workshop/busy-bars.html");
    await open(hit.link);
    await settle(tab);
    assert.deepEqual(await texts(tab, "details[open] > p"), [hint]);
    assert.ok(await (await tab.$("details[open] mark")).isIntersectingViewport());
  }));

test("Enter follows the first hit", () =>
  withTab({}, async (tab, open) => {
    await openSearch(tab, open, "pitfalls/index.html");
    await search(tab, "cheatsheet");
    await Promise.all([tab.waitForNavigation(), tab.keyboard.press("Enter")]);
    assert.match(tab.url(), /\/book\/cheat-sheet\.html/);
  }));
