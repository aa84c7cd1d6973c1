// The part of the boot loader that does what Material's instant navigation leaves undone.

let returningTo; // the scroll that the history holds for the page that is on its way

// Material never removes its media listeners. They hold the sidebars of each page that is left,
// and through them the whole page, unless its parts are separated.
function takeApart(page) {
  const held = page.querySelectorAll(".md-sidebar, .md-sidebar__scrollwrap");
  const parts = "[data-lt], [data-lt-engine], .md-sidebar, .md-sidebar__inner";
  for (const part of page.querySelectorAll(parts)) part.remove();
  // PyScript's XPath search for its own attributes has made a node of every attribute.
  for (const part of held) for (const name of part.getAttributeNames()) part.removeAttribute(name);
}

// Material keeps the last page's language.
function setLanguage() {
  const root = document.documentElement;
  document.body.lang ||= root.lang;
  root.lang = (document.querySelector("article[lang]") ?? document.body).lang;
}

// While Back waits for a page, Material notes the scroll of the one being left in its place. It
// also keeps that scroll if the address has a fragment that is no heading's, such as a game's.
function setScroll() {
  if (returningTo !== undefined) scrollTo(0, returningTo);
  else if (location.hash.includes("=") && !history.state) scrollTo(0, 0);
}

parsed.then(() => {
  window.location$?.subscribe(() => { returningTo = history.state?.y; });
  window.document$?.subscribe(setLanguage);
  window.document$?.subscribe(setScroll);
});
