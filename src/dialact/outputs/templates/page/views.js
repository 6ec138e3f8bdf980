// Views. Each is a list of rows, one of which is selected.

const ROWS_AT_ONCE = 300;
const ROWS_PRINTED = 20000;
const CONTEXT_BEFORE = 5;
const CONTEXT_AFTER = 2;

const inTalkOrder = [...talks.values()].flatMap((talk) => talk.rows);
const views = {
  transcript: { rows: inTalkOrder, at: 0 },
  uncertain: {
    rows: data.sample.map((id) => rows[id]).sort((a, b) => (a.confidence ?? 1) - (b.confidence ?? 1) || a.id - b.id),
    isDone: (row) => row.reviewed,
  },
  // Rows that were reviewed elsewhere come up too. To pass over them would leave only the easy ones in the sample.
  random: { rows: data.sample.map((id) => rows[id]), isDone: (row) => row.queue === "random" },
};
const drawn = new Map();
let viewName = "transcript";
let [from, to] = [0, 0];

const view = () => views[viewName];
const selected = () => view().rows[view().at];

// The next row of a queue that awaits a decision, or the end if none does.
function nextOpen({ rows, isDone }, start = 0) {
  const found = rows.findIndex((row, at) => at >= start && !isDone(row));
  return found >= 0 ? found : start > 0 ? nextOpen({ rows, isDone }) : rows.length;
}

const codeAddsTo = (name, code) => labelKey(name.replaceAll("-", "")) !== labelKey(code.replace(/[-_]/g, ""));

function rowElement(row) {
  const [name, code] = [titleOf(row.code), row.code];
  const target = respondedTo(row);
  const extras = details.filter(row.cell).map((column) => create("bdi", "", `${column}: ${row.cell(column)}`));
  const certainty = row.confidence === null || !row.code ? "" : ` ${Math.floor(100 * row.confidence + 1e-9)}%`;
  const element = create(
    "div",
    `row${isUncertain(row) ? " uncertain" : ""}${row.reviewed ? " reviewed" : ""}`,
    create("span", "who", create("bdi", "", row.speaker), " ", create("small", "", data.times[row.id])),
    create(
      "span",
      "said",
      Object.assign(create("span", "text", row.text), { dir: "auto", lang: row.language }),
      target && create("small", "link", "↳ responds to ", create("bdi", "", target.speaker), ": ", create("bdi", "", shortened(target.text))),
      extras.length && create("small", "details", ...extras),
    ),
    create(
      "span",
      "act",
      Object.assign(create("bdi", "", name), { title: actOf(code).description ?? "" }),
      " ",
      codeAddsTo(name, code) && create("small", "", code),
      isChanged(row) && row.modelCode && create("small", "was", "The model's: ", create("bdi", "", titleOf(row.modelCode))),
    ),
    row.reviewed
      ? create("span", "confidence", !row.modelCode ? "✓ coded" : isChanged(row) ? "✓ changed" : "✓ confirmed")
      : create("span", "confidence", isUncertain(row) && create("mark", "", "uncertain"), certainty),
  );
  element.dataset.row = row.id;
  drawn.set(row, element);
  return coloured(element, groupOf(row.code));
}

function listed(shown, previous) {
  const fragment = new DocumentFragment();
  for (const row of shown) {
    if (row.talk !== previous?.talk) fragment.append(create("h2", "", row.talk.name));
    fragment.append(rowElement((previous = row)));
  }
  return fragment;
}

function drawRows(shown) {
  drawn.clear();
  byId("rows").replaceChildren(listed(shown));
}

// Only a stretch of the transcript is in the page at a time, which keeps it quick at any length.
function drawStretch(start, stop) {
  [from, to] = [Math.max(0, start), Math.min(view().rows.length, stop)];
  drawRows(view().rows.slice(from, to));
}

function drawInContext(row) {
  drawRows(row ? row.talk.rows.slice(Math.max(0, row.place - CONTEXT_BEFORE), row.place + CONTEXT_AFTER + 1) : []);
  for (const [other, element] of drawn) element.classList.toggle("context", other !== row);
  const { rows, isDone, at } = view();
  document.querySelector(`[data-in=${viewName}] .place`).textContent = row
    ? `${number(at + 1)} of ${number(rows.length)}, with ${number(rows.filter(isDone).length)} done.`
    : `All ${number(rows.length)} are done.`;
}

function draw() {
  const { at } = view();
  const row = selected();
  if (viewName !== "transcript") drawInContext(row);
  else if (!drawn.has(row)) drawStretch(at - ROWS_AT_ONCE / 3, at + ROWS_AT_ONCE);
  for (const element of byId("rows").querySelectorAll("[aria-current], .responded-to")) {
    element.ariaCurrent = null;
    element.removeAttribute("tabindex");
    element.classList.remove("responded-to");
  }
  if (row) {
    Object.assign(drawn.get(row), { ariaCurrent: "true", tabIndex: 0 });
    drawn.get(respondedTo(row))?.classList.add("responded-to");
  }
  byId("earlier").hidden = viewName !== "transcript" || from === 0;
  byId("later").hidden = viewName !== "transcript" || to === view().rows.length;
  drawControls(row);
}

function select(at) {
  view().at = at;
  draw();
  const element = drawn.get(selected());
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: viewName === "transcript" ? "nearest" : "center" });
  keepPlace();
}

function move(step) {
  const last = Math.min(view().rows.length - 1, viewName === "random" ? nextOpen(view()) : Infinity);
  if (viewName === "random" && view().at + step > last) announce("Decide this one first: skipping would bias the sample.");
  select(Math.max(0, Math.min(last, view().at + step)));
}

function openView(name) {
  viewName = name;
  for (const button of document.querySelectorAll("[data-view]")) button.ariaPressed = button.dataset.view === name;
  for (const part of document.querySelectorAll("[data-in]")) part.hidden = part.dataset.in !== name;
  byId("rows").className = name === "transcript" ? "" : "queued";
  drawn.clear();
  if (name === "transcript") filter();
  else view().at = nextOpen(view());
}

function goTo(name, row) {
  openView(name);
  if (row && !view().rows.includes(row)) {
    form.reset();
    filter();
  }
  const last = name === "random" ? nextOpen(view()) : Infinity;
  select(row ? Math.min(last, view().rows.indexOf(row)) : view().at);
}

function showLater() {
  const { rows } = view();
  byId("rows").append(listed(rows.slice(to, to + ROWS_AT_ONCE), rows[to - 1]));
  to = Math.min(rows.length, to + ROWS_AT_ONCE);
  draw();
}

function showEarlier() {
  const first = view().rows[from];
  drawStretch(from - ROWS_AT_ONCE, to);
  draw();
  drawn.get(first).scrollIntoView({ block: "center" });
}

// After anything but one decision, since any row may have changed.
function showAfresh() {
  const row = selected();
  byId("chooser").close();
  replay();
  openView(viewName);
  if (viewName === "transcript") view().at = Math.max(0, view().rows.indexOf(row));
  draw();
  drawn.get(selected())?.scrollIntoView({ block: "nearest" });
  drawProject();
  drawLabels();
}

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const [header, footer] = ["header", "footer"].map((part) => document.querySelector(part).getBoundingClientRect());
  return bottom > Math.max(0, header.bottom) && top < footer.top;
}

// The place is the selected row or, after scrolling away from that, the first in sight.
function keepPlace() {
  const candidates = viewName === "transcript" ? [selected(), ...view().rows.slice(from, to)] : [];
  const row = candidates.find((row) => drawn.has(row) && isInSight(drawn.get(row))) ?? selected();
  const top = scrollY && drawn.get(row)?.getBoundingClientRect().top;
  work.remember(`${work.key}-place`, { view: viewName, key: row?.key, top, filters: filterState() });
}

function returnToPlace() {
  const { view: name = "transcript", key, top, filters } = work.recall(`${work.key}-place`) ?? {};
  openView(name);
  setFilters(filters);
  const row = key && rowWithKey(key);
  // A row may have left the filter by being corrected. The place is then the next that has not.
  const at = name === "transcript" ? nextFrom(row) : view().rows.indexOf(row);
  if (at >= 0) view().at = name === "random" ? Math.min(at, nextOpen(view())) : at;
  draw();
  const element = drawn.get(selected());
  element?.focus({ preventScroll: true });
  if (top && element) scrollBy(0, element.getBoundingClientRect().top - top);
  else if (row) element?.scrollIntoView({ block: "nearest" });
}

function nextFrom(row) {
  const [start, shown] = [inTalkOrder.indexOf(row), new Set(view().rows)];
  return view().rows.indexOf(inTalkOrder.find((other, at) => at >= start && shown.has(other)));
}
