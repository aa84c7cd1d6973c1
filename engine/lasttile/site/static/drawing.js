// The part of the boot loader that draws a long page a little at a time.

// Material restyles the whole page seven times as it starts, which holds Python up. So the part
// past the first screen sits that out: until Python is ready, the reader moves, or a second passes.
function skipOffScreen() {
  const isFreshVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (!isFreshVisit || location.hash) return;
  document.documentElement.classList.add("lt-starting");
  addEventListener("scroll", drawTheRest, { once: true });
  addEventListener("keydown", drawEverything, { once: true });
  addEventListener("click", (event) => event.target.closest?.("a") && drawEverything(), true);
  parsed.then(() => setTimeout(drawTheRest, 1000));
}

function drawEverything() {
  document.documentElement.classList.remove("lt-starting");
  for (const part of document.querySelectorAll(".lt-undrawn")) part.classList.remove("lt-undrawn");
}

// Two boards a frame, since laying out all of them at once would be the page's longest task.
async function drawTheRest() {
  await parsed;
  const parts = document.querySelectorAll(".lt-starting .lt-later > *");
  for (const part of parts) part.classList.add("lt-undrawn");
  document.documentElement.classList.remove("lt-starting"); // now, while that restyles little
  let boards = 0;
  for (const part of parts) {
    part.classList.remove("lt-undrawn");
    if (part.querySelector(".lt-grid") && ++boards % 2 === 0) await new Promise(requestAnimationFrame);
  }
}

skipOffScreen();
