// The stored outputs of a Jupyter notebook, on one page and with no kernel, as JupyterLab shows them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLASSIC, SIZES, run, urlOf, visit, write } from "./harness.mjs";

const steps = ["round", "{propagate: , say: <img src=x onerror=alert(1)>}", "{ask: <script>alert(1)</script>, undo: }"];
write("lab.yaml", `puzzle: "${CLASSIC}"\nsteps:\n${steps.map((step) => `- ${step}\n`).join("")}`);
run("walkthrough", "lab.yaml", "--live", "-o", "lab.ipynb");
const cells = JSON.parse(readFileSync(new URL(urlOf("lab.ipynb")), "utf8")).cells;
const outputs = cells.flatMap((cell) => cell.outputs ?? []).map((output) => output.data["text/html"].join(""));

/** Opens a page with these outputs under a header, which is what the harness waits for. */
function inNotebook(html, act) {
  const name = write("notebook.html", `<!doctype html><meta charset=utf-8><body data-jp-theme-light=true><header>Lab</header>${html}`);
  return visit(urlOf(name), SIZES.desktop, ({ page }) => act(page));
}

test("each output steps by itself, and follows the notebook's theme", () => inNotebook(outputs.join(""), async (page) => {
  const [round, rounds] = [0, 1].map((at) => page.locator("iframe").nth(at).contentFrame());
  await rounds.getByRole("button", { name: "Next" }).click();
  await page.keyboard.press("ArrowRight");
  await rounds.locator("nav").getByText(/^3 of \d+$/).waitFor();
  // A round opens with the sweep of one house.
  await round.getByRole("button", { name: "Next" }).click();
  await round.getByRole("button", { name: "Line by line" }).click();
  await round.locator("nav").getByText(/^2 of 2, line 1 of \d+$/).waitFor();

  assert.equal(await round.locator("html.dark").count(), 0);
  await page.evaluate(() => (document.body.dataset.jpThemeLight = "false"));
  await round.locator("html.dark").waitFor();
  assert.equal(await page.getByText("<script>alert(1)</script>").count(), 1);
}));

const untrusted = outputs.join("").replace(/<(script|style)>(?!@media).*?<\/\1>/gs, "");

test("without scripts and styles, the pictures show and each panel unfolds", () => inNotebook(untrusted, async (page) => {
  assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
  const third = page.getByText(/^Round 3 removes/);
  assert.equal(await third.isVisible(), false);
  for (const next of await page.getByText("Next", { exact: true }).all()) await next.click();
  assert.equal(await third.isVisible(), true);
}));
