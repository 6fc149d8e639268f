// Makes each listing, log and table fit the page, by no more than it needs. What still
// does not fit scrolls, and says so.
/* global everyOne, markLines, markColumns, allowBreaks, keepFlagsWhole */

/** Classes of fit.css. A box takes one after another for as long as it overflows. */
const FIT_STEPS = ["wrapped", "squeezed", "scrolls"];

const CALL_JOINTS = /(?<=[\w)?])(?=\.[a-z_]+[(:])|(?<=\w\()(?=[^)])/;
const NAME_JOINTS = /(?<=\w_|\w::|\w[<(/])(?=[\w&(])|(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[\w)])(?=\.[a-z])/;

/** @type {WeakSet<HTMLElement>} */
const prepared = new WeakSet();

/** @param {HTMLElement} box */
function prepareToWrap(box) {
  if (prepared.has(box)) return;
  prepared.add(box);
  // The compiler's messages line up, but not in columns.
  const hasColumns = box.matches(".log .language-text") && !/^ *\d* \|/m.test(box.textContent);
  const isCode = box.matches("code") && !hasColumns;
  if (hasColumns) markColumns(box);
  if (isCode) markLines(box);
  allowBreaks(box, isCode ? CALL_JOINTS : NAME_JOINTS);
  keepFlagsWhole(box);
}

function fitBoxes() {
  let boxes = everyOne("main pre > code, main .table-wrapper");
  for (const box of boxes) box.classList.remove(...FIT_STEPS);
  for (const step of FIT_STEPS) {
    // All are measured before any is changed, so the page is laid out once a step.
    boxes = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    for (const box of boxes) {
      prepareToWrap(box);
      box.classList.add(step);
    }
  }
}

for (const caption of everyOne(":is(.listing, .log) figcaption")) {
  allowBreaks(caption, /(?<=\/)/);
  keepFlagsWhole(caption);
}

for (const code of everyOne("main :not(pre) > code")) {
  if (code.classList.toggle("long", /\S{32}/.test(code.textContent))) allowBreaks(code, NAME_JOINTS);
  keepFlagsWhole(code);
}

for (const cell of everyOne("main td")) cell.classList.toggle("sentence", cell.textContent.length > 40);

// The menu bar is as wide as the page, and fitting does not change its height.
new ResizeObserver(fitBoxes).observe(everyOne("#mdbook-menu-bar")[0]);
document.fonts.addEventListener("loadingdone", fitBoxes);
// Some browsers do not lay out what is folded away.
for (const summary of everyOne("summary")) {
  summary.addEventListener("click", () => requestAnimationFrame(fitBoxes));
}
