// The solver's worker. It starts Pyodide as soon as it is made, and posts {percent} as the files
// arrive, then {ready}. Given {number, text} it posts {number, answer}. Any fault is {error}.

const FILES = /* filled in by the build */ {};
const REPORT_MS = 200;

const url = (path) => new URL(path, location.href).href;
let latest = { percent: 0 };
let ask = null;

function report(news) {
  latest = news;
  postMessage(news);
}

// Into the browser's cache, because Pyodide's own loader reports neither progress nor failure.
async function download() {
  const total = Object.values(FILES.sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let reportedAt = Date.now();

  async function read(path) {
    const response = await fetch(url(path));
    const isPage = response.headers.get("content-type")?.includes("html");
    if (!response.ok || isPage) throw new Error(`${url(path)} is missing`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      if (latest.error || Date.now() - reportedAt < REPORT_MS) continue;
      reportedAt = Date.now();
      report({ percent: Math.min(99, Math.floor((100 * received) / total)) });
    }
  }

  await Promise.all(Object.keys(FILES.sizes).map(read));
  report({ percent: 100 });
}

async function start() {
  await download();
  const solver = fetch(url(FILES.solver)).then((file) => file.arrayBuffer());
  const { loadPyodide } = await import(url(FILES.pyodide));
  const python = await loadPyodide({
    indexURL: new URL(".", url(FILES.pyodide)).href,
    stdLibURL: url(FILES.library),
    lockFileContents: FILES.lock,
  });
  python.FS.writeFile("/solver.zip", new Uint8Array(await solver));
  ask = python.runPython(FILES.main);
  report({ ready: true });
}

const fail = (cause) => report({ error: String(cause) });

// A page that made the worker ahead of need sends an empty message, to hear how it stands.
addEventListener("message", ({ data }) => {
  if (!data) postMessage(latest);
  else ask(data.text).then((answer) => postMessage({ number: data.number, answer }), fail);
});

start().catch(fail);
