// The tick explorer: one writer and one reader, system by system.
/* global enliven, element, player */

/**
 * @typedef {{ name: string, health: number, added: number, changed: number,
 *   matches?: boolean, why?: string }} Row
 * @typedef {Step & { tick: number, window: number[], lastRun?: number,
 *   rows: Row[] }} ExplorerStep
 */

/**
 * Every tick of the scenario in a line, with the reader's window shaded.
 * @param {ExplorerStep} step
 * @param {number} last
 */
function timeline(step, last) {
  return Array.from({ length: last }, (_, index) => {
    const tick = index + 1;
    const states = { now: tick === step.tick, window: step.window.includes(tick) };
    const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
    return element("span", { class: classes.join(" ") }, String(tick));
  });
}

/** @param {Row} row */
function unitRow(row) {
  const verdict = row.why ? [element("b", {}, row.matches ? "Yes" : "No"), `: ${row.why}`] : [];
  return element(
    "tr",
    { class: row.matches ? "matches" : "" },
    element("th", { scope: "row" }, row.name),
    ...[row.health, row.added, row.changed].map((value) => element("td", {}, String(value))),
    element("td", {}, ...verdict),
  );
}

function explorerView() {
  const clock = element("p", { class: "clock" });
  const ticks = element("div", { class: "timeline", "aria-hidden": "true" });
  const rows = element("tbody");
  const headings = ["Unit", "Health", "Added", "Changed", "Matches?"].map((heading) =>
    element("th", { scope: "col" }, heading),
  );
  const head = element("thead", {}, element("tr", {}, ...headings));
  return {
    parts: [clock, ticks, element("table", {}, head, rows)],
    /**
     * @param {ExplorerStep} step
     * @param {ExplorerStep[]} steps
     */
    show(step, steps) {
      const { tick, window, lastRun } = step;
      const span = window.length > 1 ? `ticks ${window[0]} to ${tick}` : `tick ${tick}`;
      const name = lastRun === undefined ? "Reader's window so far" : "Reader's window";
      clock.textContent = `World tick: ${tick}. ${name}: ${span}.`;
      ticks.replaceChildren(...timeline(step, Math.max(...steps.map((it) => it.tick))));
      rows.replaceChildren(...step.rows.map(unitRow));
    },
  };
}

enliven("explorer", "Tick explorer", player(explorerView));
