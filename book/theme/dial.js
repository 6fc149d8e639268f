// The wrap-around dial: three 32-bit ticks on a circle.
/* global enliven, element, dropDown, stepper */

/**
 * @typedef {Step & { counter: number, change: number | null, lastRun: number,
 *   verdict: string }} DialStep
 */

const DIAL_SCENARIOS = { asleep: "sleeps for a whole lap", awake: "runs just before and after" };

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
    return tick === null
      ? ""
      : `<g fill="var(--chart-${series})" transform="rotate(${degrees(tick)})">
          <path d="M0 0V-${length}" stroke="var(--chart-${series})" stroke-width="2"/>
          <path d="${tip}" transform="translate(0 -${length})"/></g>`;
  });
  const swept = (degrees(step.counter) - degrees(step.lastRun) + 360) % 360;
  return `<svg viewBox="-150 -140 300 280" aria-hidden="true" fill="currentColor"
      text-anchor="middle" font-size="13">
    <circle r="110" fill="none" stroke="currentColor"/>
    <circle r="55" fill="none" stroke="var(--rule)" stroke-width="110" pathLength="360"
      stroke-dasharray="${swept} 360" transform="rotate(${degrees(step.lastRun) - 90})"/>
    <text y="-120">0 = 2³²</text><text y="130">2³¹</text>
    <text x="128" y="4">2³⁰</text><text x="-131" y="4">3·2³⁰</text>
    ${hands.join("")}</svg>`;
}

/** @param {DialStep} step */
function dialReadings(step) {
  const readings = DIAL_HANDS.flatMap(({ key, name, tip }, series) => {
    const term = element("dt");
    term.innerHTML = `<svg viewBox="-9 -9 18 18" width="16" aria-hidden="true">
      <path d="${tip}" fill="var(--chart-${series})"/></svg> `;
    term.append(name);
    return [term, element("dd", {}, step[key]?.toLocaleString("en") ?? "not made yet")];
  });
  return [...readings, element("dt", {}, "Bevy's answer"), element("dd", {}, step.verdict)];
}

enliven(
  "dial",
  "Wrap-around dial",
  /** @param {{ scenario: string, steps: DialStep[] }} data */
  (data) => {
    const { select, field } = dropDown("The system", DIAL_SCENARIOS, data.scenario);
    const face = element("div");
    const readings = element("dl");
    const { controls, story, play } = stepper(data.steps, (step) => {
      face.innerHTML = dialFace(step);
      readings.replaceChildren(...dialReadings(step));
    });
    select.addEventListener("change", () => play(select.value));
    play(select.value);
    return [
      element("div", { class: "choices" }, field),
      controls,
      story,
      element("div", { class: "dial" }, face, readings),
    ];
  },
);
