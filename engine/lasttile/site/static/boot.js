// The boot loader. It starts Python on pages that have a widget, keeps the reader's input until
// Python is ready, and says so when it cannot start. Everything about the game is in Python.

const FILES = /* filled in by the build */ {};
const PATIENCE_MS = 20_000;
const FIRST_TAP_MS = 50; // lets an early tap be answered first
const QUIET_MS = 3000; // between the boards coming to life and the offline copy being fetched
const SLICE_MS = 20; // of importing, before the browser gets a turn
const MOST_CHARACTERS = 300_000; // a much longer string would exhaust MicroPython's memory
const ON_DISK = location.protocol === "file:";
const SANDBOXED = !ON_DISK && origin === "null"; // a frame with no origin of its own
const UNUSED_PLUGINS = [
  "codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal",
];
// In a page's content. The loader's own are children of the body.
const OTHER_PYSCRIPT = 'body > * :is(py-config, mpy-config, py-script, mpy-script, [src*="pyscript"][src$="core.js"])';
const MAIN = `
try:
    from lasttile.ui.widget.page import start
    start()
except Exception as error:
    from pyscript import window
    window.lastTile.failed(repr(error))
`;

const here = document.currentScript.src;
const firstPath = location.pathname;
const url = (path) => new URL(path, here).href;
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const askHost = () => fetch(here, { method: "HEAD", cache: "no-store" }).catch(() => null);
const sleeping = () => document.querySelectorAll('[data-lt]:not([data-state="live"])');
const asksTheSolver = (widget) => FILES.asking.includes(widget.dataset.lt) || widget.querySelector(".lt-status");
const newWorker = () => new Worker(url(FILES.worker), { type: "module" });

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

let phase = "idle"; // then "loading", and "ready" or "failed"
let python = null; // {load, mount, leave}
let disk = null; // the interpreter's file system
let shown = null; // the page's first widget, which tells one page from the next
let settled = false; // whether the page that loaded this script has been shown
let press = null;
let earlyWorker = null; // the solver's, if it was started ahead of need
let solverStarts = 0;
let hasSolver = false;
const waiting = [];
const bundles = new Map();
const unpacked = new Set();
const imported = new Set();
const awaited = new Set(); // the bundles that live boards will want later

// The message in the page's language.
function _(message) {
  const parts = [...document.querySelectorAll("[data-lt-messages]")];
  return parts.map((part) => JSON.parse(part.dataset.ltMessages)[message]).find(Boolean) ?? message;
}

function tell(widget, tone, words, ...buttons) {
  widget.dataset.tone = tone;
  widget.querySelector(".lt-notice").replaceChildren(made("p", { textContent: words }), ...buttons);
}

function showFailure(widget, words) {
  const retry = made("button", { type: "button", className: "lt-offer", textContent: _("Retry") });
  retry.dataset.retry = "";
  widget.dataset.state = "failed";
  tell(widget, "failed", words, ...(ON_DISK || SANDBOXED ? [] : [retry]));
}

function failed(cause) {
  if (phase === "ready") return;
  if (cause) console.warn("Last Tile could not start:", cause);
  phase = "failed";
  parsed.then(showNotLoaded);
}

function showNotLoaded() {
  for (const widget of sleeping()) {
    if (ON_DISK) showFailure(widget, _("To play, open this page from a web server, not from a file."));
    else if (SANDBOXED) showFailure(widget, _("This board cannot run in a sandboxed frame without “allow-same-origin”."));
    else showFailure(widget, _("This board could not load."));
  }
}

function fetchBundle(name) {
  if (!bundles.has(name)) {
    // A widget's script exports nothing, so it unpacks as no files.
    bundles.set(name, name.endsWith(".js") ? import(url(name)) : fetch(url(name)).then((file) => file.json()));
    bundles.get(name).catch(() => bundles.delete(name));
  }
  return bundles.get(name);
}

// Beyond the core, a page fetches only the Python of its own widgets.
function ownBundles() {
  const names = [...sleeping()].flatMap((widget) => {
    const { bundles: first, later } = FILES.widgets[widget.dataset.lt];
    // From the offline copy it costs no download, and fetchNow could not reach it there.
    return asksTheSolver(widget) || navigator.serviceWorker?.controller ? [...first, ...later] : first;
  });
  return [...new Set(names)];
}

const fetchOwnBundles = () => ownBundles().map(fetchBundle);

// Once only, because a later bundle replaces the stand-ins of an earlier one.
function unpack(name, { files = {} }) {
  if (unpacked.has(name)) return;
  unpacked.add(name);
  awaited.delete(name);
  for (const [path, text] of Object.entries(files)) {
    disk.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    disk.writeFile(`/${path}`, text);
  }
}

function fetchLater() {
  for (const name of awaited) fetchBundle(name).then((bundle) => unpack(name, bundle), console.warn);
}

// For a press that has outrun fetchLater. An import cannot wait, so the page does.
function fetchNow() {
  for (const name of awaited) {
    const request = new XMLHttpRequest();
    request.open("GET", url(name), false);
    request.send();
    unpack(name, JSON.parse(request.responseText));
  }
  return true;
}

// A message, because a hidden tab slows timers down.
const nextTask = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(null);
});

// Each import first tries a path that is not there, and each miss would record a stack trace.
function omitStackTraces() {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  return () => { Error.stackTraceLimit = stackTraceLimit; };
}

// Each module comes after those that it imports, so no step is long.
async function importInSlices(modules) {
  let until = 0;
  for (const module of modules) {
    if (imported.has(module)) continue;
    if (performance.now() > until) {
      await nextTask();
      until = performance.now() + SLICE_MS;
    }
    imported.add(module);
    const restore = omitStackTraces();
    python.load(module);
    restore();
  }
}

async function wake() {
  const [page, names, widgets] = [shown, ownBundles(), sleeping()];
  const stalled = setTimeout(() => page === shown && showNotLoaded(), PATIENCE_MS);
  const own = await Promise.all(names.map(fetchBundle)).catch(console.warn);
  clearTimeout(stalled);
  if (page !== shown) return;
  if (!own) return showNotLoaded();
  names.forEach((name, index) => unpack(name, own[index]));
  for (const widget of widgets) {
    for (const name of FILES.widgets[widget.dataset.lt].later) if (!unpacked.has(name)) awaited.add(name);
  }
  await importInSlices(own.flatMap(({ imports = [] }) => imports));
  if (page !== shown) return;
  for (const widget of sleeping()) {
    delete widget.dataset.tone;
    widget.querySelector(".lt-notice").replaceChildren();
  }
  python.mount();
  for (const [target, event] of waiting.splice(0)) {
    target.classList.remove("lt-waiting");
    target.dispatchEvent(event);
  }
  setTimeout(drawTheRest, FIRST_TAP_MS);
  setTimeout(fetchLater, QUIET_MS);
}

// A page never imports a module again once that has failed, so a retry is a reload. It checks
// the connection first, so as not to swap a readable page for the browser's offline one.
async function retry(widget) {
  try {
    await fetch(url(FILES.bundle), { method: "HEAD", cache: "no-store" });
    location.reload();
  } catch {
    showFailure(widget, _("It still could not load. Are you online?"));
    widget.querySelector("[data-retry]").focus({ preventScroll: true });
  }
}

// After a deploy the files that this tab knows of are gone, and no retry would find them.
function reloadIfReplaced() {
  askHost().then((response) => response?.status === 404 && location.reload());
}

function add(tag, properties) {
  // In the body, because instant navigation strips what it does not know from the head.
  return document.body.appendChild(made(tag, properties));
}

// The path that this site's saves are kept under, then any others to take saves from. Under mike
// all versions share the folder above, but a version built with the first release keeps its own.
async function findStores() {
  const own = window.lastTile.sitePath;
  if (!FILES.versioned) return [own];
  const shared = own.replace(/[^/]+\/$/, "");
  const listed = await fetch(`${shared}versions.json`, { signal: AbortSignal.timeout(QUIET_MS) })
    .then((response) => response.json())
    .then((versions) => versions.flatMap(({ version, aliases }) => [version, ...aliases]))
    .catch(() => []);
  const keys = window.lastTile.tryCall(window.lastTile, "storedNames", `lasttile:${shared}`) || [];
  const unlisted = keys.flatMap((key) => key.match(/^v?\d+(?:\.\d+)+(?=\/:)/) ?? []);
  const others = [...listed, ...unlisted].map((name) => `${shared}${encodeURI(name)}/`);
  return [...new Set([shared, own, ...others])];
}

async function startPython() {
  if (ON_DISK || SANDBOXED) return failed();
  phase = "loading";
  const onerror = (event) => failed(event.target.href);
  // PyScript would ask for these one after another.
  for (const path of FILES.modules) add("link", { rel: "modulepreload", href: url(path), onerror });
  add("link", { rel: "preload", as: "fetch", crossOrigin: "", href: url(FILES.wasm), onerror });
  const core = fetchBundle(FILES.bundle);
  core.catch(failed);
  fetchOwnBundles();
  parsed.then(fetchOwnBundles);
  const stores = findStores();
  addEventListener("unhandledrejection", ({ reason }) => {
    if (`${reason?.message} ${reason?.stack}`.includes(url("."))) failed(reason); // else not ours
  });
  setTimeout(() => failed("no answer in time"), PATIENCE_MS);

  // PyScript reads both configs once, as it loads. Without an interpreter it would ask a CDN.
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const configure = (tag, config) =>
    add(tag, { hidden: true, textContent: JSON.stringify({ plugins, ...config }) });
  configure("py-config", { interpreter: url(FILES.pyodide) });
  configure("mpy-config", { interpreter: url(FILES.micropython) });
  add("script", { type: "mpy", textContent: MAIN });
  const { hooks } = await import(url(FILES.pyscript));
  hooks.main.onReady.add(async ({ interpreter: { FS } }) => {
    disk = FS;
    unpack(FILES.bundle, await core);
    window.lastTile.storePaths = await stores;
    await parsed;
    await nextTask();
    setTimeout(omitStackTraces());
  });
}

function pageShown() {
  const first = document.querySelector("[data-lt]");
  // A window has room for one PyScript, so instant navigation must not bring two together.
  const clashes = phase === "idle"
    ? first && Symbol.for("@pyscript/core") in window
    : settled && document.querySelector(OTHER_PYSCRIPT);
  if (clashes && settled && location.pathname !== firstPath) return location.reload();
  if (first === shown) return;
  const stamp = document.querySelector("[data-lt-engine]")?.dataset.ltEngine ?? FILES.engine;
  // Instant navigation has fetched a page of a later deploy, which this code may not fit.
  if (stamp !== FILES.engine && settled) return location.reload();
  const left = shown?.getRootNode();
  shown = first;
  press = null;
  python?.leave();
  if (left && left !== document) takeApart(left);
  if (phase === "ready") wake();
  else if (phase === "failed") failed();
  else if (phase === "idle" && first) startPython().catch(failed);
}

// One that fails is forgotten, so that the solver's real start tries afresh and tells the reader.
function startEarlyWorker() {
  const worker = newWorker();
  worker.onerror = () => {
    worker.terminate();
    earlyWorker = null;
  };
  worker.onmessage = ({ data }) => data.error && worker.onerror();
  earlyWorker = worker;
}

function keepForLater(widget, target, event) {
  if (widget.dataset.state === "failed") {
    widget.querySelector(".lt-spoken")?.replaceChildren(widget.querySelector(".lt-notice p").textContent);
  } else if (widget.dataset.state === "static") {
    waiting.push([target, event]);
    if (target.matches(".lt-tile")) target.classList.add("lt-waiting");
    tell(widget, "waiting", _("One moment: the board is waking up…"));
  }
}

window.lastTile = {
  sitePath: new URL(FILES.site, here).pathname,
  failed,
  tappedElement,
  fetchNow,
  wake, // for a widget that has been added to the page, and whose Python may not be here yet

  // As text, because a whole number reaches MicroPython cut to 32 bits.
  now: () => String(Date.now()),

  storedNames: (prefix) => Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix) && key.length < prefix.length + 250)
    .map((key) => key.slice(prefix.length)),

  // In one call, since each from Python has its price. A row is a child's index and its first few
  // values, of which an empty one removes its attribute. U+0002 parts rows, and U+0001 values.
  setOnChildren(parent, attributes, rows) {
    const names = attributes.split(" ");
    for (const row of rows.split("\x02")) {
      const [index, ...values] = row.split("\x01");
      const child = parent.children[index];
      values.forEach((value, at) => {
        if (!value) child.removeAttribute(names[at]);
        else if (child.getAttribute(names[at]) !== value) child.setAttribute(names[at], value);
      });
    }
  },

  moduleOf: (kind) => FILES.widgets[kind].module,

  ready(load, mount, leave) {
    phase = "ready";
    python = { load, mount, leave };
    wake();
  },

  solver: {
    // Only from the offline copy, which has the solver once the reader has asked for it.
    async prepare() {
      if (![...document.querySelectorAll("[data-lt]")].some(asksTheSolver)) return;
      const kept = await window.caches?.match(url(FILES.pyodide), { ignoreVary: true }).catch(console.warn);
      if (kept && navigator.serviceWorker?.controller && !solverStarts && !earlyWorker) startEarlyWorker();
    },

    start(changed, answered) {
      if (solverStarts) reloadIfReplaced();
      const report = async (state, percent) => {
        if (state === "not downloaded") state = (await askHost()) ? "failed" : "offline";
        changed(state, percent);
        hasSolver ||= state === "ready";
        if (state === "ready") keepOffline();
      };
      // A new address each time, because a page never imports a failed module again.
      import(`${url(FILES.solver)}#${solverStarts++}`).then(
        ({ startSolver }) => {
          Object.assign(this, startSolver(earlyWorker ?? newWorker(), newWorker, report, answered));
          earlyWorker = null;
        },
        () => report("not downloaded", 0),
      );
    },
  },

  crashed(widget, cause) {
    console.error("Last Tile:", cause);
    showFailure(widget, _("Something went wrong on this board."));
  },

  // MicroPython cannot catch what JavaScript throws, so calls that may throw go through here.
  tryCall(object, path, ...args) {
    try {
      const names = path.split(".");
      const method = names.pop();
      const result = names.reduce((owner, name) => owner[name], object)[method](...args) ?? false;
      return typeof result === "string" ? result.slice(0, MOST_CHARACTERS) : result;
    } catch {
      return false;
    }
  },
};

document.documentElement.classList.add("lt-has-loader");
// The first signs of a reader. Each also tries again after a failure.
for (const type of ["pointerover", "pointerdown", "focusin"]) listen(type, fetchLater, true);
addEventListener("scroll", fetchLater);
// The downloads start as soon as the parser meets a widget.
const parsing = new MutationObserver(pageShown);
parsing.observe(document, { childList: true, subtree: true });
parsed.then(() => {
  parsing.disconnect();
  pageShown();
  settled = true;
  window.document$?.subscribe(pageShown);
});
