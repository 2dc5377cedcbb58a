"use strict";
const byId = (id) => document.getElementById(id);
const home = document.querySelector(".view");
let view, documents;

const spanOf = (link) => [Number(link.dataset.start), Number(link.dataset.end)];

// Draw a document with the episode's quotes marked, and scroll to the chosen span.
function show(id, chosen) {
  const source = documents.find((each) => each.id === id);
  const quotes = [...view.querySelectorAll("[data-quote]")]
    .filter((link) => link.dataset.document === id)
    .map(spanOf);
  const layers = { heading: source.headings, quote: quotes, chosen: chosen ? [chosen] : [] };
  const edges = Object.entries(layers)
    .flatMap(([name, spans]) => spans.flatMap(([start, end]) => [[start, name, 1], [end, name, -1]]))
    .sort((a, b) => a[0] - b[0]);
  const depth = { heading: 0, quote: 0, chosen: 0 };
  const pieces = document.createDocumentFragment();
  let position = 0;
  for (const [offset, name, change] of [...edges, [source.text.length, "heading", 0]]) {
    if (offset > position) {
      const piece = document.createElement(depth.quote ? "mark" : "span");
      piece.className = Object.keys(depth).filter((layer) => depth[layer]).join(" ");
      piece.textContent = source.text.slice(position, offset);
      pieces.append(piece);
      position = offset;
    }
    depth[name] += change;
  }
  byId("document").value = id;
  byId("text").replaceChildren(pieces);
  const first = byId("text").querySelector(chosen ? ".chosen" : "mark");
  byId("text").scrollTop = first ? first.offsetTop - byId("text").clientHeight / 4 : 0;
}

// A view is built when an address first leads into it, so that a large run stays light.
function find(id) {
  const stored = byId(`stored-${id.match(/^(e|m\d+-)\d+/)?.[0]}`);
  if (stored) stored.outerHTML = stored.textContent;
  return byId(id) ?? byId(id.split("-")[0]);
}

function route() {
  const target = find(location.hash.slice(1));
  const next = target?.closest(".view") ?? home;
  if (next !== view) {
    view = next;
    for (const each of document.querySelectorAll(".view")) each.hidden = each !== view;
    const sources = view.dataset.sources && JSON.parse(byId(view.dataset.sources).textContent);
    documents = sources?.documents ?? [];
    byId("source").hidden = !documents.length;
    byId("source").classList.remove("raised");
    if (documents.length) {
      byId("partial").hidden = sources.whole;
      const titlesRepeat = new Set(documents.map((each) => each.title)).size < documents.length;
      const label = (each) => (titlesRepeat ? `${each.id}: ${each.title}` : each.title);
      byId("document").replaceChildren(...documents.map((each) => new Option(label(each), each.id)));
      const first = view.querySelector("[data-quote]") ?? view.querySelector(".place");
      show(first?.dataset.document ?? documents[0].id, first && spanOf(first));
    }
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
  if (target && target !== view) target.scrollIntoView();
  else scrollTo(0, 0);
}

addEventListener("click", ({ target }) => {
  if (target.matches(".place, .open")) byId("source").classList.add("raised");
  if (target.matches(".place")) show(target.dataset.document, spanOf(target));
  if (target.id === "close") byId("source").classList.remove("raised");
});
byId("document").addEventListener("change", ({ target }) => show(target.value));
addEventListener("hashchange", route);
route();
