// Opens and closes a card's More, which needs no Python. It is built into one script with boot.js.

const REPEATED = '.lt-more :is([data-action="undo"], [data-action="redo"], [data-action^="zoom"])';

function showMore(button, isOpen) {
  button.setAttribute("aria-expanded", isOpen);
  const menu = button.closest("[data-lt]").querySelector(".lt-more");
  if (!isOpen && menu.contains(document.activeElement)) button.focus({ preventScroll: true });
  menu.hidden = !isOpen;
}

const openMore = () => document.querySelector('[data-action="more"][aria-expanded="true"]');

// Any click closes More, but for one on a button there that is pressed several times running.
document.addEventListener("click", ({ target }) => {
  const [open, pressed] = [openMore(), target.closest?.('[data-lt] [data-action="more"]')];
  if (open && !target.matches?.(REPEATED)) showMore(open, false);
  if (pressed && pressed !== open && target === pressed) showMore(pressed, true);
});

// More covers the words, so it also closes when the keyboard moves on.
document.addEventListener("focusin", ({ target }) => {
  const open = openMore();
  if (open && !target.contains(open) && !target.closest(".lt-more")) showMore(open, false);
});

listen("keydown", (event) => {
  if (event.key === "Escape" && openMore()) {
    event.preventDefault(); // or a dialog round the card would close too
    showMore(openMore(), false);
  }
});
