// The tick explorer: one writer and one reader, system by system.
/* global enliven, element, dropDown, stepper */

/**
 * @typedef {{ name: string, health: number, added: number, changed: number,
 *   matches?: boolean, why?: string }} Row
 * @typedef {Step & { tick: number, window?: number[], rows: Row[] }} ExplorerStep
 */

/** The parts of a scenario's name, in order. */
const EXPLORER_CHOICES = {
  "The writer": {
    none: "does nothing",
    read: "reads through &mut",
    change: "changes the value",
    "same-value": "writes the same value",
    "set-if-neq": "calls set_if_neq, same value",
    bypass: "bypasses change detection",
    "re-insert": "inserts it again",
    contiguous: "writes one row of a slice",
  },
  Order: { "writer-first": "writer, then reader", "reader-first": "reader, then writer" },
  "The reader": { "every-frame": "runs on every frame", skips: "skips frames 2 and 3" },
};

/**
 * Every tick of the scenario in a line, with the reader's window shaded.
 * @param {ExplorerStep} step
 * @param {number} last
 */
function timeline(step, last) {
  return Array.from({ length: last }, (_, index) => {
    const tick = index + 1;
    const states = { now: tick === step.tick, window: step.window?.includes(tick) };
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

enliven(
  "explorer",
  "Tick explorer",
  /** @param {{ scenario: string, steps: ExplorerStep[] }} data */
  (data) => {
    const linked = new URLSearchParams(location.search).get("scenario");
    const start = data.steps.find((step) => step.scenario === linked)?.scenario ?? data.scenario;
    const choices = Object.entries(EXPLORER_CHOICES).map(([label, options], part) =>
      dropDown(label, options, start.split(".")[part]),
    );
    const clock = element("p", { class: "clock" });
    const ticks = element("div", { class: "timeline", "aria-hidden": "true" });
    const rows = element("tbody");
    const link = element("a", {}, "Link to this scenario");

    const { controls, story, play } = stepper(data.steps, (step, steps) => {
      const span = step.window ? `ticks ${step.window[0]} to ${step.tick}` : "not in use";
      clock.textContent = `World tick: ${step.tick}. Reader's window: ${span}.`;
      ticks.replaceChildren(...timeline(step, Math.max(...steps.map(({ tick }) => tick))));
      rows.replaceChildren(...step.rows.map(unitRow));
    });

    function choose() {
      const scenario = choices.map(({ select }) => select.value).join(".");
      link.href = `?scenario=${scenario}#try-it-in-the-tick-explorer`;
      play(scenario);
    }
    for (const { select } of choices) select.addEventListener("change", choose);
    choose();

    const headings = ["Unit", "Health", "Added", "Changed", "Matches?"].map((heading) =>
      element("th", { scope: "col" }, heading),
    );
    return [
      element("div", { class: "choices" }, ...choices.map(({ field }) => field)),
      controls,
      story,
      clock,
      ticks,
      element("table", {}, element("thead", {}, element("tr", {}, ...headings)), rows),
      link,
    ];
  },
);
