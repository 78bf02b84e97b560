// The page in other languages.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SIZES, make, visit, write } from "./harness.mjs";

const page = make("notebook");
const NARROW_PHONE = { ...SIZES.phone, viewport: { width: 360, height: 700 } };
const languageOf = (person) => person.page.locator("html").getAttribute("lang");
const inLocale = (locale, size = SIZES.desktop) => ({ ...size, locale });

async function switchTo(person, name) {
  await person.touch(person.page.locator("header .menu summary"));
  await person.touch(person.page.locator("header .menu").getByText(name, { exact: true }));
}

test("it starts in the browser's language, or else in English", async () => {
  for (const [locale, language] of [["de-AT", "de"], ["es-MX", "es"], ["zh-CN", "zh"], ["fr-FR", "en"]]) {
    await visit(page, inLocale(locale), async (person) => {
      assert.equal(await languageOf(person), language);
      assert.equal((await person.page.locator("#app").innerText()).includes("Learn Sudoku"), language === "en");
      assert.equal((await person.page.locator("#busy button").textContent()) === "Cancel", language === "en");
    });
  }
});

test("the switch keeps the place, and is remembered", () =>
  visit(`${page}#v1/lesson/rules`, inLocale("en-GB"), async (person) => {
    await person.press("Next", "Next");
    const place = person.page.url();
    await switchTo(person, "Deutsch");
    await person.sees("Die Regeln");
    assert.equal(person.page.url(), place);
    await person.reload();
    assert.equal(await languageOf(person), "de");
    await switchTo(person, "English");
    await person.sees("The rules");
    assert.equal(person.page.url(), place);
  }));

test("the switch keeps a game and a draft", () =>
  visit(make("notebook", "...3..1423..1..."), inLocale("en-GB"), async (person) => {
    await person.pick("r1c3", "2");
    await switchTo(person, "Español");
    await person.holds("r1c3", "2");
    await person.touch(person.page.locator("nav a").last());
    await person.paste("title: Mía\npuzzle: ...3..1423..1...\n");
    await switchTo(person, "中文");
    assert.match(await person.page.locator("textarea[data-text]").inputValue(), /title: Mía/);
  }));

test("a lesson's language and the flag overrule the browser, but not the person", async () => {
  const lesson = write("blatt.yaml", "{language: de, puzzle: ...3..1423..1..., steps: [apply]}");
  await visit(make("notebook", "--lang", "zh"), inLocale("de-DE"), async (person) => assert.equal(await languageOf(person), "zh"));
  await visit(make("notebook", lesson), inLocale("en-GB"), async (person) => {
    assert.equal(await languageOf(person), "de");
    await switchTo(person, "Español");
    await person.sees("Siguiente");
  });
});

test("a puzzle that cannot be read is refused in the page's language", () =>
  visit(`${page}#v1/games`, inLocale("de-DE"), async (person) => {
    await person.page.locator("textarea[name=puzzle]").fill("11..............");
    await person.touch(person.page.locator("form:has(textarea[name=puzzle]) button").first());
    const refusal = await person.page.locator(".refusal:not(:empty)").textContent();
    assert.match(refusal, /r1c1 und r1c2/);
    assert.doesNotMatch(refusal, /\b(the|row|and)\b/);
  }));

for (const locale of ["de-DE", "es-ES", "zh-CN"]) {
  test(`no label overflows on a phone, in ${locale}`, () =>
    visit(make("notebook", "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"), inLocale(locale, NARROW_PHONE), async (person) => {
      const own = person.page.url().split("#")[0];
      for (const place of ["play", "course", "lesson/rules/3", "games", "practise", "practise/x-wing", "class", "write", "check"]) {
        await person.visit(`${own}#v1/${place}`);
        // On a phone, the editor's result lies below the screen.
        if (place !== "write") await person.assertFits();
        const overflowing = await person.page.evaluate(() =>
          [...document.querySelectorAll("button, .button, nav, summary, .picked")]
            .filter((control) => control.checkVisibility() && control.scrollWidth > control.clientWidth + 1)
            .map((control) => control.textContent));
        assert.deepEqual(overflowing, [], place);
      }
    }));
}
