// What counts as a tap or a key on any widget, before Python starts and after. It is built into
// one script with boot.js.

const HOLD_MS = 450;
const DRAG_PX = 16;
const GRID_KEYS = /^(Arrow\w+|Enter| )$/;

// What was under the pointer as it went down, which in an animation is not what gets the click.
// Nothing, for a hold or a drag.
function tappedElement(click) {
  if (!click.detail || !click.isTrusted || !press) return click.target;
  const held = click.timeStamp - press.timeStamp > HOLD_MS;
  const dragged = Math.hypot(click.clientX - press.clientX, click.clientY - press.clientY) > DRAG_PX;
  return held || dragged ? false : press.target;
}

function listen(type, handler, capture = false) {
  const listener = (event) => {
    const widget = event.target.closest?.("[data-lt]");
    if (widget) handler(event, widget);
  };
  document.addEventListener(type, listener, capture);
}

listen("pointerdown", (event) => { press = event; }, true);

listen("contextmenu", (event) => {
  if (event.target.closest(".lt-grid")) event.preventDefault();
});

// The browser's own translation wraps a button's words in elements, which would take its click.
listen("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button === event.target) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  button.click();
}, true);

listen("click", (event, widget) => {
  if (event.target.matches('[data-action="more"]')) return;
  if (event.target.matches("[data-retry]")) return retry(widget);
  const target = event.target.matches("[data-action]") ? event.target : tappedElement(event);
  if (target && target.matches(".lt-tile, [data-action]")) {
    keepForLater(widget, target, new MouseEvent("click", { bubbles: true }));
  }
}, true);

listen("change", (event, widget) => {
  const type = widget.dataset.lt === "slider" ? "input" : "change";
  keepForLater(widget, event.target, new Event(type, { bubbles: true }));
});

// Python hears of every way to undo as a plain U: Ctrl+Z, and that key on any keyboard.
function isUndoInDisguise({ key, code, ctrlKey, metaKey, altKey, shiftKey, target }) {
  const pressed = (letter) => (/^[ -~]$/.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`);
  if (altKey || target.matches("input:not([type=range]), textarea")) return false;
  return ctrlKey || metaKey ? pressed("Z") && !shiftKey : pressed("U") && !/^u$/i.test(key);
}

listen("keydown", (event, widget) => {
  if (widget.dataset.game && isUndoInDisguise(event)) {
    event.preventDefault();
    event.target.dispatchEvent(new KeyboardEvent("keydown", { key: "u", repeat: event.repeat, bubbles: true }));
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.stopPropagation(); // or Material takes it for a hotkey
  const forGrid = event.target.matches(".lt-grid") && GRID_KEYS.test(event.key);
  if (forGrid) event.preventDefault();
  if (forGrid || (widget.dataset.game && /^u$/i.test(event.key))) {
    const { key, repeat } = event;
    keepForLater(widget, event.target, new KeyboardEvent("keydown", { key, repeat, bubbles: true }));
  }
});
