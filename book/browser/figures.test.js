import assert from "node:assert/strict";
import { test } from "node:test";
import { read, withTab } from "./site.js";

function recorded(chapter, name) {
  const snapshot = read(`chapters-code/${chapter}/tests/snapshots/${name}.snap`);
  const steps = snapshot.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const scenarios = new Set(steps.map((step) => step.scenario));
  return [...scenarios].map((scenario) => [scenario, steps.filter((step) => step.scenario === scenario)]);
}

test("the explorer shows the recorded ticks at every step of every scenario", () =>
  withTab({}, async (tab, open) => {
    await open("tick-mechanics/index.html");
    const scenarios = recorded("02-tick-mechanics", "explorer");
    assert.equal(scenarios.length, 8 * 2 * 2);
    for (const [scenario, steps] of scenarios) {
      for (const [part, value] of scenario.split(".").entries()) {
        await tab.locator(".live select").nth(part).selectOption(value);
      }
      await tab.locator(".live input").focus();
      for (const step of steps) {
        const shown = await tab.locator(".live").evaluate((live) => ({
          tick: live.querySelector(".now").textContent,
          window: [...live.querySelectorAll(".window")].map((cell) => Number(cell.textContent)),
          rows: [...live.querySelector("tbody").rows].map((row) =>
            [...row.cells].map((cell) => cell.textContent.split(":")[0]),
          ),
        }));
        const verdict = ({ matches }) => ({ true: "Yes", false: "No" })[matches] ?? "";
        assert.deepEqual(shown, {
          tick: String(step.tick),
          window: step.window ?? [],
          rows: step.rows.map((row) => [row.name, row.health, row.added, row.changed, verdict(row)].map(String)),
        });
        await tab.keyboard.press("ArrowRight");
      }
    }
    assert.match(tab.url(), /tick-mechanics\/index/, "the arrow keys must not turn the page");
  }));

test("the explorer's buttons answer to the mouse and the keyboard", () =>
  withTab({}, async (tab, open) => {
    await open("pitfalls/index.html");
    const story = tab.locator(".story");
    await tab.locator(".live").getByRole("button", { name: "Next" }).click();
    assert.match(await story.textContent(), /^Frame 1, reader/);
    await tab.keyboard.press("Enter");
    assert.match(await story.textContent(), /^Frame 2, writer.*already has 100/);
    await tab.locator(".live").getByRole("button", { name: "Back" }).click();
    assert.match(await story.textContent(), /^Frame 1, reader/);
  }));

test("each scenario link of the troubleshooting page opens its scenario", () =>
  withTab({}, async (tab, open) => {
    await open("troubleshooting.html");
    const links = await tab.locator("main a[href*=scenario]").evaluateAll((all) => all.map((a) => a.href));
    assert.ok(links.length >= 3);
    for (const link of links) {
      await open(link);
      const chosen = await tab.locator(".live select").evaluateAll((all) => all.map((it) => it.value));
      assert.equal(chosen.join("."), new URL(link).searchParams.get("scenario"));
      assert.equal(await tab.locator(".live a").evaluate((a) => a.href), link);
    }
  }));

test("the dial shows the recorded ticks and turns its hands", () =>
  withTab({}, async (tab, open) => {
    await open("wrap-around/index.html");
    for (const [scenario, steps] of recorded("04-wrap-around", "dial")) {
      await tab.locator(".live select").selectOption(scenario);
      for (const [index, step] of steps.entries()) {
        if (index % 2) await tab.locator(".live").getByRole("button", { name: "Next" }).click();
        else if (index) await tab.locator(".live input").press("ArrowRight");
        const ticks = [step.counter, step.change, step.lastRun];
        assert.deepEqual(await tab.locator(".dial dd").allTextContents(), [
          ...ticks.map((tick) => tick?.toLocaleString("en") ?? "not made yet"),
          step.verdict,
        ]);
        const angle = await tab.locator(".dial g").first().evaluate((g) => g.transform.baseVal[0].angle);
        assert.ok(Math.abs(angle / 360 - step.counter / 2 ** 32) < 1e-4);
      }
    }
  }));

test("the chooser ranks the techniques as they were measured", () =>
  withTab({}, async (tab, open) => {
    await open("choosing/index.html");
    const { benchmarks } = JSON.parse(read("benches/results/choosing.json"));
    async function check() {
      const [count, fraction] = await tab.locator(".choices b").allTextContents();
      const measured = benchmarks
        .map(({ id, ns }) => [...id.split("/"), ns])
        .filter(([group, , x]) => group === count.replaceAll(",", "") && x === fraction)
        .sort((a, b) => a[3] - b[3]);
      assert.ok(measured.length > 1);
      assert.deepEqual(await tab.locator(".ranking b").allTextContents(), measured.map((it) => it[1]));
      return `${count} ${fraction}`;
    }
    const [count, fraction] = await tab.locator(".live input").all();
    const seen = [await check()];
    await count.press("Home");
    seen.push(await check());
    await fraction.click({ position: { x: 2, y: 5 } });
    seen.push(await check());
    assert.equal(new Set(seen).size, 3);

    await count.press("End");
    await fraction.press("End");
    assert.equal(await tab.locator(".ranking li").count(), 0);
    assert.ok(await tab.getByText("This case was not measured.").isVisible());
  }));

test("without scripts, each figure leaves a table", () =>
  withTab({ javaScriptEnabled: false }, async (tab, open) => {
    for (const [page, still] of [
      ["tick-mechanics/index.html", ".still"],
      ["wrap-around/index.html", ".still"],
      ["choosing/index.html", "figure:has(+ [data-figure])"],
    ]) {
      await open(page);
      assert.ok((await tab.locator(`${still} tbody tr:visible`).count()) >= 4, page);
    }
  }));
