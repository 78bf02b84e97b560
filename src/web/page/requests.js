// Sends the engine one request at a time, and carries out its replies.
//
// All that matters is in storage and in the address. So slow work is cancelled by ending the worker and opening a new one.

/* global byId, showNotice, changedSaves, hasOtherTabSaved, latestSaves, store, draw, runEffect, labelPage, languageWish, recallLanguage */
/* exported ask, cancel, catchUp, isSlow, isWaiting, start, startPageOf */

/**
 * @typedef {object} Job
 * @property {() => EngineRequest | undefined} request It is made when its turn comes, from the screen as it is then.
 * @property {"typing" | "leaving" | "following"} [kind] The first two end slow work. The last is work that follows by itself.
 * @property {boolean} [isForTheDraft] Whether it ends a draft's run that began by itself, as Download must not wait for that.
 * @property {boolean} [isDraftsRun]
 */

/** A wait shorter than this is not felt, and a notice of it would only flicker. */
const SLOW_MS = 250;
/** A lesson is run once its author has paused for so long. */
const PAUSE_MS = 350;

/** @type {ArrayBuffer} */
let engineBytes;
/** @type {Worker | undefined} */
let worker;
/** @type {Job[]} */
let jobs = [];
/** @type {Job | undefined} */
let running;
/** The screen that says that a place is on its way, which is drawn only if that takes long. */
let interimScreen = /** @type {string | null} */ (null);
let isOpen = false;
let slowTimer = 0;
let pauseTimer = 0;

/** @type {() => boolean} */
const isSlow = () => !byId("busy").hidden;
/** @type {() => boolean} */
const isWaiting = () => running !== undefined;
/** @type {(job: Job) => boolean} */
const endsSlowWork = (job) => job.kind === "typing" || job.kind === "leaving" || Boolean(job.isForTheDraft && running?.isDraftsRun);
/** @type {() => boolean} */
const isTyping = () => jobs.some((job) => job.kind === "typing");

/**
 * @param {Job} job
 * @returns {void}
 */
function ask(job) {
  if (job.kind === "typing" && jobs.at(-1)?.kind === "typing") jobs.pop();
  // A key that is pressed during a long wait is not meant for whatever comes of it.
  if (!isSlow() || endsSlowWork(job)) jobs.push(job);
  if (isSlow() && endsSlowWork(job)) cancel();
  sendNext();
}

/** @returns {void} */
function catchUp() {
  if (isOpen) ask({ request: () => (hasOtherTabSaved() ? { action: "CatchUp" } : undefined) });
}

/** @returns {void} */
function sendNext() {
  while (worker !== undefined && running === undefined && jobs.length > 0) {
    const job = /** @type {Job} */ (jobs.shift());
    const request = job.request();
    if (request === undefined) continue;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const today = new Date().toLocaleDateString(undefined, { dateStyle: "medium" });
    const saves = isOpen ? changedSaves() : latestSaves();
    worker.postMessage(JSON.stringify({ ...request, seed, today, language: languageWish(), saves }));
    running = job;
    if (isOpen && job.kind !== "typing") slowTimer = setTimeout(noteSlowness, SLOW_MS);
  }
  byId("app").ariaBusy = String(running !== undefined);
}

/** @returns {void} */
function noteSlowness() {
  if (jobs.some(endsSlowWork)) return cancel();
  if (interimScreen !== null) draw(interimScreen, isTyping(), false);
  showProgress("");
  byId("busy").hidden = false;
}

/**
 * @param {string} text
 * @returns {void}
 */
function showProgress(text) {
  /** @type {HTMLOutputElement} */ (byId("busy").querySelector("output")).value = text;
}

/** @returns {void} */
function finishJob() {
  clearTimeout(slowTimer);
  byId("busy").hidden = true;
  running = undefined;
  interimScreen = null;
}

/**
 * @param {Reply} reply
 * @returns {void}
 */
function keepAddress({ address, is_new_place, in_hand }) {
  const isKept = address === location.hash && JSON.stringify(history.state) === JSON.stringify(in_hand);
  // The person has gone on to another address since.
  if (address === null || isKept || jobs.some((job) => job.kind === "leaving")) return;
  try {
    history[is_new_place && address !== location.hash ? "pushState" : "replaceState"](in_hand, "", address);
  } catch {
    // Some browsers refuse a burst of changes. The next one that they take catches up.
  }
}

/**
 * @param {Reply} reply
 * @returns {void}
 */
function carryOut(reply) {
  const { screen, then } = reply;
  const wasTyping = running?.kind === "typing";
  finishJob();
  isOpen = true;
  // To write now would undo what another tab has saved meanwhile, so the engine first adds its work to that.
  const isOvertaken = reply.save !== null && hasOtherTabSaved();
  if (reply.save !== null && !isOvertaken) store(reply.save);
  keepAddress(reply);
  if (reply.theme !== null) document.documentElement.dataset.theme = reply.theme;
  if (then === "Work") {
    interimScreen = screen;
  } else if (screen !== null) {
    document.title = reply.title;
    labelPage(reply.language);
    draw(screen, isTyping(), jobs.length === 0);
  }
  runEffect(reply.effect);
  if (then !== null) {
    /** @type {Job} */
    const following = { request: () => ({ action: then }), kind: "following", isDraftsRun: then === "Run" };
    clearTimeout(pauseTimer);
    if (wasTyping) pauseTimer = setTimeout(() => ask(following), PAUSE_MS);
    else jobs.unshift(following);
  }
  if (isOvertaken) jobs.unshift({ request: () => ({ action: "CatchUp", is_overtaken: true }) });
  sendNext();
}

/**
 * Returns what a page was made to open on.
 * @param {Document} page
 * @returns {{kind: string, text?: string | null}}
 */
function startPageOf(page) {
  const opening = page.getElementById("opening");
  const kind = opening?.dataset.kind ?? "course";
  return kind === "course" ? { kind } : { kind, text: opening?.getAttribute("content") };
}

/**
 * @param {boolean} wasStopped Whether the place in the address is itself what took too long or failed.
 * @returns {void}
 */
function openEngine(wasStopped) {
  const stillWanted = jobs.filter(endsSlowWork);
  worker?.terminate();
  finishJob();
  isOpen = false;
  const source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));
  const own = new Worker(source);
  worker = own;
  own.addEventListener("message", ({ data }) => {
    if (worker !== own) return;
    if ("progress" in data) showProgress(data.progress);
    else carryOut(JSON.parse(data.reply));
  });
  own.addEventListener("error", () => {
    if (worker !== own) return;
    showNotice(isOpen ? "crashed" : "cannot-start");
    if (isOpen) cancel();
  });
  own.postMessage({ engineBytes, catalogues: byId("catalogues").textContent });

  const action = { Open: { address: location.hash, start_page: startPageOf(document), was_stopped: wasStopped } };
  jobs = [{ request: () => ({ action, revisited: history.state }) }, ...stillWanted];
  sendNext();
}

/** @returns {void} */
function cancel() {
  // The place in the address is not opened again if it is what took too long, or if the person is leaving it.
  openEngine(running?.kind === "following" || jobs.some(endsSlowWork));
}

/** @returns {Promise<void>} */
async function start() {
  recallLanguage();
  try {
    const letters = atob(byId("engine").textContent ?? "");
    const packed = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; at += 1) packed[at] = letters.charCodeAt(at);
    engineBytes = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    openEngine(false);
  } catch {
    showNotice("cannot-start");
  }
}
