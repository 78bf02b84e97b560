// Makes pages with the program, and opens them in Chromium, or in Firefox if BROWSER says so. `.ci/run` installs what this needs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const { chromium, firefox } = createRequire(new URL("../../.ci/", import.meta.url))("playwright-core");

export const CLASSIC = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/** A school's projector. */
export const PROJECTOR = { viewport: { width: 960, height: 540 } };
export const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true },
};
/** A desktop at 200%. */
export const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

const program = process.env.PENCILMARK ?? fileURLToPath(new URL("../../target/debug/pencilmark", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
const onPath = (...names) => process.env.PATH.split(delimiter).flatMap((at) => names.map((name) => join(at, name))).find(existsSync);
export const isFirefox = process.env.BROWSER === "firefox";
// This is the system's own Firefox. Later versions of Playwright send it a command that its long-term release lacks.
const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") })
  : chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser") }));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const run = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
export const records = (...words) => run(...words, "--format", "json").trim().split("\n").map((line) => JSON.parse(line));
export const urlOf = (name) => pathToFileURL(join(folder, name)).href;

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

let made = 0;
/** The address of a new page, from the words of a command that takes `-o`. */
export function make(...words) {
  made += 1;
  run(...words, "-o", `${made}.html`);
  return urlOf(`${made}.html`);
}

/** A person at a page. Each thing that they do waits for the page's answer. */
class Person {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async settle() {
    // A click on a link reaches the page's script only with the next task.
    await this.page.bringToFront();
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await this.page.locator("#app[aria-busy=false] header, body > header, .sheet > header").first().waitFor();
  }

  async visit(url) {
    // In Firefox, Playwright would wait for a load although only the part after the # changes.
    const isSamePage = isFirefox && this.page.url().split("#")[0] === url.split("#")[0];
    await (isSamePage ? this.page.evaluate((address) => void (location.href = address), url) : this.page.goto(url));
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async touch(locator, options) {
    if (this.hasTouch) await this.avoidDoubleTap(locator);
    await (this.hasTouch ? locator.tap(options) : locator.click(options));
    this.lastTap = { ...this.lastTap, time: Date.now() };
    await this.settle();
  }

  /** A test is quicker than any finger, and two of its taps in one place would count as a double tap. */
  async avoidDoubleTap(locator) {
    const doubleTapMs = 450;
    await locator.scrollIntoViewIfNeeded();
    const [box, { box: last, time }] = [await locator.boundingBox(), this.lastTap ?? {}];
    const overlaps = last && box.x < last.x + last.width && last.x < box.x + box.width && box.y < last.y + last.height && last.y < box.y + box.height;
    if (overlaps) await this.page.waitForTimeout(Math.max(0, time + doubleTapMs - Date.now()));
    this.lastTap = { box };
  }

  control(name) {
    const named = (role) => this.page.getByRole(role, { name, exact: typeof name === "string" });
    return named("button").or(named("link")).first();
  }

  async press(...names) {
    for (const name of names) await this.touch(this.control(name));
  }

  async choose(name) {
    const menu = this.page.locator(".menu", { hasText: name });
    await this.touch(menu.locator("summary"));
    await this.touch(menu.getByText(name, { exact: true }));
  }

  cell(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** By its corner, where no mark is. */
  async pick(name, ...controls) {
    await this.touch(this.cell(name), { position: { x: 1.5, y: 1.5 } });
    await this.press(...controls);
  }

  /** Replaces the editor's text at one stroke. */
  async paste(text) {
    await this.page.locator("textarea[data-text]").evaluate((area, pasted) => {
      area.value = pasted;
      area.dispatchEvent(new Event("input", { bubbles: true }));
    }, text);
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async sees(text, within = "body") {
    await this.page.locator(within).getByText(text).locator("visible=true").first().waitFor();
  }

  async holds(cell, content) {
    assert.equal(await this.cell(cell).getAttribute("aria-label"), `${cell}, ${content}`);
  }

  /** Returns the file that an action downloads. Playwright is told of no download in Firefox, so the page's link is read. */
  async download(action) {
    if (!isFirefox) {
      const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
      return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
    }
    await this.page.evaluate(() => {
      const address = (window.address ??= URL.createObjectURL);
      URL.createObjectURL = (blob) => address((window.lastBlob = blob));
      window.downloaded = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = async function () {
          resolve({ name: this.download, text: await window.lastBlob.text() });
        };
      });
    });
    await action();
    return this.page.evaluate(() => window.downloaded);
  }

  /** Clicks twice in one place, with time between for the page to answer the first. */
  async doubleClick(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const point = { clientX: Math.round(x + width / 2), clientY: Math.round(y + height / 2) };
    await this.touch(locator);
    await this.page.evaluate((at) => {
      const second = new MouseEvent("click", { ...at, detail: 2, bubbles: true, cancelable: true });
      document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(second);
    }, point);
    await this.settle();
  }

  /** Presses a key as some keyboard reports it. */
  async strike(key, code, more = {}) {
    await this.page.evaluate((event) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", event)), { key, code, bubbles: true, ...more });
    await this.settle();
  }

  /** Opens a second tab of the same browser. */
  async inAnotherTab(url) {
    const other = new Person(await this.page.context().newPage(), this.hasTouch);
    await other.visit(url);
    return other;
  }

  async back() {
    await this.page.evaluate(() => new Promise((done) => (addEventListener("popstate", () => done(), { once: true }), history.back())));
    await this.settle();
  }

  /** Tells whether the middle of an element can be seen without scrolling. */
  isInSight(locator) {
    return locator.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    });
  }

  /** Returns the text of the document that the page last printed. */
  async printed() {
    await this.page.waitForFunction(() => document.getElementById("printed")?.contentDocument?.querySelector("main"));
    return this.page.evaluate(() => {
      const { body } = document.getElementById("printed").contentDocument;
      return [...body.querySelectorAll("input")].map((field) => field.value).join(" ") + body.querySelector("main").textContent;
    });
  }

  /** The grid and every control that steps or plays lie wholly on the screen. */
  async assertFits() {
    const cutOff = await this.page.evaluate(() => {
      const wanted = document.querySelectorAll(".room svg, .dock button, .dock a, .stage figure svg, .stage nav button, header > *");
      const isCut = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      const cut = [...wanted].filter((element) => isCut(element.getBoundingClientRect())).map((element) => element.outerHTML.slice(0, 90));
      return document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways", ...cut] : cut;
    });
    assert.deepEqual(cutOff, []);
  }
}

/** Opens a page in a new profile. It must raise no error, and ask nothing of any network. */
export async function visit(url, options, act) {
  const { prepare, ...settings } = options;
  // Playwright's taps make no clicks in Firefox, so a phone there is only a narrow window.
  const context = await browser.newContext(isFirefox ? { viewport: settings.viewport } : { offline: true, ...settings });
  // Only a hang should ever reach it, on however slow a machine.
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  // A print window would wait for a person.
  await context.addInitScript(() => document.addEventListener("load", (event) => event.target.contentWindow && (event.target.contentWindow.print = () => {}), true));
  await prepare?.(context);
  const person = new Person(await context.newPage(), options.hasTouch && !isFirefox);
  await person.visit(url);
  await act(person);
  await context.close();
  assert.deepEqual(faults, []);
}

/** A test with the mouse on a desktop, and again by touch on a phone. */
export function atBothSizes(name, url, act) {
  for (const [size, options] of Object.entries(SIZES)) test(`${name}, on a ${size}`, () => visit(url, options, act));
}
