// What mdBook's own scripts define.

declare const path_to_root: string;

declare const elasticlunr: {
  stemmer(word: string): string;
  Index: { prototype: { search(query: string): unknown[] } };
};

interface Window {
  /** The index is loaded when the search box first opens. */
  search: { index?: { documentStore: { docs: Record<string, IndexedSection> } }; doc_urls: string[] };
}
