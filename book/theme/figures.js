// Parts that the figures share. They show recorded values, and work nothing out.
/* global element, everyOne, headingAbove */
/* exported enliven, player */

/**
 * A figure's state is in the page's address and nowhere else, so that Back, a reload and a
 * copied link all show the same.
 * @typedef {object} Address
 * @property {(key: string) => string | null} get
 * @property {(state: Record<string, string>) => string} link
 * @property {(state: Record<string, string>) => void} go changes the address, and redraws
 */

/**
 * A line of a recording. The first of each scenario has its `choices`.
 * @typedef {{ scenario: string, label: string, text: string, cells: string[],
 *   choices?: [question: string, answer: string][] }} Step
 */

/**
 * Puts a live figure in place of each still of this name.
 * @template Data
 * @param {string} name
 * @param {string} title
 * @param {(data: Data, address: Address, figure: Element) => { parts: Node[], draw(): void }} build
 */
function enliven(name, title, build) {
  for (const [index, figure] of everyOne("[data-figure]").entries()) {
    if (figure.dataset.figure !== name) continue;
    // A page's second figure has `scenario2` and `step2`.
    const suffix = index ? String(index + 1) : "";
    /** @type {Address} */
    const address = {
      get: (key) => new URLSearchParams(location.search).get(key + suffix),
      link(state) {
        const url = new URL(`#${headingAbove(figure)?.id}`, location.href);
        for (const [key, value] of Object.entries(state)) {
          if (value) url.searchParams.set(key + suffix, value);
          else url.searchParams.delete(key + suffix);
        }
        for (const key of ["search", "highlight"]) url.searchParams.delete(key);
        return url.href;
      },
      go(state) {
        try {
          history.replaceState(history.state, "", address.link(state));
        } finally {
          // A browser refuses a flood of changes. The controls must then go back too.
          draw();
        }
      },
    };
    const data = JSON.parse(figure.querySelector("script")?.textContent ?? "");
    const { parts, draw } = build(data, address, figure);
    const live = element("div", { class: "live", role: "group", "aria-label": title }, ...parts);
    // Or the browser puts back what a control last held, and tells no listener.
    for (const control of everyOne("input, select", live)) {
      control.setAttribute("autocomplete", "off");
    }
    figure.prepend(live);
    addEventListener("popstate", draw);
    draw();
  }
}

/** @param {string} text with code between backticks */
function withCode(text) {
  return text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
}

/**
 * A menu for each part of the scenarios' names.
 * @param {Step[]} openings the first step of each scenario
 */
function scenarioMenus(openings) {
  return (openings[0].choices ?? []).map(([question], part) => {
    const answers = new Map(
      openings.map((step) => [step.scenario.split(".")[part], step.choices?.[part][1]]),
    );
    const options = [...answers].map(([value, text]) => new Option(text, value));
    const select = element("select", {}, ...options);
    return { select, field: element("label", {}, question, select) };
  });
}

/**
 * Makes the still, which is what prints, show these steps.
 * @param {Element} figure
 * @param {Step[]} steps
 */
function refillStill(figure, steps) {
  const choices = steps[0].choices?.map(([question, answer]) => `${question}: ${answer}.`);
  const rows = steps.map(({ label, text, cells }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      ...[text, ...cells].map((cell) => element("td", {}, ...withCode(cell))),
    ),
  );
  figure.querySelector(".still .case")?.replaceChildren(choices?.join(" ") ?? "");
  figure.querySelector(".still tbody")?.replaceChildren(...rows);
}

/**
 * Builds a figure whose menus choose a scenario of a recording, and whose slider walks it.
 * @template {Step} S
 * @param {() => { parts: Node[], show(step: S, steps: S[]): void }} buildView
 * @returns {(data: { scenario: string, steps: S[] }, address: Address, figure: Element)
 *   => { parts: Node[], draw(): void }}
 */
function player(buildView) {
  return (data, address, figure) => {
    const openings = data.steps.filter((step) => step.choices);
    const menus = scenarioMenus(openings);
    const slider = element("input", { type: "range", min: "1", "aria-label": "Step" });
    const back = element("button", { type: "button" }, "Back");
    const next = element("button", { type: "button" }, "Next");
    const story = element("p", { class: "story", "aria-live": "polite" });
    const link = element("a", {}, "Link to this step");
    const view = buildView();

    /** @param {number} step */
    const stateAt = (step) => ({
      scenario: menus.map(({ select }) => select.value).join("."),
      step: step > 1 ? String(Math.min(step, Number(slider.max))) : "",
    });

    function draw() {
      const linked = openings.find((step) => step.scenario === address.get("scenario"));
      const { scenario } = linked ?? data;
      const steps = data.steps.filter((step) => step.scenario === scenario);
      menus.forEach(({ select }, part) => (select.value = scenario.split(".")[part]));
      slider.max = String(steps.length);
      // The slider keeps any number within its range.
      slider.value = String(Number.parseInt(address.get("step") ?? "") || 1);
      const step = steps[slider.valueAsNumber - 1];
      slider.setAttribute("aria-valuetext", step.label);
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      back.ariaDisabled = String(step === steps[0]);
      next.ariaDisabled = String(step === steps.at(-1));
      story.replaceChildren(element("b", {}, `${step.label}. `), ...withCode(step.text));
      link.href = address.link(stateAt(slider.valueAsNumber));
      view.show(step, steps);
      refillStill(figure, steps);
    }

    for (const { select } of menus) select.addEventListener("change", () => address.go(stateAt(1)));
    slider.addEventListener("input", () => address.go(stateAt(slider.valueAsNumber)));
    back.addEventListener("click", () => address.go(stateAt(slider.valueAsNumber - 1)));
    next.addEventListener("click", () => address.go(stateAt(slider.valueAsNumber + 1)));
    const choices = element("div", { class: "choices" }, ...menus.map(({ field }) => field));
    const stepper = element("div", { class: "stepper" }, back, slider, next);
    return { parts: [choices, stepper, story, ...view.parts, link], draw };
  };
}
