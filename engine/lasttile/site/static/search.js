// The part of the boot loader that keeps Material's search from loading until it is opened.
// Material has no setting for this, so its two requests are caught as it starts.

function holdSearch() {
  const { Worker } = window;
  const { prototype } = XMLHttpRequest;
  const { open, send } = prototype;
  const addresses = new WeakMap();
  const findBox = () => document.querySelector('[data-md-component="search"]');
  let startWorker = null;
  let isHeld = false;

  // A port stands in for the worker, and keeps its messages.
  function standIn(address) {
    const { port1, port2 } = new MessageChannel();
    startWorker = () => {
      const worker = new Worker(address);
      worker.onmessage = ({ data }) => port2.postMessage(data);
      port2.onmessage = ({ data }) => worker.postMessage(data);
    };
    port1.start();
    return port1;
  }

  // Material asks only once, so it is given the index only when that has arrived whole.
  function sendWhenOpened(request, address) {
    let isAsked = false;
    async function load() {
      if (isAsked) return;
      isAsked = true;
      const index = await fetch(address).then((file) => file.ok && file.blob()).catch(console.warn);
      isAsked = Boolean(index);
      if (!index) return;
      startWorker();
      open.call(request, "GET", URL.createObjectURL(index));
      send.call(request);
    }
    for (const type of ["focusin", "input"]) findBox().addEventListener(type, load);
    document.querySelector('[data-md-toggle="search"]')?.addEventListener("change", load);
    // Material also needs it to highlight the words that a link names.
    const loadForWords = () => /[?&][hq]=/.test(location.search) && load();
    loadForWords();
    parsed.then(() => window.document$?.subscribe(loadForWords));
  }

  const ours = {
    Worker: new Proxy(Worker, {
      construct: (_, [address, options], kind) => (
        /workers\/search\.[^/]*js$/.test(address) && findBox() && !ON_DISK
          ? standIn(address)
          : Reflect.construct(Worker, [address, options], kind)
      ),
    }),
    open(method, address, ...rest) {
      addresses.set(this, String(address));
      return open.call(this, method, address, ...rest);
    },
    send(body) {
      const address = addresses.get(this);
      if (startWorker && !isHeld && address?.endsWith("/search/search_index.json")) {
        isHeld = true;
        return sendWhenOpened(this, address);
      }
      return send.call(this, body);
    },
  };
  window.Worker = ours.Worker;
  Object.assign(prototype, { open: ours.open, send: ours.send });

  parsed.then(() => {
    // Unless another script has wrapped them in turn.
    if (window.Worker === ours.Worker) window.Worker = Worker;
    if (prototype.open === ours.open && prototype.send === ours.send) Object.assign(prototype, { open, send });
    if (!isHeld) startWorker?.(); // a theme that gets its index some other way
  });
}

if (document.readyState === "loading") holdSearch();
