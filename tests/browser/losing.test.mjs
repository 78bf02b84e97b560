// Double clicks, second tabs, old links and corrections lose no work.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, SIZES, atBothSizes, make, visit, write } from "./harness.mjs";

const page = make("notebook");
const game = `${page}#v1/play/-/${CLASSIC}`;
const SMALL = "1000002003000004";
const drill = `${page}#v1/practise/x-wing/9/1/1`;
const onADesktop = (name, url, act) => test(name, () => visit(url, SIZES.desktop, act));
const gameCount = (person) => person.page.evaluate(() => Object.keys(JSON.parse(localStorage.pencilmark).games.items).length);

atBothSizes("a double click removes one game, which can be put back after a reload", game, async (person) => {
  await person.pick("r1c3", "4", "New game", "Make a puzzle", "Your games");
  await person.sees(/9×9 · easy · 50 cells to go · .*\d{4}/);
  await person.doubleClick(person.control("Remove Game 2"));
  assert.equal(await person.page.locator(".shelf .removed").count(), 1);
  await person.press("Remove Game 1");
  await person.reload();
  await person.touch(person.page.getByText("Removed", { exact: true }));
  await person.press("Put back Game 2", "Put back Game 1", /^Game 1/);
  await person.holds("r1c3", "4");
});

onADesktop("a double click in a drill neither counts twice nor shows an answer", drill, async (person) => {
  await person.pick("r9c5", "is");
  await person.doubleClick(person.control("6"));
  await person.sees("1 wrong claim.");
  await person.doubleClick(person.control("Show answer"));
  await person.sees("Position 1.");
  await person.doubleClick(person.control("Next position"));
  await person.sees("Score: 0 of 1 found");
  assert.equal(await person.page.locator(".aside").count(), 0);
});

onADesktop("no control moves when a label changes or a notice comes", game, async (person) => {
  const places = () => person.page.locator(".dock button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const name of ["4", "Hint", "Tell me more", "Show me why", "Make this move", "Check my move"]) {
    await person.press(name);
    assert.deepEqual(await places(), before, name);
  }
});

onADesktop("two tabs add to one score, and a position that was solved never scores again", drill, async (person) => {
  const other = await person.inAnotherTab(`${page}#v1/practise/x-wing/9/1/2`);
  await other.press("Show answer");
  await person.settle();
  await person.pick("r9c5", "6");
  await person.sees("Score: 1 of 2 found");
  await person.press("Next position");
  await person.sees("You have done this position.");
  await person.visit(drill);
  await person.press("Close");
  await person.pick("r9c5", "6");
  await person.sees("Score: 1 of 2 found");
});

onADesktop("each tab keeps its own game, and one game in two tabs stays one game", game, async (person) => {
  await person.pick("r1c3", "4", "Learn");
  const other = await person.inAnotherTab(`${page}#v1/play/-/${SMALL}`);
  await other.pick("r1c2", "2");
  await person.reload();
  await person.press("Play");
  await person.holds("r1c3", "4");
  await other.settle();
  await other.press("Your games", /^Game 1/);
  await other.pick("r1c4", "6");
  await person.settle();
  await person.pick("r1c6", "8");
  await person.holds("r1c4", "6");
  assert.equal(await gameCount(person), 2);
});

onADesktop("a link to a fresh puzzle does not open its solution", `${page}#v1/play/${"h-".repeat(11)}h/${SMALL}`, async (person) => {
  await person.sees("Solved.");
  await person.visit(`${page}#v1/play/-/${SMALL}`);
  await person.holds("r1c2", "empty");
});

onADesktop("Back does not revive a mistake that was undone", game, async (person) => {
  await person.pick("r1c3", "1", "Learn", "Play", "Undo");
  await person.pick("r1c3", "4");
  await person.back();
  await person.back();
  await person.holds("r1c3", "4");
  assert.equal(await gameCount(person), 1);
});

atBothSizes("a mistyped given is mended, and the player's digits stay", game.replace("/530", "/510"), async (person) => {
  await person.pick("r1c3", "4", "Correct the given digits");
  await person.pick("r1c2", "3", "Start with these digits");
  await person.holds("r1c2", "given 3");
  await person.holds("r1c3", "4");
  assert.equal(await person.page.locator(".warning").innerText(), "");
});

atBothSizes("marks come back with a correction, and are not replaced unasked", game, async (person) => {
  await person.pick("r1c3", "Mark", "2, not marked", "4, not marked");
  await person.pick("r1c4", "Digit", "2", "6", "Fill in marks");
  await person.holds("r1c3", "marks 2 and 4");
  await person.holds("r1c6", "empty");
  await person.press("Keep mine");
  await person.reload();
  await person.holds("r1c3", "marks 2 and 4");
  await person.holds("r1c6", "marks 2, 4 and 8");
});

onADesktop("all work goes into a file, and is added to another browser's own", game, async (person) => {
  await person.pick("r1c3", "4");
  const { name, text } = await person.download(() => person.choose("Save all my work to a file"));
  await visit(`${page}#v1/play/r1c2w2/${SMALL}`, SIZES.phone, async (other) => {
    await other.press("Your games");
    const load = (content) => other.page.locator("main input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await load(text.slice(0, 40));
    await other.sees("it is damaged");
    await load(text);
    await other.sees("has been added");
    await other.press(/^Game 2/);
    await other.holds("r1c3", "4");
    assert.equal(await gameCount(other), 2);
  });
});

test("storage is first used after the page has loaded", () => {
  const note = () => {
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      window.firstUse ??= document.readyState;
      return read.call(this, key);
    };
  };
  return visit(game, { ...SIZES.desktop, prepare: (context) => context.addInitScript(note) }, async (person) => {
    assert.equal(await person.page.evaluate(() => window.firstUse), "complete");
  });
});

const TURNING = "puzzle: 1... ..2. .3.. ...4\nsteps:\n  - {ask: First, apply: }\n  - {ask: Second, apply: }\n";
onADesktop("a worksheet keeps and prints what is typed, and hides its key until the last page", make("walkthrough", write("turning.yaml", TURNING), "--worksheet"), async (person) => {
  const answer = Array.from({ length: 12 }, (_, line) => `line ${line}`).join("\n");
  await person.page.getByLabel("Name").fill("Ada");
  await person.page.locator("textarea").first().fill(answer);
  await person.reload();
  assert.equal(await person.page.getByLabel("Name").inputValue(), "Ada");
  assert.equal(await person.page.locator("textarea").first().inputValue(), answer);
  assert.equal(await person.page.locator(".typed").first().textContent(), answer);
  assert.doesNotMatch(await person.page.innerText("main"), /Second/);
  await person.touch(person.page.getByText("Turn over", { exact: true }));
  assert.ok(await person.page.locator(".key").isVisible());
});
