// The page judges the question that was asked, and shows what must be seen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, PROJECTOR, SIZES, atBothSizes, make, visit } from "./harness.mjs";

const page = make("notebook");
const game = `${page}#v1/play/-/${CLASSIC}`;

atBothSizes("a true claim about another box or digit is not called right", `${page}#v1/lesson/children/6`, async (person) => {
  for (const [cell, digit] of [["r3c2", "1"], ["r4c5", "2"]]) {
    await person.pick(cell, digit);
    await person.sees(`It is true that ${cell} is ${digit}, but that is not what this question asks.`);
    assert.ok(await person.isInSight(person.page.locator(".aside .text").first()));
  }
  await person.pick("r1c5", "1");
  await person.sees("Right.");
});

test("to cross out a cell is taken as a step towards the answer", () =>
  visit(`${page}#v1/lesson/worksheet/2`, SIZES.desktop, async (person) => {
    await person.pick("r1c2", "is not", "5");
    await person.sees("r1c2 cannot be 5, because column 2 has its 5 at r4c2.");
    await person.sees("Now find the digit to write");
  }));

test("a question that wants a number or words has no pad for claims", () =>
  visit(`${page}#v1/lesson/rules/3`, SIZES.desktop, async (person) => {
    await person.sees("Think of your answer.");
    await person.pick("r1c2", "3");
    assert.doesNotMatch(await person.page.innerText(".words"), /Right|Wrong/);
  }));

atBothSizes("the puzzle of a lesson is finished on the grid, across a reload", `${page}#v1/lesson/children/9`, async (person) => {
  await person.sees("Can you finish the puzzle");
  await person.pick("r3c2", "1");
  await person.pick("r4c5", "2");
  await person.reload();
  await person.holds("r3c2", "1");
  await person.holds("r4c5", "2");
  await person.assertFits();
  while ((await person.page.locator(".solved").count()) === 0) await person.type("h", "h", "h", "h");
  await person.press("Next");
});

test("why gives no candidates on a grid without marks", () =>
  visit(`${page}#v1/lesson/children/1`, SIZES.desktop, async (person) => {
    await person.pick("r1c3", "3");
    await person.sees("No digit in its row, column or box keeps 3 out of r1c3.");
  }));

test("only the move in the picked cell is checked", () =>
  visit(game, SIZES.desktop, async (person) => {
    await person.pick("r1c3", "4");
    await person.pick("r1c4", "Check my move");
    await person.sees("r1c4 has no move of yours to check.");
  }));

test("Page Down shows the words below the fold before it goes on", () =>
  visit(`${page}#v1/lesson/arcs/7`, PROJECTOR, async (person) => {
    let wasSeen = false;
    while (person.page.url().endsWith("/7")) {
      wasSeen ||= await person.isInSight(person.page.locator(".words tr").last().locator("td").first());
      await person.type("PageDown");
    }
    assert.ok(wasSeen);
  }));

test("Page Down starts the stepping of a walkthrough", () =>
  visit(make("walkthrough", "rules"), PROJECTOR, async (person) => {
    await person.type("PageDown");
    assert.ok(await person.page.locator(".stage").isVisible());
  }));

test("on a phone, each question of the beginner's track is in sight, and so is the way on", () =>
  visit(`${page}#v1/lesson/children/1`, SIZES.phone, async (person) => {
    for (;;) {
      const way = person.page.locator(".dock .primary");
      const label = await way.innerText();
      assert.ok(await person.isInSight(way));
      if (label === "Show answer") assert.ok(await person.isInSight(person.page.locator(".words .question")), person.page.url());
      if (label === "All lessons") break;
      await person.touch(way);
    }
    assert.ok(await person.isInSight(person.page.getByText("That is the end of the beginner's track.")));
    await person.press("All lessons");
    assert.equal(await person.page.locator(".card").first().getByText("finished").count(), 5);
  }));

test("keys work on a French keyboard, a number pad and a Russian keyboard, and on the cell that has the focus", () =>
  visit(game, SIZES.desktop, async (person) => {
    await person.cell("r1c3").focus();
    await person.strike("'", "Digit4");
    await person.holds("r1c3", "4");
    await person.strike("2", "Digit2", { shiftKey: true });
    await person.holds("r1c3", "2");
    await person.strike("1", "Numpad1");
    await person.holds("r1c3", "1");
    await person.strike("г", "KeyU");
    await person.holds("r1c3", "2");
    await person.cell("r1c4").focus();
    await person.strike("ArrowRight", "Numpad6", { shiftKey: true });
    await person.holds("r1c4", "marks 6");
  }));
