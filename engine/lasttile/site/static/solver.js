// The part of the boot loader that starts the solver's worker: fetched only when a board needs it.

const STALL_MS = 30_000;
const START_MS = 90_000;
const REPORT_MS = 200;
const GRACE_MS = 15_000;

// Fetches the worker's files into the browser's cache: its own loader reports neither progress
// nor failure.
async function download(sizes, url, alive, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const reporter = setInterval(() => report(Math.floor((99 * received) / total)), REPORT_MS);
  await Promise.all(Object.keys(sizes).map(async (path) => {
    const response = await fetch(url(path));
    const isPage = response.headers.get("content-type")?.includes("html");
    if (!response.ok || isPage) throw new Error(`${path} is missing`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      alive();
    }
  })).finally(() => clearInterval(reporter));
}

// Calls changed(state, percent) and answered(number, text). Returns ask(number, text, seconds).
export function startSolver(files, url, changed, answered) {
  let worker = null;
  let watchdog = null;
  let broken = false;
  let percent = 0;
  let latest = 0;

  function fail(cause) {
    if (broken) return;
    broken = true;
    console.warn("Last Tile's solver stopped:", cause);
    clearTimeout(watchdog);
    worker?.terminate();
    changed("failed", 0);
  }

  function expectWithin(milliseconds) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail("no answer in time"), milliseconds);
  }

  function report(now) {
    if (!broken && now !== percent) changed("loading", (percent = now));
  }

  async function start() {
    expectWithin(STALL_MS);
    await download(files.workerSizes, url, () => expectWithin(STALL_MS), report);
    if (broken) return;
    report(100);
    expectWithin(START_MS);
    const { PyWorker, hooks } = await import(url(files.pyscript));
    const watch = (_, created) => {
      hooks.main.onWorker.delete(watch);
      worker = created;
      worker.onerror = (event) => fail(event.error);
      worker.addEventListener("error", (event) => fail(event.message));
    };
    hooks.main.onWorker.add(watch);
    // Pages sets no isolation headers, so the worker cannot call the page; it only answers.
    const config = { interpreter: url(files.pyodide), sync_main_only: true };
    await PyWorker(url(files.worker), { config, version: config.interpreter });
    clearTimeout(watchdog);
    if (!broken) changed("ready", 100);
  }

  start().catch(fail);

  return (number, text, seconds) => {
    latest = number;
    expectWithin(1000 * seconds + GRACE_MS);
    worker.sync.ask(text).then((answer) => {
      if (broken || number !== latest) return;
      clearTimeout(watchdog);
      if (typeof answer === "string") answered(number, answer);
      else fail(answer);
    }, fail);
  };
}
