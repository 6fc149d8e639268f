// What mdBook leaves out of a keyboard's reach.
/* global everyOne */

for (const box of everyOne("main pre > code, main .table-wrapper")) box.tabIndex = 0;

// In these the arrow keys scroll or step. mdBook would turn the page.
for (const box of everyOne("main :is(pre, .table-wrapper, figure, [data-figure])")) {
  box.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  });
}

/** @param {HTMLElement} control something that mdBook made for the mouse alone */
function actAsButton(control) {
  control.role = "button";
  control.tabIndex = 0;
  control.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    control.click();
  });
}

// The sidebar gets its folds for this page's headings at the same event.
addEventListener("DOMContentLoaded", () => {
  everyOne("#mdbook-sidebar-toggle").forEach(actAsButton);
  for (const fold of everyOne(".chapter-fold-toggle")) {
    const item = /** @type {HTMLElement} */ (fold.closest("li"));
    const announce = () => (fold.ariaExpanded = String(item.classList.contains("expanded")));
    actAsButton(fold);
    fold.ariaLabel = `Parts of ${fold.previousElementSibling?.textContent}`;
    new MutationObserver(announce).observe(item, { attributeFilter: ["class"] });
    announce();
  }
});
