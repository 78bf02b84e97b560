// Saves and links, and what comes from other people.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { CLASSIC, SIZES, make, urlOf, visit, write } from "./harness.mjs";

const page = make("notebook");
const game = `${page}#v1/play/-/${CLASSIC}`;
const released = JSON.parse(readFileSync(new URL("../released/page-1.json", import.meta.url), "utf8"));

/** A desktop whose storage starts with this save. */
const withSave = (text) => ({
  ...SIZES.desktop,
  // It is written from a tab that has loaded, as the page itself does.
  prepare: async (context) => {
    const tab = await context.newPage();
    await tab.goto(urlOf(write("blank.html", "")));
    await tab.evaluate((save) => localStorage.setItem("pencilmark", save), text);
  },
});

test("a save of the first version opens whole", () =>
  visit(page, withSave(JSON.stringify(released.save)), async (person) => {
    await person.sees("Go on with “Wings”");
    await person.sees("finished");
    await person.press("Play");
    await person.holds("r1c3", "4");
    await person.holds("r1c4", "marks 6");
    await person.press("Redo");
    await person.holds("r1c4", "6");
    await person.press("Practise");
    await person.sees("2 of 3 found");
    await person.press("Write");
    assert.equal(await person.page.getByRole("textbox").inputValue(), released.save.drafts.items[1]);
  }));

test("each kind of link of the first version opens", () =>
  visit(page, SIZES.desktop, async (person) => {
    for (const [address, text] of Object.entries(released.links)) {
      await person.visit(page + address);
      await person.sees(text);
      assert.equal(new URL(person.page.url()).hash, address);
    }
  }));

for (const [save, message] of [
  ['{"version":2,"games":"of a later kind"}', "by a newer pencilmark"],
  [JSON.stringify(released.save).slice(0, 90), "is damaged"],
]) {
  test(`a save that ${message.replace("by", "was made by")} is told of, offered and left as it is`, () =>
    visit(game, withSave(save), async (person) => {
      await person.sees(message);
      assert.equal((await person.download(() => person.press("Download that work"))).text, save);
      await person.pick("r1c3", "4");
      await person.press("Dismiss", "Learn");
      await person.reload();
      await person.press("Play");
      await person.holds("r1c3", "4");
      assert.equal(await person.page.evaluate(() => localStorage.getItem("pencilmark")), save);
    }));
}

for (const [address, message] of [["#v2/course", "made by a newer"], ["#v1/play/r1c3w4/5300", "damaged"], ["#v1/own/2", "does not have"]]) {
  test(`the link ${address} is refused with its reason, and costs no work`, () =>
    visit(game, SIZES.desktop, async (person) => {
      await person.pick("r1c3", "4");
      await person.visit(page + address);
      await person.sees(message);
      await person.press("Play");
      await person.holds("r1c3", "4");
    }));
}

const refusals = {
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
  blocked: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
};
for (const [state, refuse] of Object.entries(refusals)) {
  test(`with storage ${state}, it says so and the work goes on`, () =>
    visit(game, { ...SIZES.desktop, prepare: (context) => context.addInitScript(refuse) }, async (person) => {
      await person.sees("storage is full or blocked");
      await person.pick("r1c3", "4", "Learn", "Play");
      await person.reload();
      await person.holds("r1c3", "4");
    }));
}

test("a game or draft that gives way to another, or is removed, can be had back", () =>
  visit(game, SIZES.desktop, async (person) => {
    await person.pick("r1c3", "4", "New game", "Make a puzzle", "New game", "Your games", "Remove Game 1", "Put back Game 1", /^Game 1/);
    await person.holds("r1c3", "4");
    await person.press("Write");
    await person.page.getByRole("textbox").fill("title: Mine\npuzzle: {empty: 4}\nsteps: []");
    await person.press("New");
    await person.touch(person.page.getByText("Your drafts", { exact: true }));
    await person.press(/^Draft 1: Mine/);
    assert.match(await person.page.getByRole("textbox").inputValue(), /^title: Mine/);
  }));

test("a copied link opens the same game in another browser", () =>
  visit(game, { ...SIZES.desktop, permissions: ["clipboard-read", "clipboard-write"] }, async (person) => {
    await person.pick("r1c3", "4", "Fill in marks");
    await person.choose("Copy a link to this place");
    await person.sees("The link is copied.");
    await visit(await person.page.evaluate(() => navigator.clipboard.readText()), SIZES.phone, async (other) => {
      await other.holds("r1c3", "4");
      await other.holds("r1c4", "marks 2 and 6");
    });
  }));

test("an author's text stays text: in the file, in a link, in the editor and in print", async () => {
  const markup = '</script></textarea>"><img src=x onerror="document.title=1"> [go](javascript:alert(1))';
  const lesson = JSON.stringify({ title: markup, puzzle: { empty: 4 }, steps: [{ say: markup }, { ask: markup, answer: markup }] });
  const linked = `${page}#v1/text/${Buffer.from(lesson).toString("base64url")}/1`;
  for (const url of [make("notebook", write("markup.yaml", lesson)), linked]) {
    await visit(url, SIZES.desktop, async (person) => {
      const assertInert = async () => {
        await person.sees("<img src=x", ".words");
        for (const frame of person.page.frames()) assert.equal(await frame.locator("img, a[href^=javascript]").count(), 0);
      };
      await assertInert();
      await person.choose("Print a worksheet");
      await person.choose("Edit a copy of this lesson");
      await assertInert();
    });
  }
});
