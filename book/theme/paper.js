// Printing one page, or the whole book.
/* global element, everyOne, path_to_root */

/** Paper cannot be unfolded. But an exercise's hints and solution print only if opened. */
function unfoldAnswers() {
  const folded = everyOne("details:not([open], .spoiler)");
  for (const fold of folded) fold.setAttribute("open", "");
  return folded;
}

function unfoldWhilePrinting() {
  const folded = unfoldAnswers();
  const refold = () => folded.forEach((fold) => fold.removeAttribute("open"));
  addEventListener("afterprint", refold, { once: true });
}

/** mdBook's printer icon prints the whole book, which few who click it want. */
function offerThisPage() {
  const [icon] = everyOne('.right-buttons a[href$="print.html"]');
  const thisPage = element("a", { href: "" }, "Print this page");
  const wholeBook = element("a", { href: `${path_to_root}print.html` }, "Print the whole book");
  icon.title = icon.ariaLabel = thisPage.text;
  for (const control of [icon, thisPage]) {
    control.addEventListener("click", (event) => {
      event.preventDefault();
      print();
    });
  }
  everyOne("main")[0].append(element("p", { class: "print-links" }, thisPage, " · ", wholeBook));
}

/**
 * Wraps each page of the whole book in a section. mdBook parts them with a page break.
 * @param {HTMLElement} main
 */
function splitIntoPages(main) {
  const pages = [element("section", { class: "book-page" })];
  for (const node of [...main.childNodes]) {
    if (node instanceof HTMLElement && node.style.breakBefore === "page") {
      pages.push(element("section", { class: "book-page" }));
    } else pages.at(-1)?.append(node);
  }
  main.replaceChildren(...pages);
  return pages;
}

/** Gives the whole book contents, numbers and running feet, all from the sidebar. */
function bindBook() {
  const [main] = everyOne("main");
  const pages = splitIntoPages(main);
  const contents = element("ol");
  const feet = element("style");
  let [chapter, subPage, index] = ["", 0, 0];
  for (const entry of everyOne("#mdbook-sidebar :is(.part-title, a[href])")) {
    const name = entry.textContent;
    if (entry.matches(".part-title")) {
      contents.append(element("li", { class: "part" }, name));
      continue;
    }
    const isSubPage = entry.closest(".section") !== null;
    if (isSubPage) subPage += 1;
    else [chapter, subPage] = [name.match(/^\d+\./)?.[0] ?? "", 0];
    const number = chapter && `${chapter}${subPage || ""} `;
    const title = isSubPage ? number + name : name;

    const page = pages[index++];
    const [heading] = everyOne("h1", page);
    heading.prepend(number);
    // At the page's end, this line would sometimes take a sheet of its own.
    heading.after(...everyOne(".tested", page));
    const link = element("a", { href: `#${heading.id}` }, title);
    contents.append(element("li", { class: isSubPage ? "sub-page" : "" }, link));
    page.style.setProperty("page", `page-${index}`);
    feet.append(`@page page-${index} {
      @bottom-left { content: ${JSON.stringify(title)}; font: 8pt sans-serif; }
      @bottom-right { content: counter(page); font: 8pt sans-serif; } }`);
  }
  const title = element("h1", {}, document.title);
  main.prepend(element("nav", { class: "book-contents", "aria-label": "Contents" }, title, contents));
  document.head.append(feet);
  unfoldAnswers();
}

// Some hosts drop the `.html`.
if (/\/print(\.html)?$/.test(location.pathname)) bindBook();
else offerThisPage();
addEventListener("beforeprint", unfoldWhilePrinting);
