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
 * @param {Address} address
 * @param {string} key
 */
function snappingSlider(label, stops, address, key) {
  const input = element("input", { type: "range", max: String(stops.length - 1) });
  const reading = element("b");
  const values = stops.map((stop) => stop.replace(/[,%]/g, ""));
  input.addEventListener("input", () => address.go({ [key]: values[input.valueAsNumber] }));
  return {
    field: element("label", {}, element("span", {}, `${label}: `, reading), input),
    /** Moves to the stop that the address names, and returns its index. */
    follow() {
      const linked = values.indexOf(address.get(key) ?? "");
      input.valueAsNumber = linked < 0 ? Math.floor(stops.length / 2) : linked;
      reading.textContent = stops[input.valueAsNumber];
      input.setAttribute("aria-valuetext", reading.textContent);
      return input.valueAsNumber;
    },
  };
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
  /**
   * @param {Rankings} data
   * @param {Address} address
   */
  (data, address) => {
    const count = snappingSlider("Entities", data.counts, address, "entities");
    const fraction = snappingSlider("Changed each frame", data.fractions, address, "changed");
    const list = element("ol", { class: "ranking", "aria-live": "polite" });
    const unmeasured = element("p", {}, "This case was not measured.");
    return {
      parts: [element("div", { class: "choices" }, count.field, fraction.field), list, unmeasured],
      draw() {
        const ranking = data.rankings[count.follow()][fraction.follow()];
        const longest = Math.max(...ranking.map(({ ns }) => ns));
        list.replaceChildren(...ranking.map((entry) => rankedItem(entry, longest)));
        unmeasured.hidden = ranking.length > 0;
      },
    };
  },
);
