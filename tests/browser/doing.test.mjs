// Each thing that a person does in the notebook page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, SIZES, ZOOMED, atBothSizes, make, records, run, urlOf, visit, write } from "./harness.mjs";

const page = make("notebook");
const game = `${page}#v1/play/-/${CLASSIC}`;
const LESSON = "title: Week 3\npuzzle: 1... ..2. .3.. ...4\nsteps:\n  - say: Look closely.\n  - apply:\n    ask: Which cell is first?\n";

const picture = (person) => person.page.locator(".room svg").getAttribute("aria-label");

atBothSizes("a lesson is picked from a track and stepped by frame and by beat", page, async (person) => {
  await person.press("Locked candidates", "Next", "Next", "Next");
  await person.sees("Pointing:");
  const whole = await picture(person);
  await person.press("Line by line");
  const first = await picture(person);
  await person.press("Next", "Next");
  await person.sees("line 3 of 3");
  assert.notEqual(await picture(person), first);
  await person.press("Next");
  assert.equal(await picture(person), whole);
  await person.press("Back", "Back", "Back");
  assert.equal(await picture(person), first);
  await person.reload();
  assert.equal(await picture(person), first);
  await person.assertFits();
});

atBothSizes("an exercise is answered on the grid and judged", `${page}#v1/lesson/locked/6`, async (person) => {
  assert.doesNotMatch(await person.page.innerText("main"), /r8c4 cannot/);
  await person.pick("r8c4", "is not", "6");
  await person.sees(/Wrong: in fact|not what pointing gives/);
  await person.press("Close");
  await person.pick("r8c4", "9");
  await person.sees("Right.");
  await person.press("Next", "Practise pointing");
  await person.sees("Practice: Pointing");
});

atBothSizes("any candidate, present or gone, is asked about", `${page}#v1/lesson/locked/4`, async (person) => {
  const { removed } = records("run", "locked")[0].steps.find((step) => step.command === "apply").frames.at(-1);
  const [{ cell, digit }] = removed;
  // The struck mark is the only one that this picture has in its cell.
  await person.touch(person.cell(cell));
  await person.sees(`${cell} lost ${digit} in step 1, because it was deduced by pointing.`);
  await person.press("Close");
  await person.pick("r1c6", "5");
  await person.sees("The 5 in r1c6 still stands.");
});

atBothSizes("the page lands on its author's lesson", make("notebook", write("week.yaml", LESSON)), async (person) => {
  await person.sees("Look closely.");
  await person.press("Learn", "Week 3");
  await person.sees("Look closely.");
});

atBothSizes("a puzzle is pasted, marked, played, undone and judged", page, async (person) => {
  await person.press("Play");
  await person.page.getByRole("textbox").fill(CLASSIC.replace("530", "535"));
  await person.press("Play it");
  await person.sees(/r1c1.*r1c3/);
  await person.page.getByRole("textbox").fill(CLASSIC.match(/.{9}/g).map((row) => `[${[...row].join(", ")}],`).join("\n"));
  await person.press("Play it");
  await person.pick("r1c3", "Mark", "1, not marked", "4, not marked");
  await person.holds("r1c3", "marks 1 and 4");
  await person.press("Digit", "1", "Check my move");
  await person.sees("Wrong: in fact r1c3 is not 1.");
  await person.press("See the reason");
  await person.sees("It is false that r1c3 is 1");
  await person.press("Close", "Undo");
  await person.reload();
  await person.holds("r1c3", "marks 1 and 4");
  await person.press("Redo");
  await person.holds("r1c3", "1");
  await person.pick("r1c3", "4", "Check my move");
  await person.sees("Right: r1c3 is 4.");
  await person.press("Erase", "Fill in marks", "Replace mine");
  await person.holds("r1c3", "marks 1, 2 and 4");
  await person.assertFits();
});

atBothSizes("a generated puzzle is finished by hints, level by level", `${page}#v1/games`, async (person) => {
  await person.page.getByLabel("Size").selectOption("4");
  await person.press("Make a puzzle");
  while ((await person.page.locator(".solved").count()) === 0) {
    await person.press("Hint");
    assert.match(await person.page.innerText(".aside .text"), /^Look at \w+ \d\.\s*$/);
    await person.press("Tell me more");
    await person.sees("The technique is");
    await person.press("Show me why", "Make this move");
  }
  await person.sees("Solved.");
});

atBothSizes("a puzzle is copied from paper, and one with several solutions is called that", `${page}#v1/games`, async (person) => {
  await person.press("4×4");
  await person.pick("r1c1", "3", "Start with these digits");
  await person.holds("r1c1", "given 3");
  await person.sees("more than one solution");
});

atBothSizes("the rest of a game is explained, and the game is kept as a lesson", game, async (person) => {
  await person.pick("r1c3", "4", "Explain the rest");
  await person.sees("It takes 50 singles");
  await person.press("Back to my game");
  await person.choose("Keep this game as a lesson");
  const { name, text } = await person.download(() => person.press("Download"));
  assert.equal(records("run", write(name, text))[0].steps.at(-1).frames[0].state.grid.slice(0, 5), "534.7");
});

atBothSizes("a technique is practised, with a score that lasts", `${page}#v1/practise/x-wing/9/1/1`, async (person) => {
  const [{ state, hints }] = records("practise", "x-wing", "--seed", "1", "--count", "1");
  const [{ cell, digit }] = hints[0].removed;
  assert.equal(await person.page.locator("[role=gridcell][aria-label*=given]").count(), state.grid.replaceAll(".", "").length);
  await person.pick(cell, "is", String(digit));
  await person.sees("Wrong: in fact");
  await person.press("Hint", "is not", String(digit));
  await person.sees("Score: 1 of 1 found, 1 with a hint; 1 wrong claim.");
  await person.press("Next position", "Show answer", "Practise");
  await person.reload();
  await person.sees("1 of 2 found");
});

atBothSizes("a lesson is written beside its result, with a mistake at its line", `${page}#v1/write`, async (person) => {
  const editor = person.page.getByRole("textbox");
  await editor.fill(LESSON.replace("apply", "aply"));
  await person.sees("Line 5: unknown");
  assert.equal(await person.page.locator(".lines .faulty").textContent(), "  - aply:");
  await person.press("Go there");
  await person.type("ArrowRight", "p");
  await person.sees("No mistakes.");
  await person.sees("Look closely.", ".result");
  await person.reload();
  assert.equal(await editor.inputValue(), LESSON);
  assert.deepEqual(await person.download(() => person.press("Download")), { name: "week-3.yaml", text: LESSON });
});

atBothSizes("a lesson is opened, printed and handed out as a page", `${page}#v1/write`, async (person) => {
  const buffer = Buffer.from(`\ufeff${LESSON.replaceAll("\n", "\r\n")}`, "utf16le");
  await person.page.getByLabel("Open a file").setInputFiles({ name: "week.yaml", mimeType: "text/plain", buffer });
  await person.sees("Look closely.", ".result");
  await person.choose("Print a walkthrough");
  assert.match(await person.printed(), /Which cell is first\?[^]*Hidden single/);
  await person.choose("Print a worksheet");
  assert.match(await person.printed(), /Which cell is first\?[^]*Answers[^]*Hidden single/);
  const { name, text } = await person.download(() => person.choose("Download as a web page"));
  await person.visit(urlOf(write(name, text)));
  await person.sees("Look closely.");
  assert.equal(await person.page.title(), "Week 3 – pencilmark");
});

test("a game is played by keyboard alone, however fast the typing", () =>
  visit(game, SIZES.desktop, async (person) => {
    while ((await person.page.locator("[role=gridcell]:focus").count()) === 0) await person.type("Tab");
    await person.type("ArrowRight", "ArrowRight", "4", "ArrowRight", "Shift+Digit2", "x", "6", "ArrowDown", "ArrowLeft", "7", "u");
    await person.holds("r1c3", "4");
    await person.holds("r1c4", "marks 2 and 6");
    await person.holds("r2c3", "empty");
    await person.type("?", "?", "?", ".");
    assert.equal(await person.page.locator(".aside [aria-current=step]").count(), 1);
  }));

test("every control has a name, and the grid and controls fit at 200%", () =>
  visit(page, ZOOMED, async (person) => {
    for (const place of ["course", "lesson/locked/6", "games", `play/-/${CLASSIC}`, "practise", "practise/x-wing"]) {
      await person.visit(`${page}#v1/${place}`);
      await person.assertFits();
      const tree = await person.page.locator("body").ariaSnapshot();
      assert.doesNotMatch(tree, /- (button|link|textbox|combobox|slider|gridcell|img)( \[|:|$)/m, place);
    }
  }));

test("the page is dark where the system is, until it is switched", () =>
  visit(page, { ...SIZES.desktop, colorScheme: "dark" }, async (person) => {
    const paper = () => person.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(20, 20, 20)");
    await person.choose("Switch light and dark");
    await person.reload();
    assert.equal(await paper(), "rgb(255, 255, 255)");
  }));

// The page draws a random seed, and a lucky one would end the work before it can be cancelled.
const fixTheSeed = (context) => context.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(1)));

test("slow work shows progress, is cancelled, and loses nothing", () =>
  visit(game, { ...SIZES.desktop, prepare: fixTheSeed }, async (person) => {
    await person.pick("r1c3", "4", "New game");
    await person.page.getByLabel("Size").selectOption("25");
    await person.page.getByLabel("Or one that needs").selectOption("bug-plus-one");
    await person.control("Make a puzzle").click();
    await person.sees("puzzles tried");
    await person.press("Cancel", "Play");
    await person.holds("r1c3", "4");
  }));

test("typing ends a slow run of the draft, and is kept", () =>
  visit(`${page}#v1/write`, SIZES.desktop, async (person) => {
    const hard = run("generate", "--size", "16", "--seed", "1").trim();
    const search = "  - search: {pick: first, digits: all, propagation: none, trace: 0}\n";
    await person.page.getByRole("textbox").fill(`puzzle: ${hard}\nsteps:\n${search.repeat(400)}`);
    await person.sees("Working…");
    await person.page.getByRole("textbox").fill(LESSON);
    await person.sees("Look closely.", ".result");
  }));
