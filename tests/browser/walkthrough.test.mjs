// The stepped page that `walkthrough` makes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, SIZES, ZOOMED, make, visit, write } from "./harness.mjs";

const LESSON = `
view: digits
puzzle: 1... ..2. .3.. ...4
steps:
  - set: r1c2=2
  - {undo: 1, frames: none}
  - {set: r1c2=4, frames: none}
  - judge: r1c3=3
  - {load: .... .... .... ...., frames: none}
  - search: {pick: first, digits: all, propagation: none, trace: 2, limit: 2}
  - {set: r1c1=3, frames: none}
  - say: The end.
`;

const SKIPPED = `{puzzle: "${CLASSIC}", steps: [mark, apply: xy-chain, solve]}`;

const firstRow = async (person) => /rows[^:]*: ([^;]*);/.exec(await person.page.locator(".stage figure svg").getAttribute("aria-label"))[1];

test("every slide shows the grid as it stands, though its step prints none", () =>
  visit(`${make("walkthrough", write("hidden.yaml", LESSON))}#v1/1`, SIZES.desktop, async (person) => {
    const rows = [await firstRow(person)];
    while (await person.control("Next").isEnabled()) {
      await person.type("PageDown");
      rows.push(await firstRow(person));
    }
    assert.deepEqual(rows, [
      ...["1 - - -", "1 2 - -", "1 - - -", "1 4 - -"],
      // Two tries, the backtrack of the second, and the grid as it was.
      ...["1 - - -", "1 1 - -", "1 - - -", "- - - -"],
      ...["3 - - -", "3 - - -"],
    ]);
  }));

test("Skip passes a supposition, then the lines, and then the singles", () =>
  visit(`${make("walkthrough", write("skipped.yaml", SKIPPED))}#v1/3/2`, SIZES.desktop, async (person) => {
    const current = () => person.page.locator(".stage [aria-current]").innerText();
    assert.match(await current(), /Case 1: suppose/);
    await person.press("Skip");
    assert.match(await current(), /Case 2: suppose/);
    await person.press("Skip", "Skip");
    assert.equal(await person.page.locator(".stage [aria-current]").count(), 0);
    // The first of these leads to the next step, and the second over its singles.
    await person.press("Skip", "Skip");
    assert.equal(await person.control("Next").isEnabled(), false);
  }));

const chains = make("walkthrough", "chains");

for (const [size, options] of Object.entries({ ...SIZES, "zoomed screen": ZOOMED })) {
  test(`it fits, keeps its place and starts each slide at its top, on a ${size}`, () =>
    visit(chains, options, async (person) => {
      await person.type("ArrowRight", "ArrowRight", "ArrowRight", "PageUp");
      await person.sees("2 of");
      await person.assertFits();
      await person.page.locator(".stage .words").evaluate((words) => words.scrollTo(0, 999));
      await person.press("Next");
      assert.equal(await person.page.locator(".stage .words").evaluate((words) => words.scrollTop + scrollY), 0);
      await person.press("Back", "Line by line", "Next");
      await person.reload();
      await person.sees(/^2 of \d+, line 2 of/);
      await person.assertFits();
    }));
}

test("it is dark on a dark screen, and light on paper", () =>
  visit(chains, { ...SIZES.desktop, colorScheme: "dark" }, async (person) => {
    const paper = () => person.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(20, 20, 20)");
    await person.page.emulateMedia({ media: "print" });
    assert.equal(await paper(), "rgb(255, 255, 255)");
  }));
