// Ranks the book's sections for a query, by BM25 over the text in mdBook's index.
// mdBook's own ranking splits words only at spaces, so `Changed<Transform>` is one word to it.
/* global elasticlunr */
/* exported sectionRanker */

/**
 * @typedef {{ title: string, body: string, breadcrumbs: string }} IndexedSection
 * @typedef {{ text: string, isCode: boolean, terms: Set<string> }} Passage
 * @typedef {{ url: string, title: string, teaser: string, isWanted(word: string): boolean }} Hit
 */

/** A word or a name, with the `<` that shows it to be a generic type. */
const WORD = /[\p{L}\p{N}_]+<?/gu;

const FILLER =
  /^(.|an|and|are|as|at|be|but|by|can|do|does|for|how|if|in|is|it|its|me|my|of|on|or|should|so|that|the|this|to|was|what|when|why|with|you)$/;

const FILLER_WEIGHT = 0.1;

/** What one use of a word counts for, by where it stands. */
const WEIGHTS = { heading: 3, page: 2, chapter: 0.5, prose: 1, code: 0.25 };

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word in lower case, British or American */
function stemOf(word) {
  const american = () => word.replace(/(?<=...)is(?=e|ing|ation)/, "iz").replace(/(?<=...)our/, "or");
  const stem = stems.get(word) ?? elasticlunr.stemmer(american());
  stems.set(word, stem);
  return stem;
}

/** @param {string} word */
const plainWord = (word) => word.toLowerCase().replace("<", "");

/** @param {string} text */
const keyWordsOf = (text) =>
  (text.match(WORD) ?? []).map(plainWord).filter((word) => !FILLER.test(word)).map(stemOf);

/** @param {string} text from mdBook, which puts a space in place of each tag */
const tidied = (text) => text.replace(/([(“]) /g, "$1");

/** @param {string} url */
const pageOf = (url) => url.split("#")[0];

/**
 * Each word, each part of a name, and each two neighbours joined. The joined ones reward
 * a phrase, and let "cheatsheet" find "cheat sheet".
 * @param {string} text
 * @returns {[term: string, weight: number][]} with the weights that they have in a query
 */
function termsOf(text) {
  /** @type {[string, number][]} */
  const terms = [];
  let [last, lastWeight] = ["", 0];
  // `Changed<T>` stands for `Changed` of any type.
  for (const word of text.replace(/<&?[A-Z]>/g, "< ").match(WORD) ?? []) {
    const parts = word.split(/[_<]|(?<=[a-z])(?=[A-Z])/).filter(Boolean).map(plainWord);
    const whole = stemOf(plainWord(word));
    if (word.endsWith("<")) terms.push([`${whole}<`, 1]);
    if (parts.length > 1) terms.push([whole, 1]);
    for (const part of parts) {
      const [stem, weight] = [stemOf(part), (FILLER.test(part) ? FILLER_WEIGHT : 1) / parts.length];
      terms.push([stem, weight]);
      if (last) terms.push([last + stem, Math.min(weight, lastWeight) / 4]);
      [last, lastWeight] = [stem, weight];
    }
  }
  return terms;
}

/**
 * @param {IndexedSection} indexed
 * @param {boolean} isOpening whether it is the first of its page
 */
function readSection({ title, body, breadcrumbs }, isOpening) {
  /** @type {Map<string, number>[]} */
  const [inTitles, inBody] = [new Map(), new Map()];
  /**
   * @param {Map<string, number>} counts
   * @param {string} text
   * @param {number} weight
   */
  function count(counts, text, weight) {
    const terms = termsOf(text).map(([term]) => term);
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + weight);
    return new Set(terms);
  }
  const [, page, chapter = ""] = breadcrumbs.split(" » ").reverse();
  count(inTitles, title, WEIGHTS.heading);
  count(inTitles, page, WEIGHTS.page);
  const name = page.replace(/^\d+\. /, "");
  const headings = (isOpening ? [title, name] : [title]).map(keyWordsOf);
  count(inTitles, chapter, WEIGHTS.chapter);

  // The builder's search.rs writes these signposts.
  const runs = [...`§prose§${body}`.matchAll(/§(prose|code)§(.*?)(?=§\w+§|$)/g)];
  /** @type {Passage[]} */
  const passages = runs.flatMap(([, kind, run]) => {
    const isCode = kind === "code";
    const texts = isCode ? [run] : tidied(run).split(/(?<=[.?!]) /);
    const weight = isCode ? WEIGHTS.code : WEIGHTS.prose;
    return texts.map((text) => ({ text, isCode, terms: count(inBody, text, weight) }));
  });
  const length = [...inBody.values()].reduce((sum, uses) => sum + uses, 0);
  const path = [chapter, page, isOpening ? "" : title].filter(Boolean).join(" » ");
  return { title: tidied(path), headings, inTitles, inBody, passages, length };
}

/**
 * What a section is worth before any query.
 * @param {string} url
 * @param {boolean} isOpening
 * @param {number} position from 0 at the front of the book to 1 at the back
 */
function standing(url, isOpening, position) {
  // An exercise poses a problem, and whoever searches wants an answer.
  if (/^workshop\/(?!index|teaching)/.test(url)) return 0.6;
  // A page opens with its answer, and the book explains a thing before it builds on it.
  return (isOpening ? 1.2 : 1) * (1.1 - 0.2 * position);
}

/**
 * Sorts hits. A page's best section gains from the next three, since the page is then about
 * the query. Its others count for less, so that the first hits are on different pages.
 * @param {(Hit & { score: number })[]} hits
 */
function byPage(hits) {
  /** @type {Map<string, { score: number }[]>} */
  const pages = new Map();
  for (const hit of hits.sort((a, b) => b.score - a.score)) {
    const better = pages.get(pageOf(hit.url)) ?? [];
    if (better.length > 0 && better.length <= 3) better[0].score += (0.4 * hit.score) / better.length;
    hit.score *= 0.5 ** better.length;
    pages.set(pageOf(hit.url), [...better, hit]);
  }
  return hits.sort((a, b) => b.score - a.score);
}

/**
 * @param {IndexedSection[]} indexed
 * @param {string[]} urls
 * @returns {(query: string) => Hit[]}
 */
function sectionRanker(indexed, urls) {
  const sections = indexed.map((section, index) => {
    const [url, before = ""] = [urls[index], urls[index - 1]];
    const isOpening = pageOf(url) !== pageOf(before);
    const weight = standing(url, isOpening, index / urls.length);
    return { url, weight, ...readSection(section, isOpening) };
  });
  const meanLength = sections.reduce((sum, { length }) => sum + length, 0) / sections.length;
  const vocabulary = [...stems.keys()];
  /** @param {string} term */
  const spread = (term) => sections.filter((it) => it.inBody.has(term) || it.inTitles.has(term)).length;

  /** @param {string} word one that the reader may not have finished typing */
  function completed(word) {
    const start = plainWord(word);
    if (spread(stemOf(start))) return word;
    const words = vocabulary.filter((known) => known.startsWith(start));
    return words.sort((a, b) => spread(stemOf(b)) - spread(stemOf(a)))[0] ?? word;
  }

  return (typed) => {
    const query = typed.replace(/[\p{L}\p{N}_]+$/u, completed);
    const keyWords = keyWordsOf(query);
    const wanted = [...new Map(termsOf(query).sort((a, b) => a[1] - b[1]))].flatMap(([term, weight]) => {
      const holders = spread(term);
      return holders ? [{ term, weight, worth: weight * Math.log(1 + sections.length / holders) }] : [];
    });
    if (keyWords.length && wanted.every(({ weight }) => weight <= FILLER_WEIGHT)) return [];
    /** @param {(term: string) => number} share how much of a term's worth to count */
    const total = (share) => wanted.reduce((sum, { term, worth }) => sum + worth * share(term), 0);
    /** @param {string[]} heading */
    const likeness = (heading) =>
      heading.filter((word) => keyWords.includes(word)).length / Math.max(heading.length, keyWords.length, 1);
    /** @param {string} word */
    const isWanted = (word) => termsOf(word).some(([term]) => keyWords.includes(term));

    const hits = sections.flatMap(({ url, weight, title, headings, inTitles, inBody, passages, length }) => {
      const dilution = 0.5 + (0.5 * length) / meanLength;
      /** @param {string} term */
      const uses = (term) => (inTitles.get(term) ?? 0) + (inBody.get(term) ?? 0) / dilution;
      const covered = total((term) => Number(uses(term) > 0)) / total(() => 1) || 0;
      if (covered < 0.1) return [];
      const matches = passages.map(
        ({ terms, isCode }) => total((term) => Number(terms.has(term))) * (isCode ? 0.4 : 1),
      );
      const best = Math.max(0, ...matches);
      // Words that meet in one sentence count for more than words that are strewn about.
      const relevance = total((term) => uses(term) / (uses(term) + 4)) + best / 8;
      // Whoever types a heading wants that section, not those that link to it.
      const named = 1 + 1.5 * Math.max(...headings.map(likeness)) ** 4;
      const score = weight * relevance * Math.sqrt(covered) * named;
      const from = passages.slice(matches.indexOf(best));
      const teaser = from.filter((it) => it.isCode === from[0].isCode).map((it) => it.text);
      return [{ url, title, teaser: teaser.slice(0, 5).join(" "), isWanted, score }];
    });

    return byPage(hits);
  };
}
