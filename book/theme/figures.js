// Parts that the figures share. They show recorded values, and work nothing out.
/* exported enliven, element, dropDown, stepper */

/**
 * @typedef {{ scenario: string, label: string, text: string }} Step
 */

/**
 * Puts a live figure in place of each still of this name.
 * @template Data
 * @param {string} name
 * @param {string} title
 * @param {(data: Data) => Node[]} build
 */
function enliven(name, title, build) {
  for (const figure of document.querySelectorAll(`[data-figure="${name}"]`)) {
    const data = JSON.parse(figure.querySelector("script")?.textContent ?? "");
    const live = element("div", { class: "live", role: "group", "aria-label": title });
    live.append(...build(data));
    // mdBook would turn the page on the arrow keys.
    live.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    figure.prepend(live);
  }
}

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
 * @param {string} label
 * @param {Record<string, string>} options the text for each value
 * @param {string} value
 */
function dropDown(label, options, value) {
  const choices = Object.entries(options).map(([key, text]) => new Option(text, key));
  const select = element("select", {}, ...choices);
  select.value = value;
  return { select, field: element("label", {}, label, select) };
}

/**
 * Buttons and a slider that walk through one scenario of a recording.
 * @template {Step} S
 * @param {S[]} recording
 * @param {(step: S, steps: S[]) => void} draw
 */
function stepper(recording, draw) {
  const slider = element("input", { type: "range", min: "0", "aria-label": "Step" });
  const back = element("button", { type: "button" }, "Back");
  const next = element("button", { type: "button" }, "Next");
  const story = element("p", { class: "story", "aria-live": "polite" });
  /** @type {S[]} */
  let steps = [];

  /** @param {number} position */
  function go(position) {
    slider.valueAsNumber = position;
    const step = steps[slider.valueAsNumber];
    slider.setAttribute("aria-valuetext", step.label);
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    back.ariaDisabled = String(step === steps[0]);
    next.ariaDisabled = String(step === steps.at(-1));
    const words = step.text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
    story.replaceChildren(element("b", {}, `${step.label}. `), ...words);
    draw(step, steps);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  back.addEventListener("click", () => go(slider.valueAsNumber - 1));
  next.addEventListener("click", () => go(slider.valueAsNumber + 1));
  return {
    controls: element("div", { class: "stepper" }, back, slider, next),
    story,
    /** @param {string} scenario */
    play(scenario) {
      steps = recording.filter((step) => step.scenario === scenario);
      slider.max = String(steps.length - 1);
      go(0);
    },
  };
}
