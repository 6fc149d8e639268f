// What every page needs beyond mdBook's own script.

function unfoldAll() {
  for (const details of document.querySelectorAll("details")) details.open = true;
}

if (location.pathname.endsWith("/print.html")) unfoldAll();
addEventListener("beforeprint", unfoldAll);

// What scrolls sideways must be reachable by keyboard.
for (const wide of document.querySelectorAll("main pre > code, main .table-wrapper")) {
  wide.setAttribute("tabindex", "0");
}
