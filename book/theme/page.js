// What the other scripts share. All are classic scripts, loaded in book.toml's order.
/* exported element, everyOne, headingAbove */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function everyOne(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The heading of the section that holds `node`. A heading is in its own section.
 * @param {Node} node
 */
function headingAbove(node) {
  return everyOne("main :is(h1, h2, h3)").findLast(
    (heading) => !(heading.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING),
  );
}
