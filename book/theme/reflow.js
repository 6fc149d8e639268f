// Marks up the lines of code and the columns of logs, so that fit.css can wrap them.
// The text stays as it was, and so does what a reader copies.
/* global element */
/* exported markLines, markColumns, allowBreaks, keepFlagsWhole */

/** @param {Node} within */
function textNodes(within) {
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes;
}

/**
 * Takes characters off the front of `code`, with their colours.
 * @param {HTMLElement} code
 * @param {number} count
 */
function takeText(code, count) {
  const range = new Range();
  range.selectNodeContents(code);
  for (const node of textNodes(code)) {
    if (count <= node.length) {
      range.setEnd(node, count);
      break;
    }
    count -= node.length;
  }
  const taken = range.extractContents();
  code.normalize();
  return taken;
}

/** @param {string} line */
const indentOf = (line) => Math.max(0, line.search(/\S/));

/** @param {HTMLElement} code */
const linesOf = (code) => code.textContent.replace(/\n$/, "").split("\n");

/** @param {HTMLElement} code */
function markLines(code) {
  const lines = linesOf(code).flatMap((line) => {
    const indent = element("span", { class: "indent" }, takeText(code, indentOf(line)));
    const rest = takeText(code, line.length - indentOf(line));
    const style = `--indent: ${indentOf(line)}`;
    return [element("span", { class: "line", style }, indent, rest), takeText(code, 1)];
  });
  code.replaceChildren(...lines);
}

/** @param {string} line in which two blanks, or a tab, end a cell */
const cellsOf = (line) => [...line.matchAll(/\S+( \S+)*/g)];

/**
 * Headings may be only one blank apart. Puts a tab there if the row below shows where.
 * @param {string} headings
 * @param {string} row
 */
function partHeadings(headings, row) {
  const letters = headings.split("");
  for (const { index, 0: gap } of row.matchAll(/(?<=\S) {2,}/g)) {
    const isBridged = !headings.slice(index - 1, index + gap.length + 1).includes("  ");
    const blank = [index, index + gap.length - 1].find((at) => headings[at] === " ");
    if (blank && isBridged && headings.includes("  ")) letters[blank] = "\t";
  }
  return letters.join("");
}

/**
 * Where columns start. Cells that overlap share a column.
 * @param {string[]} lines
 */
function columnStarts([first, ...rest]) {
  const cells = [partHeadings(first, rest[0] ?? ""), ...rest].flatMap(cellsOf);
  const starts = [];
  let end = 0;
  for (const { index, 0: text } of cells.sort((a, b) => a.index - b.index)) {
    if (index >= end) starts.push(index);
    end = Math.max(end, index + text.length);
  }
  return [0, ...starts.slice(1)];
}

/**
 * Whether `line` keeps the columns of `rows`, or only fills what they had as padding.
 * @param {string[]} rows
 * @param {string} line
 */
function belongs(rows, line) {
  const [before, alone, after] = [rows, [line], [...rows, line]].map((it) => columnStarts(it).length);
  const fillsPadding = after > 1 && after === alone && rows.every((row) => row.length === line.length);
  return after >= Math.max(before, alone) || fillsPadding;
}

/**
 * Parts a log into runs of lines that share their columns.
 * @param {string[]} lines
 */
function tablesOf(lines) {
  /** @type {string[][]} */
  const tables = [];
  for (const line of lines) {
    const rows = tables.at(-1);
    if (rows && belongs(rows, line)) rows.push(line);
    else tables.push([line]);
  }
  return tables;
}

/** @param {HTMLElement} code */
function markColumns(code) {
  const tables = tablesOf(linesOf(code)).map((lines) => {
    const starts = columnStarts(lines);
    const rows = lines.map((line) =>
      starts.map((start, column) => `${line}\n`.slice(start, starts[column + 1])),
    );
    const classes = starts.map((_, column) => {
      const cells = rows.map((row) => row[column].trimEnd()).filter(Boolean);
      const isRight = new Set(cells.map((cell) => cell.length)).size === 1 && cells.some(indentOf);
      const isShort = cells.every((cell) => cell.trim().length <= 14);
      return `cell${isRight ? " flush-right" : ""}${isShort ? " short" : ""}`;
    });
    const marked = rows.map((row) => {
      const cells = row.map((cell, column) =>
        element("span", { class: classes[column] }, takeText(code, cell.length)),
      );
      const indent = classes[0].includes("flush-right") ? 0 : indentOf(row[0]);
      return element("span", { class: "row", style: `--indent: ${indent}` }, ...cells);
    });
    const lastStart = starts[starts.length - 1];
    const endsInMessage = starts.length > 3 && lines.some((line) => line.length > lastStart + 18);
    const isCrowded = endsInMessage && lastStart > 28;
    const style = `--before-last: ${starts.length - 1}`;
    return element("span", { class: isCrowded ? "columns crowded" : "columns", style }, ...marked);
  });
  code.replaceChildren(...tables);
}

/**
 * Lets long names break at their joints, rather than at any letter.
 * @param {HTMLElement} box
 * @param {RegExp} joints
 */
function allowBreaks(box, joints) {
  for (const node of textNodes(box)) {
    const [first, ...rest] = node.data.split(joints);
    if (rest.length) node.replaceWith(first, ...rest.flatMap((part) => [element("wbr"), part]));
  }
}

/**
 * Stops a line from breaking inside `--flag`, `--`, `->` or `#[`.
 * @param {HTMLElement} box
 */
function keepFlagsWhole(box) {
  for (const node of textNodes(box)) {
    const parts = node.data.split(/((?<!\S)-[-a-z>][\w-]*|#\[\w)/);
    if (parts.length === 1) continue;
    node.replaceWith(...parts.map((part, i) => (i % 2 ? element("span", { class: "flag" }, part) : part)));
  }
}
