// The chooser: the measured ranking of techniques, for a size and a changed fraction.
/* global enliven, element */

/**
 * @typedef {{ name: string, ns: number, time: string, share: string }} Ranked
 * @typedef {{ counts: string[], fractions: string[], rankings: Ranked[][][] }} Rankings
 */

/**
 * A slider that stops only at measured points.
 * @param {string} label
 * @param {string[]} stops
 */
function snappingSlider(label, stops) {
  const input = element("input", { type: "range", max: String(stops.length - 1) });
  const reading = element("b");
  function read() {
    reading.textContent = stops[input.valueAsNumber];
    input.setAttribute("aria-valuetext", reading.textContent);
  }
  input.valueAsNumber = Math.floor(stops.length / 2);
  input.addEventListener("input", read);
  read();
  return { input, field: element("label", {}, element("span", {}, `${label}: `, reading), input) };
}

/**
 * @param {Ranked} entry
 * @param {number} longest
 */
function rankedItem({ name, ns, time, share }, longest) {
  return element(
    "li",
    {},
    element("b", {}, name),
    element("span", {}, ` ${time}, ${share} of a frame`),
    element("div", { class: "bar", style: `width: ${(ns / longest) * 100}%` }),
  );
}

enliven(
  "chooser",
  "Technique chooser",
  /** @param {Rankings} data */
  (data) => {
    const count = snappingSlider("Entities", data.counts);
    const fraction = snappingSlider("Changed each frame", data.fractions);
    const list = element("ol", { class: "ranking", "aria-live": "polite" });
    const unmeasured = element("p", {}, "This case was not measured.");
    function rank() {
      const ranking = data.rankings[count.input.valueAsNumber][fraction.input.valueAsNumber];
      const longest = Math.max(...ranking.map(({ ns }) => ns));
      list.replaceChildren(...ranking.map((entry) => rankedItem(entry, longest)));
      unmeasured.hidden = ranking.length > 0;
    }
    for (const { input } of [count, fraction]) input.addEventListener("input", rank);
    rank();
    return [element("div", { class: "choices" }, count.field, fraction.field), list, unmeasured];
  },
);
