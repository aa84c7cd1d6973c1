// The part of the boot loader that runs the solver's workers: fetched only when a board needs it.

const STALL_MS = 30_000;
const START_MS = 90_000;
const GRACE_MS = 15_000;
// For a second worker. A browser that does not tell its memory gets none.
const LEAST_CORES = 4;
const LEAST_GIGABYTES = 8;

// One worker, and the watchdog that stops it if it breaks or falls silent.
class Runner {
  watchdog = null;
  downloaded = false;
  ready = false;
  latest = 0;

  constructor(worker, changed, answered) {
    Object.assign(this, { worker, changed, answered });
    worker.onerror = (event) => this.fail(event.message ?? "its script did not load");
    worker.onmessage = ({ data }) => this.hear(data);
    worker.postMessage(null);
    this.expectWithin(STALL_MS);
  }

  hear({ error, percent, ready, number, answer }) {
    if (error) {
      this.fail(error);
    } else if (percent !== undefined) {
      this.downloaded = percent === 100;
      this.expectWithin(this.downloaded ? START_MS : STALL_MS);
      this.changed("loading", percent);
    } else if (ready && !this.ready) {
      this.downloaded = this.ready = true;
      clearTimeout(this.watchdog);
      this.changed("ready", 100);
    } else if (number === this.latest) {
      clearTimeout(this.watchdog);
      this.answered(number, answer);
    }
  }

  stop() {
    clearTimeout(this.watchdog);
    this.worker.onerror = this.worker.onmessage = null;
    this.worker.terminate();
  }

  fail(cause) {
    console.warn("Last Tile's solver stopped:", cause);
    this.stop();
    this.changed(this.downloaded ? "failed" : "not downloaded", 0);
  }

  expectWithin(milliseconds) {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.fail("no answer in time"), milliseconds);
  }

  ask(number, text, seconds) {
    if (!this.worker.onmessage) return; // it has stopped
    this.latest = number;
    this.expectWithin(1000 * seconds + GRACE_MS);
    this.worker.postMessage({ number, text });
  }
}

const hasFailed = (state) => state === "failed" || state === "not downloaded";

// Calls changed(state, percent) and answered(number, text).
export function startSolver(worker, newWorker, changed, answered) {
  let second = null;
  const first = new Runner(worker, (state, percent) => {
    if (hasFailed(state)) second?.stop();
    changed(state, percent);
  }, answered);

  return {
    ask(number, text, seconds, index = 0) {
      (index ? second : first).ask(number, text, seconds);
    },

    // Once, and only on a device with room. Calls counted(2) when it is ready, and counted(1) if
    // it fails, which leaves the first at work.
    addWorker(counted) {
      const hasRoom =
        navigator.hardwareConcurrency >= LEAST_CORES && navigator.deviceMemory >= LEAST_GIGABYTES;
      if (second || !hasRoom) return;
      second = new Runner(newWorker(), (state) => {
        if (state !== "loading") counted(state === "ready" ? 2 : 1);
      }, answered);
    },
  };
}
