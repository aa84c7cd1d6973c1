// The service worker. It keeps one whole copy of the site, and swaps it for the next in one step.
// Online, pages still come from the network, so nobody reads an old deploy while a new one is there.

const FILES = /* filled in by the build */ {};
const PATIENCE_MS = 4000;
const AT_ONCE = 4;

const { scope } = registration;
// All of one owner's Pages sites share an origin, so a cache's name holds the site's path.
const PREFIX = `lasttile:${new URL(scope).pathname}:`;
const COPY = PREFIX + FILES.version;

const url = (path) => new URL(path, scope).href;
// Named by its content or its version, which all in that folder are but for the notices.
const isFixed = (address) =>
  address.startsWith(url(`${FILES.fixed}/`)) && address !== url(`${FILES.fixed}/NOTICES.txt`);
const OURS = new Set([...FILES.site, ...FILES.solver].map(url));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function obtain(address) {
  for (const cacheName of isFixed(address) ? await ownCaches() : []) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(address, { cache: isFixed(address) ? "default" : "no-cache" });
  const isSignInPage = !/\.x?html?$/i.test(address) && response.headers.get("content-type")?.includes("html");
  if (!response.ok || isSignInPage) {
    // Hosts withhold some files, such as their own settings. A copy needs its scripts and styles.
    const isWithheld = response.ok || [403, 404].includes(response.status);
    if (!isWithheld || isFixed(address) || /\.(js|css)$/.test(address)) throw new Error(`${address} is missing`);
    return console.warn(`Last Tile's offline copy leaves out ${address}, which the host withholds`);
  }
  // Some hosts redirect index.html, and a browser will not show a response marked as redirected.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function keep(paths) {
  const copy = await caches.open(COPY);
  const waiting = paths.map(url);
  async function work() {
    for (let address; (address = waiting.pop()); ) {
      const response = !(await copy.match(address, { ignoreVary: true })) && (await obtain(address));
      if (response) await copy.put(address, response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function hadSolver() {
  for (const name of await ownCaches()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some((request) => request.url.endsWith("/pyodide.asm.wasm"))) return true;
  }
  return false;
}

async function fromCopy(request) {
  const address = request.url.split(/[?#]/)[0];
  const options = { cacheName: COPY, ignoreVary: true };
  const found = await caches.match(address.replace(/\/$/, "/index.html"), options);
  if (found || request.mode !== "navigate") return found;
  return (await caches.match(`${address}/index.html`, options)) && Response.redirect(`${address}/`);
}

async function answer(request) {
  const kept = await fromCopy(request);
  if (kept && isFixed(request.url)) return kept;
  // Past the browser's cache, whose page might name scripts that a deploy has since removed.
  const fresh = fetch(request, kept ? { cache: "no-cache" } : undefined);
  if (!kept) return fresh;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((got) => (got.status < 500 ? got : kept), () => kept), tooSlow]);
}

// If any file fails, the old copy stays in use, and the next visit carries on from here.
addEventListener("install", (event) => {
  const paths = hadSolver().then((had) => [...FILES.site, ...(had ? FILES.solver : [])]);
  event.waitUntil(paths.then(keep).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const others = ownCaches().then((names) => names.filter((name) => name !== COPY));
  const removed = others.then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(removed.then(() => clients.claim()));
});

addEventListener("message", (event) => {
  if (event.data === "keep the site") event.waitUntil(keep(FILES.site));
  if (event.data === "keep the solver") event.waitUntil(keep(FILES.solver));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  // Other apps may live under this scope, and their requests are left alone.
  const address = request.url.split(/[?#]/)[0];
  const isOurs = OURS.has(address) || OURS.has(address.replace(/\/?$/, "/index.html"));
  if (request.method === "GET" && isOurs) event.respondWith(answer(request));
});
