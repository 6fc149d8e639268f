import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { countVisible, pagesWith, read, settle, texts, withTab } from "./site.js";

function recorded(chapter, name) {
  const snapshot = read(`chapters-code/${chapter}/tests/snapshots/${name}.snap`);
  const steps = snapshot.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const scenarios = new Set(steps.map((step) => step.scenario));
  return [...scenarios].map((scenario) => [scenario, steps.filter((step) => step.scenario === scenario)]);
}

async function choose(tab, scenario) {
  const menus = await tab.$$(".live select");
  for (const [part, value] of scenario.split(".").entries()) await menus[part].select(value);
}

/** All that a figure shows, with the state of its controls and the still that would print. */
const shown = (tab) =>
  tab.$eval("[data-figure]", (figure) => ({
    controls: [...figure.querySelectorAll("select, input")].map((control) => control.value),
    live: figure.querySelector(".live").textContent,
    still: figure.querySelector(".still")?.textContent,
  }));

const stillOf = (tab) =>
  tab.$eval(".still", (still) => ({
    caption: still.querySelector(".case").textContent,
    rows: [...still.querySelector("tbody").rows].map((row) => [...row.cells].map((it) => it.textContent)),
  }));

const expectedStill = (steps) => ({
  caption: steps[0].choices.map(([question, answer]) => `${question}: ${answer}.`).join(" "),
  rows: steps.map(({ label, text, cells }) => [label, text.replaceAll("`", ""), ...cells]),
});

for (const browser of ["chromium", "firefox"]) {
  describe(browser, () => {
    test("the explorer shows the recorded ticks at every step of every scenario", () =>
      withTab({ browser }, async (tab, open) => {
        const scenarios = recorded("02-tick-mechanics", "explorer");
        assert.equal(scenarios.length, 8 * 2 * 2);
        for (const [index, [scenario, steps]] of scenarios.entries()) {
          // Browsers ignore a page that changes its address hundreds of times in a few seconds.
          if (index % 8 === 0) await open("tick-mechanics/index.html");
          await choose(tab, scenario);
          assert.deepEqual(await stillOf(tab), expectedStill(steps));
          const seen = await tab.$eval(".live", (live) =>
            Array.from({ length: live.querySelector("input").max }, () => {
              const step = {
                tick: live.querySelector(".now").textContent,
                window: [...live.querySelectorAll(".window")].map((cell) => Number(cell.textContent)),
                windowStart: live.querySelector(".clock").textContent.match(/window.*?(\d+)/)[1],
                rows: [...live.querySelector("tbody").rows].map((row) =>
                  [...row.cells].map((cell) => cell.textContent.split(":")[0]),
                ),
              };
              live.querySelector("button:last-child").click();
              return step;
            }),
          );
          const verdict = ({ matches }) => ({ true: "Yes", false: "No" })[matches] ?? "";
          const expected = steps.map((step) => ({
            tick: String(step.tick),
            window: step.window,
            windowStart: String(step.window[0]),
            rows: step.rows.map((row) => [row.name, row.health, row.added, row.changed, verdict(row)].map(String)),
          }));
          assert.deepEqual(seen, expected, scenario);
        }
      }));

    test("the explorer's buttons answer to the mouse and the keyboard", () =>
      withTab({ browser }, async (tab, open) => {
        await open("pitfalls/index.html?scenario=same-value.writer-first.every-frame");
        const story = async () => (await texts(tab, ".story"))[0];
        await tab.click(".stepper button:last-child");
        assert.match(await story(), /^Frame 1, reader/);
        await tab.keyboard.press("Enter");
        assert.match(await story(), /^Frame 2, writer.*already has 100/);
        await tab.click(".stepper button:first-child");
        assert.match(await story(), /^Frame 1, reader/);
      }));

    test("each link to a scenario opens it, and a garbled one opens the default", () =>
      withTab({ browser }, async (tab, open) => {
        await open("troubleshooting.html");
        const links = await tab.$$eval("main a[href*=scenario]", (all) => all.map((a) => a.href));
        assert.ok(links.length >= 3);
        for (const link of new Set(links)) {
          await open(link);
          const chosen = await tab.$$eval(".live select", (all) => all.map((it) => it.value));
          assert.equal(chosen.join("."), new URL(link).searchParams.get("scenario"));
          assert.equal(await tab.$eval(".live a", (a) => a.href), link);
        }
        await open("tick-mechanics/index.html");
        const fresh = await shown(tab);
        await open("tick-mechanics/index.html?scenario=no.such&step=x");
        assert.deepEqual(await shown(tab), fresh);
      }));

    for (const name of ["explorer", "dial", "chooser"]) {
      test(`Back, a reload and a copied link all show what was chosen in the ${name}`, () =>
        withTab({ browser }, async (tab, open) => {
          await open(pagesWith(`data-figure="${name}"`)[0]);
          const fresh = await shown(tab);
          for (const control of await tab.$$(".live :is(select, input)")) {
            await control.press(name === "chooser" ? "Home" : "End");
          }
          const chosen = await shown(tab);
          assert.ok(chosen.controls.every((value, index) => value !== fresh.controls[index]));
          assert.notEqual(chosen.live, fresh.live);
          const link = await tab.evaluate(() => location.href);

          await open("myths.html");
          await tab.goBack();
          await tab.waitForSelector(".live");
          await settle(tab);
          assert.deepEqual(await shown(tab), chosen, "after Back");
          await tab.reload();
          await settle(tab);
          assert.deepEqual(await shown(tab), chosen, "after a reload");
          await open("myths.html");
          await open(link);
          assert.deepEqual(await shown(tab), chosen, "from the link");
        }));
    }

    test("Back within the page brings back the step that was left there", () =>
      withTab({ browser }, async (tab, open) => {
        await open("wrap-around/index.html?step=3");
        const before = await shown(tab);
        await tab.click("main h1 a");
        await tab.click(".stepper button:last-child");
        assert.notDeepEqual(await shown(tab), before);
        await tab.evaluate(() => {
          history.back();
          return new Promise((done) => addEventListener("popstate", () => done()));
        });
        assert.deepEqual(await shown(tab), before);
      }));

    test("the dial shows the recorded ticks, and draws a lost change out of the window", () =>
      withTab({ browser }, async (tab, open) => {
        await open("wrap-around/index.html");
        for (const [scenario, steps] of recorded("04-wrap-around", "dial")) {
          await choose(tab, scenario);
          assert.deepEqual(await stillOf(tab), expectedStill(steps));
          await tab.focus(".live input");
          for (const step of steps) {
            const readings = await texts(tab, ".dial dd");
            assert.match(readings.pop(), step.isNew ? /^In the window/ : /see nothing$/);
            const numbers = [step.counter, step.change, step.lastRun, step.window, step.age, step.limit];
            assert.deepEqual(readings, numbers.map((it) => it?.toLocaleString("en") ?? "not made yet"));
            const drawn = await tab.$eval(".dial", (dial) => {
              const angle = (part) => dial.querySelector(part)?.transform.baseVal[0].angle;
              const fill = dial.querySelector(".change")?.getAttribute("fill");
              return { counter: angle(".counter"), change: angle(".change"), start: angle(".window") + 90, fill };
            });
            assert.ok(Math.abs(drawn.counter / 360 - step.counter / 2 ** 32) < 1e-4);
            if (step.change) assert.equal(drawn.fill === "var(--bg)", !step.isNew);
            if (step.label === "Lost") {
              assert.equal(step.age, step.limit);
              assert.ok(Math.abs(drawn.start - drawn.change) < 0.01, "the window starts at the change");
            }
            await tab.keyboard.press("ArrowRight");
          }
        }
      }));

    test("the chooser ranks the techniques as they were measured, in every case", () =>
      withTab({ browser }, async (tab, open) => {
        await open("choosing/index.html");
        const { benchmarks } = JSON.parse(read("benches/results/choosing.json"));
        const sliders = await tab.$$(".live input");
        const stops = await tab.$$eval(".live input", (all) => all.map((it) => Number(it.max) + 1));
        const seen = new Set();
        for (let row = 0; row < stops[0]; row++) {
          await sliders[0].press(row ? "ArrowRight" : "Home");
          for (let column = 0; column < stops[1]; column++) {
            await sliders[1].press(column ? "ArrowRight" : "Home");
            const [count, fraction] = await texts(tab, ".choices b");
            const measured = benchmarks
              .map(({ id, ns }) => [...id.split("/"), ns])
              .filter(([group, , x]) => group === count.replaceAll(",", "") && x === fraction)
              .sort((a, b) => a[3] - b[3]);
            assert.deepEqual(await texts(tab, ".ranking b"), measured.map((it) => it[1]));
            assert.equal(await countVisible(tab, ".ranking + p"), measured.length ? 0 : 1);
            if (measured.length > 1) seen.add(`${count} ${fraction}`);
          }
        }
        assert.ok(seen.size > 10);
      }));
  });
}

test("without scripts, each figure leaves a labelled table with its numbers", () =>
  withTab({}, async (tab, open) => {
    await tab.setJavaScriptEnabled(false);
    for (const [page, chapter, name] of [
      ["tick-mechanics/index.html", "02-tick-mechanics", "explorer"],
      ["wrap-around/index.html", "04-wrap-around", "dial"],
    ]) {
      await open(page);
      const { scenario } = JSON.parse((await texts(tab, "[data-figure] script"))[0]);
      const steps = new Map(recorded(chapter, name)).get(scenario);
      assert.deepEqual(await stillOf(tab), expectedStill(steps));
      assert.equal(await countVisible(tab, ".still thead th"), 2 + steps[0].cells.length);
    }
    await open("choosing/index.html");
    assert.ok((await countVisible(tab, "figure:has(~ [data-figure]) tbody tr")) >= 4);
  }));
