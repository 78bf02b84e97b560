// Hints that lead to a digit, the review of a game, and what to practise next.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, SIZES, atBothSizes, make, records, visit } from "./harness.mjs";

const page = make("notebook");
const EXPERT = "009807004102003000830000000000270090000904000050068000000000046000400103600701200";

atBothSizes("a wrong digit is first only announced, then pointed at, and then refuted", `${page}#v1/play/r1c3w1/${CLASSIC}`, async (person) => {
  await person.press("Hint");
  assert.match(await person.page.innerText(".aside .text"), /^One of your digits is wrong\.[^\d]*$/);
  await person.press("Tell me more");
  await person.sees("The digit in r1c3 is wrong.");
  await person.press("Show me why");
  await person.sees("It is true that r1c3 is not 1.");
});

test("hints finish a hard puzzle, and the game opens again from its link", () =>
  visit(`${page}#v1/play/-/${EXPERT}`, SIZES.desktop, async (person) => {
    await person.sees(/A practised player takes about \d+ minutes/);
    let goals = 0;
    while ((await person.page.locator(".solved").count()) === 0) {
      await person.type("?");
      goals += await person.page.getByText("Next goal: a digit for").count();
      for (const key of "???") await person.type(key);
    }
    assert.ok(goals > 0 && goals < 6, `${goals} key steps`);
    await person.reload();
    await person.sees("Hidden single: you needed it where you asked for help.");
  }));

atBothSizes("a finished game is reviewed, and leads to a drill and a lesson", `${page}#v1/play/-/0034341221434321`, async (person) => {
  await person.pick("r1c1", "2", "1", "Hint");
  await person.pick("r1c2", "2");
  await person.sees("You wrote 3 digits, and one was wrong.");
  await person.sees("You asked for help after 2 digits.");
  await person.assertFits();
  await person.press("Read its lesson");
  await person.sees(/full house|hidden single/, ".words");
  assert.match(person.page.url(), /lesson\/singles\/\d/);
  await person.back();
  await person.press("Drill it");
  await person.sees("Position 1.");
});

atBothSizes("a mixed drill names no technique, and adds to the record of each", `${page}#v1/practise/pointing+x-wing/9/1/1`, async (person) => {
  for (const { hints } of records("practise", "pointing,x-wing", "--seed", "1", "--count", "8")) {
    await person.sees("One of the techniques works here.");
    const [{ cell, digit }] = hints[0].removed;
    await person.pick(cell, String(digit), "Next position");
  }
  await person.press("Practise");
  assert.equal(await person.page.locator("#each").getByText("✓ learnt: 4 of 4 found").count(), 2);
  await person.sees("Hidden pair", "#suggested");
});

test("the picture on the screen is saved as a file", () =>
  visit(`${page}#v1/lesson/fish/4`, SIZES.desktop, async (person) => {
    const { name, text } = await person.download(() => person.press("Save this picture"));
    assert.match(name, /\.svg$/);
    assert.match(text, /<svg[^>]*xmlns/);
  }));
