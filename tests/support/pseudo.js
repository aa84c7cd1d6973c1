// The page's side of the pseudo-language test. It gathers words and overflows while it plays.

const LABELS = ["aria-label", "aria-valuetext", "title", "placeholder"];
const BOXES = "button, label, select, .lt-goal, .lt-notice, .lt-plank, .lt-dialog";
const LEADS_AWAY = /^(go|resume|next|continue|export|import|copy.*|popup)$/;
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

const said = new Set();
const overflows = new Set();
const presses = {};

function noteWords(part) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = part; node; node = walker.nextNode()) {
    if (node.data && !node.parentElement?.closest("style, textarea")) said.add(node.data);
    for (const name of LABELS) said.add(node.getAttribute?.(name) ?? "");
  }
}

// From now on, every text and label that a widget holds is noted, however briefly it holds it.
function listen() {
  document.querySelectorAll("[data-lt]").forEach(noteWords);
  new MutationObserver((changes) => {
    for (const part of new Set(changes.map((change) => change.target))) {
      if (part.closest("[data-lt]") || part.querySelector(":scope > [data-lt]")) noteWords(part);
    }
  }).observe(document.querySelector("article"), { subtree: true, childList: true, attributeFilter: LABELS });
}

function overflowsIn(root, part) {
  const box = part.getBoundingClientRect();
  if (part.matches(".lt-dialog")) return part.scrollWidth > part.clientWidth + 1;
  const frame = root.getBoundingClientRect();
  if (!part.closest("dialog") && (box.left < frame.left - 1 || box.right > frame.right + 1)) return true;
  const words = new Range();
  words.selectNodeContents(part);
  return !part.matches("select") && words.getBoundingClientRect().width > box.width + 1;
}

function noteOverflows(root) {
  if (document.documentElement.scrollWidth > innerWidth) overflows.add("the page");
  for (const part of root.querySelectorAll(BOXES)) {
    if (part.checkVisibility({ visibilityProperty: true }) && overflowsIn(root, part)) {
      overflows.add(`${part.dataset.action ?? part.className}: ${part.textContent.slice(0, 40)}`);
    }
  }
}

// Presses a button, the least pressed first, or else makes a move.
function act(root, chance, mayPress) {
  const pick = (list) => list[Math.floor(chance * list.length)];
  const within = root.querySelector("dialog:modal") ?? root;
  const buttons = [...within.querySelectorAll('button[data-action]:not([aria-disabled="true"])')]
    .filter((button) => button.checkVisibility() && !LEADS_AWAY.test(button.dataset.action));
  const count = ({ dataset: { action } }) => presses[action] ?? (action === "close" ? 0.5 : 0);
  const button = pick(buttons.filter((each) => count(each) === Math.min(...buttons.map(count))));
  const tiles = [...within.querySelectorAll("[data-col]")];
  if (button && (mayPress || !tiles.length)) {
    presses[button.dataset.action] = count(button) + 1;
    button.click();
  } else if (root.dataset.game === "swap") {
    const key = new KeyboardEvent("keydown", { key: pick(ARROWS), bubbles: true });
    within.querySelector(".lt-grid")?.dispatchEvent(key);
  } else pick(tiles)?.click();
}

async function tryOut(kind, chances) {
  for (const [turn, chance] of chances.entries()) {
    const root = [...document.querySelectorAll(`[data-lt="${kind}"]`)].pop();
    act(root, chance, turn % 3 === 2);
    await new Promise(setTimeout);
    noteOverflows(root);
  }
}

window.pseudo = { said, overflows, listen, noteOverflows, tryOut };
