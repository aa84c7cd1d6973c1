// The part of the boot loader that starts the offline copy, which offline.js then keeps.

function keepOffline() {
  if (!document.querySelector("[data-lt-offline]") || navigator.connection?.saveData) return;
  if (phase === "loading") setTimeout(keepOffline, QUIET_MS);
  else if (navigator.serviceWorker) startServiceWorker().catch(console.warn);
}

async function startServiceWorker() {
  const [scope, script] = [url(FILES.site), url(FILES.site + FILES.serviceWorker)];
  const workersOf = ({ installing, waiting, active }) => [installing, waiting, active].filter(Boolean);
  // A scope has one worker, so registering ours would replace another app's.
  const found = await navigator.serviceWorker.getRegistration(scope);
  if (found?.scope === scope && workersOf(found).some((worker) => worker.scriptURL !== script)) {
    throw new Error(`Last Tile keeps no offline copy: another service worker has ${scope}`);
  }
  const registration = await navigator.serviceWorker.register(script);
  registration.active?.postMessage("keep the site"); // any app on the origin can empty the caches
  if (hasSolver) for (const worker of workersOf(registration)) worker.postMessage("keep the solver");
}

parsed.then(() => setTimeout(keepOffline, QUIET_MS));
