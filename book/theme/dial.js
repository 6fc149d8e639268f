// The wrap-around dial: three 32-bit ticks on a circle.
/* global enliven, element, player */

/**
 * @typedef {Step & { counter: number, change: number | null, lastRun: number,
 *   age: number | null, limit: number, window: number, isNew: boolean }} DialStep
 */

/** Each hand has its own length and tip, so that they can be told apart when they meet. */
const DIAL_HANDS = /** @type {const} */ ([
  { key: "counter", name: "World tick", length: 100, tip: "M0-8 8 6H-8Z" },
  { key: "change", name: "The change", length: 76, tip: "M0-7a7 7 0 1 0 .01 0Z" },
  { key: "lastRun", name: "System's last run", length: 52, tip: "M-6-6H6V6H-6Z" },
]);

/** @param {DialStep} step */
function dialFace(step) {
  /** @param {number} tick */
  const degrees = (tick) => (tick / 2 ** 32) * 360;
  const hands = DIAL_HANDS.map(({ key, length, tip }, series) => {
    const tick = step[key];
    const colour = `var(--chart-${series})`;
    // One tick is too small to see, so a change that has left the window is drawn hollow.
    const isOut = key === "change" && !step.isNew;
    return tick === null
      ? ""
      : `<g class="${key}" fill="${isOut ? "var(--bg)" : colour}" stroke="${colour}"
            stroke-width="2" transform="rotate(${degrees(tick)})">
          <path d="M0 0V-${length}" stroke-dasharray="${isOut ? "3 4" : "none"}"/>
          <path d="${tip}" transform="translate(0 -${length})"/></g>`;
  });
  return `<svg viewBox="-150 -140 300 280" aria-hidden="true" fill="currentColor"
      text-anchor="middle" font-size="13">
    <circle r="110" fill="none" stroke="currentColor"/>
    <circle class="window" r="55" fill="none" stroke="var(--rule)" stroke-width="110"
      pathLength="360" stroke-dasharray="${degrees(step.window)} 360"
      transform="rotate(${degrees(step.counter - step.window) - 90})"/>
    <path class="limit" d="M0-88V-117" stroke="var(--chart-6)" stroke-width="3"
      transform="rotate(${degrees(step.counter - step.limit)})"/>
    <text y="-122">0 = 2³²</text><text y="132">2³¹</text>
    <text x="130" y="4">2³⁰</text><text x="-133" y="4">3·2³⁰</text>
    ${hands.join("")}</svg>`;
}

/**
 * @param {string} name
 * @param {number | string | null} value
 * @param {string} [symbol] what stands for it on the dial
 */
function dialReading(name, value, symbol) {
  const term = element("dt");
  if (symbol) term.innerHTML = `<svg viewBox="-9 -9 18 18" width="16" aria-hidden="true">${symbol}</svg> `;
  term.append(name);
  return element("div", {}, term, element("dd", {}, value?.toLocaleString("en") ?? "not made yet"));
}

/** @param {DialStep} step */
function dialReadings(step) {
  const verdict = step.isNew
    ? "In the window: a run now would see the change"
    : `${step.change === null ? "No change" : "Outside the window"}: a run now would see nothing`;
  return [
    ...DIAL_HANDS.map(({ key, name, tip }, series) =>
      dialReading(name, step[key], `<path d="${tip}" fill="var(--chart-${series})"/>`),
    ),
    dialReading("Window's length", step.window, '<path d="M-8-8H8V8H-8Z" fill="var(--rule)"/>'),
    dialReading("Age of the change", step.age),
    dialReading("Limit on ages", step.limit, '<path d="M-2-8H2V8H-2Z" fill="var(--chart-6)"/>'),
    dialReading("Bevy's answer", verdict),
  ];
}

function dialView() {
  const face = element("div");
  const readings = element("dl");
  return {
    parts: [element("div", { class: "dial" }, face, readings)],
    /** @param {DialStep} step */
    show(step) {
      face.innerHTML = dialFace(step);
      readings.replaceChildren(...dialReadings(step));
    },
  };
}

enliven("dial", "Wrap-around dial", player(dialView));
