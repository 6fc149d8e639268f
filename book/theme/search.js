// Shows ranking.js's hits under mdBook's search box, and leads the reader to a hit in its page.
/* global element, everyOne, headingAbove, sectionRanker, elasticlunr, path_to_root */

const MOST_HITS = 30;
const TEASER_WORDS = 32;
const PLAIN_WORD = /([\p{L}\p{N}_]+)/gu;

/** @type {((query: string) => Hit[]) | undefined} */
let rankSections;

/** @param {Hit} hit */
function hitItem({ url, title, teaser, isWanted }) {
  const all = teaser.split(" ").filter(Boolean);
  const start = Math.max(0, all.findIndex(isWanted) - TEASER_WORDS / 2);
  const end = start + TEASER_WORDS;
  const text = [start ? "…" : "", ...all.slice(start, end), end < all.length ? "…" : ""].join(" ");
  // The words are at the odd places.
  const pieces = text.split(PLAIN_WORD);
  const shown = pieces.map((piece, i) => (i % 2 && isWanted(piece) ? element("em", {}, piece) : piece));

  const link = new URL(path_to_root + url, document.baseURI);
  const words = (`${title} ${text}`.match(PLAIN_WORD) ?? []).filter(isWanted);
  const marked = new Set(words.map((word) => word.toLowerCase()));
  if (marked.size) link.search = `highlight=${encodeURIComponent([...marked].join(" "))}`;
  const heading = element("a", { href: link.href }, title);
  return element("li", {}, heading, element("span", { class: "teaser" }, ...shown));
}

function showHits() {
  const { index, doc_urls } = window.search;
  const query = /** @type {HTMLInputElement} */ (everyOne("#mdbook-searchbar")[0]).value.trim();
  if (!index || !query) return;
  rankSections ??= sectionRanker(Object.values(index.documentStore.docs), doc_urls);
  const hits = rankSections(query).slice(0, MOST_HITS);
  const count = `${hits.length || "No"} ${hits.length === 1 ? "result" : "results"}`;
  everyOne("#mdbook-searchresults-header")[0].textContent = `${count} for “${query}”`;
  everyOne("#mdbook-searchresults")[0].replaceChildren(...hits.map(hitItem));
}

/** Unfolds, and scrolls to, whatever in the linked section holds most of the marked words. */
function revealHit() {
  const section = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const blocks = everyOne("main :is(h1, h2, h3, p, li, pre, tr, figcaption):has(mark[data-markjs])");
  /** @param {HTMLElement} block */
  const worth = (block) =>
    new Set(everyOne("mark", block).map((mark) => mark.textContent.toLowerCase())).size -
    (block.closest("details") ? 0.5 : 0);
  const inSection = blocks.filter((block) => headingAbove(block) === section);
  const [hit] = inSection.sort((a, b) => worth(b) - worth(a));
  hit?.closest("details")?.setAttribute("open", "");
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After Back or a reload, the reader's own place matters more.
  if (visit.type === "navigate" && hit?.getBoundingClientRect().bottom > innerHeight) {
    hit.scrollIntoView({ block: "center" });
  }
}

// mdBook keeps the box, the keys and the history. Its list is replaced before it is painted.
elasticlunr.Index.prototype.search = () => {
  queueMicrotask(showHits);
  return [];
};
// With a query in the address, the index can arrive before this script does.
showHits();
addEventListener("load", () => requestAnimationFrame(revealHit));
