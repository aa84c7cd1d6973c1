// Fetches the solver's files into the browser's cache, because Pyodide's own loader reports
// neither progress nor failure. It is a worker, so that reading 13 MB does not hold up the page.
// Given {url: size}, it posts {percent} as they arrive, up to 100, or else {error}.

const REPORT_MS = 200;

onmessage = async ({ data: sizes }) => {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let reportedAt = 0;

  async function download(url) {
    const response = await fetch(url);
    const isPage = response.headers.get("content-type")?.includes("html");
    if (!response.ok || isPage) throw new Error(`${url} is missing`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      if (Date.now() - reportedAt < REPORT_MS) continue;
      reportedAt = Date.now();
      postMessage({ percent: Math.min(99, Math.floor((100 * received) / total)) });
    }
  }

  try {
    await Promise.all(Object.keys(sizes).map(download));
    postMessage({ percent: 100 });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
