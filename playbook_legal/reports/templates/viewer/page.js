"use strict";
const byId = (id) => document.getElementById(id);
const routes = JSON.parse(byId("routes").textContent);
const firstAddress = document.querySelector(".view, [id^='stored:']").id.replace(/^stored:/, "");
let view, documents;

const spanOf = (link) => [Number(link.dataset.start), Number(link.dataset.end)];
// An episode is run/matter/seed, and anything after that is a part of it.
const viewOf = (address) => address.split("/").slice(0, 3).join("/");

// Draw a document with the episode's quotes marked, and scroll to the chosen span.
function show(id, chosen) {
  const source = documents.find((each) => each.id === id);
  // Text that the page leaves out is filled with NULs, so that offsets hold.
  const text = source.parts
    .reduce((before, [start, part]) => before.padEnd(start, "\0") + part, "")
    .padEnd(source.length, "\0");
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
  for (const [offset, name, change] of [...edges, [text.length, "heading", 0]]) {
    if (offset > position) {
      const piece = document.createElement(depth.quote ? "mark" : "span");
      piece.className = Object.keys(depth).filter((layer) => depth[layer]).join(" ");
      piece.textContent = text.slice(position, offset).replace(/\0+/g, "\n\n[…]\n\n");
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
  const stored = byId(`stored:${viewOf(id)}`);
  if (stored) stored.outerHTML = stored.textContent;
  return byId(id) ?? byId(viewOf(id));
}

// The front page knows where every view is, so an address outlives a move between pages.
function forward(id) {
  const [page] = Object.entries(routes.elsewhere).find(([, ids]) => ids.includes(viewOf(id))) ?? [];
  // The query stops pages of two different builds from passing an address back and forth.
  const onward = page ?? (location.search !== "?moved" && routes.front);
  const query = !page && id.includes("/") && !id.endsWith("/") ? "?moved" : page ? location.search : "";
  if (onward) location.replace(`${onward.split("/").map(encodeURIComponent).join("/")}${query}#${id}`);
  return Boolean(onward);
}

function route() {
  const id = location.hash.slice(1) || firstAddress;
  const target = find(id);
  if (!target && forward(id)) return;
  if (location.search === "?moved") history.replaceState(null, "", location.pathname + location.hash);
  byId("unknown").hidden = Boolean(target);
  const next = (target ?? find(firstAddress)).closest(".view") ?? view ?? find(firstAddress);
  if (next !== view) {
    view = next;
    for (const each of document.querySelectorAll(".view")) each.hidden = each !== view;
    const sources = view.dataset.sources && JSON.parse(byId(view.dataset.sources).textContent);
    documents = sources?.documents ?? [];
    byId("source").hidden = !documents.length;
    byId("source").classList.remove("raised");
    if (documents.length) {
      byId("partial").hidden = sources.whole;
      byId("cut").hidden = !sources.of;
      byId("cut").firstElementChild.textContent = sources.of;
      const titlesRepeat = new Set(documents.map((each) => each.title)).size < documents.length;
      const label = (each) => (titlesRepeat ? `${each.id}: ${each.title}` : each.title);
      byId("document").replaceChildren(...documents.map((each) => new Option(label(each), each.id)));
      const first = [".clause .place", "[data-quote]", ".place"]
        .map((links) => view.querySelector(links))
        .find(Boolean);
      show(first?.dataset.document ?? documents[0].id, first && spanOf(first));
    }
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
  if (target && target !== view) target.scrollIntoView();
  else scrollTo(0, 0);
}

// Figures sort highest first and text from A; a second click turns that round. Blanks stay last.
function sort(head) {
  const [top, ...rows] = head.closest("table").rows;
  const isFigure = head.matches(".number");
  const isRising = head.ariaSort ? head.ariaSort === "descending" : !isFigure;
  const keyOf = (cell) => {
    const text = [...(cell?.childNodes ?? [])]
      .filter((node) => !node.matches?.(".tag"))
      .map((node) => node.textContent)
      .join("");
    return isFigure ? parseFloat(text.replaceAll(",", "").match(/-?[\d.]+/)) : text;
  };
  const order = isFigure ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
  const sorted = rows
    .map((row) => [keyOf(row.cells[head.cellIndex]), row])
    .sort(([a], [b]) => Number.isNaN(a) - Number.isNaN(b) || (isRising ? order(a, b) : order(b, a)));
  for (const each of top.cells) each.ariaSort = null;
  head.ariaSort = isRising ? "ascending" : "descending";
  top.parentNode.replaceChildren(top);
  for (const [, row] of sorted) top.parentNode.append(row);
}

addEventListener("click", ({ target }) => {
  if (target.matches(".place, .open")) byId("source").classList.add("raised");
  if (target.matches(".place")) show(target.dataset.document, spanOf(target));
  if (target.matches(".sort")) sort(target.parentNode);
  if (target.id === "close") byId("source").classList.remove("raised");
});
byId("document").addEventListener("change", ({ target }) => show(target.value));
addEventListener("hashchange", route);
route();
