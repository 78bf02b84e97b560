// What a teacher and a programmer do in the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLASSIC, SIZES, atBothSizes, make, run, visit } from "./harness.mjs";

const page = make("notebook");
const LESSON = "title: Week 3\npuzzle: 1... ..2. .3.. ...4\nsteps:\n  - {ask: Which cell is first?, apply: }\n";
const onADesktop = (name, url, act) => test(name, () => visit(url, SIZES.desktop, act));

atBothSizes("a class set is made by name, and its key fits it after a reload", page, async (person) => {
  await person.press("Sheets for my class");
  await person.page.getByLabel("Title").fill("Class 4b");
  await person.page.getByLabel("On each sheet").selectOption("questions");
  await person.page.getByLabel("names").fill("Ada\r\n\r\n  <b>Zoë</b> \r\n");
  await person.press("Make the class set", "Print the sheets");
  const sheets = await person.printed();
  assert.match(sheets, /^Ada +<b>Zoë<\/b> [^]*Class 4b · Puzzle 1[^]*Class 4b · Puzzle 2/);
  assert.doesNotMatch(sheets, /Answers/);
  const pictures = () => person.page.locator(".previews").innerHTML();
  const before = await pictures();
  await person.reload();
  assert.equal(await pictures(), before);
  await person.press("Print the key");
  assert.match(await person.printed(), /Puzzle 1 · Ada[^]*Puzzle 2 · <b>Zoë/);
});

onADesktop("a class set of too many is refused, and the form keeps what was typed", `${page}#v1/class`, async (person) => {
  await person.page.getByLabel("Title").fill("Mine");
  await person.page.getByLabel("How many").fill("5000");
  await person.press("Make the class set");
  await person.sees("from 1 to 120 sheets");
  assert.equal(await person.page.getByLabel("Title").inputValue(), "Mine");
});

atBothSizes("a program's log is pasted and stepped through", page, async (person) => {
  await person.press("Check my program");
  await person.page.getByLabel("The puzzle").fill(CLASSIC);
  await person.page.getByLabel("What it printed").fill("starting\nr1c3=4\nr1c4<>6\n");
  await person.press("Check it");
  await person.sees("line 3");
  await person.type("End");
  await person.reload();
  await person.sees("removes 6 from r1c4");
  await person.press("Check another run");
  assert.match(await person.page.getByLabel("What it printed").inputValue(), /^starting/);
});

onADesktop("a jigsaw is picked from the gallery and copied as fast as it is typed", `${page}#v1/games`, async (person) => {
  const form = person.page.locator("form").last();
  await person.touch(form.getByText("Jigsaw, tall boxes or diagonals"));
  await person.touch(form.getByLabel("4×4 jigsaw"));
  await person.press("4×4");
  await person.type("1", "Space", "0", "3", "Backspace", "2", ".", "4");
  await person.press("Start with these digits");
  await person.holds("r1c4", "given 2");
  await person.holds("r2c2", "given 4");
  assert.match(person.page.url(), /AAABCABBCCDBCDDD~1002040000000000$/);
});

onADesktop("a failed expectation has its line, and the lesson is not handed out", `${page}#v1/write`, async (person) => {
  await person.paste(`${LESSON}  - expect: {status: solved}\n`);
  await person.sees("Line 5: this step expects");
  await person.choose("Print a worksheet");
  await person.sees("Mend the lesson's mistake first.");
});

onADesktop("Download works during a slow run", `${page}#v1/write`, async (person) => {
  const search = "  - search: {pick: first, digits: all, propagation: none, trace: 0}\n";
  const slow = `puzzle: ${run("generate", "--size", "16", "--seed", "1").trim()}\nsteps:\n${search.repeat(400)}`;
  await person.paste(slow);
  await person.sees("Working…");
  assert.equal((await person.download(() => person.press("Download"))).text, slow);
});

onADesktop("the page opens the page that it downloaded", `${page}#v1/write`, async (person) => {
  await person.paste(LESSON);
  await person.sees("Which cell is first?", ".source");
  const { name, text } = await person.download(() => person.choose("Download as a web page"));
  await person.press("New");
  await person.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/html", buffer: Buffer.from(text) });
  await person.page.waitForFunction((lesson) => document.querySelector("textarea").value === lesson, LESSON);
});
