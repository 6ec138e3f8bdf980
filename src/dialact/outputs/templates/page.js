"use strict";

const ROWS_AT_ONCE = 300;
const ROWS_PRINTED = 20000;
const CONTEXT_BEFORE = 5;
const CONTEXT_AFTER = 2;
const MOST_SPEAKERS_CHARTED = 200;
const QUOTED_CHARACTERS = 70;
const [SUGGESTION_KEYS, OWN_LABEL_KEYS] = [3, 6];
// The models' groups keep their colours from page to page; any others take the spare ones in turn.
const COLOURS = new Map(
  Object.entries({
    statement: "#4477aa", question: "#ee7733", answer: "#228833", backchannel: "#66ccee", agreement: "#99bb33",
    disagreement: "#cc3311", directive: "#aa3377", offer: "#7755cc", social: "#ddbb33", other: "#999999",
    untagged: "#dddddd",
  }),
);
const SPARE_COLOURS = ["#009988", "#ee6699", "#996633", "#3344dd", "#bb77ee", "#667700", "#ff9977", "#225566"];
const SHOWN_APART = new Set([
  "conversation", "speaker", "text", "act", "act_name", "act_group", "confidence", "start", "end",
  "model_act", "reviewed", "queue",
]);

const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const labelKey = (label) => label.replace(/\s/g, "").toLowerCase();
const shortened = (text) => (text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text);

// Users' text only ever enters the page through here, as text nodes.
function create(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter(Boolean));
  return element;
}

// The table

const data = JSON.parse(byId("data").textContent);
const columns = new Map(data.columns.map((name, position) => [name, position]));
const hasLinks = columns.has("index") && columns.has("responds_to");
const details = data.columns.filter((name) => !SHOWN_APART.has(name) && !(hasLinks && /^(index|responds_to)$/.test(name)));
const acts = new Map(data.acts.map(([code, name, group, example]) => [code, { code, name, group, example }]));
const talks = new Map();
const rows = data.cells.map((cells, id) => {
  const cell = (name) => cells[columns.get(name)];
  const code = cell("act");
  if (code && !acts.has(code)) acts.set(code, { code, name: cell("act_name"), group: cell("act_group"), isOwn: true });
  if (!talks.has(cell("conversation"))) talks.set(cell("conversation"), { name: cell("conversation"), rows: [], byIndex: new Map() });
  const talk = talks.get(cell("conversation"));
  const row = {
    id, cell, talk, code,
    place: talk.rows.length,
    speaker: cell("speaker") || "(not known)",
    text: cell("text"),
    confidence: cell("confidence") === "" ? null : Number(cell("confidence")),
    modelCode: cell("model_act"),
    reviewed: cell("reviewed") !== "",
    queue: cell("queue"),
  };
  talk.rows.push(row);
  if (hasLinks) talk.byIndex.set(cell("index"), row);
  return row;
});

const actOf = (code) => acts.get(code) ?? { code, name: code, group: "" };
const groupOf = (code) => actOf(code).group || actOf(code).name || "untagged";
const isUncertain = (row) => !row.reviewed && row.confidence !== null && row.confidence < data.uncertainBelow;
const isChanged = (row) => row.reviewed && row.code !== row.modelCode;
const respondedTo = (row) => (hasLinks && row.cell("responds_to") ? row.talk.byIndex.get(row.cell("responds_to")) : undefined);

const knownGroups = COLOURS.size;
function colourOf(group) {
  if (!COLOURS.has(group)) COLOURS.set(group, SPARE_COLOURS[(COLOURS.size - knownGroups) % SPARE_COLOURS.length]);
  return COLOURS.get(group);
}

function coloured(element, group) {
  element.style.setProperty("--colour", colourOf(group));
  return element;
}

// As dialact's CSV writer does: what a spreadsheet would run gets an apostrophe.
function csvCell(text) {
  const guarded = /^'*(?![-+]?\p{Nd}+(\.\p{Nd}+)?$)[\s\x1c-\x1f\x85]*[=+\-@]/u.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function csvLines() {
  const table = rows.map((row) => {
    const { code, name, group } = actOf(row.code);
    const now = { act: code, act_name: name, act_group: group, reviewed: row.reviewed ? "yes" : "", queue: row.queue };
    return data.columns.map((column) => (Object.hasOwn(now, column) ? now[column] : row.cell(column)));
  });
  return [data.columns, ...table].map((cells) => `${cells.map(csvCell).join(",")}\r\n`);
}

// Decisions. They are a list, which the browser keeps and a reload plays again.

const STORAGE_KEY = `dialact-${data.id}`;
const decisions = [];
let unsaved = false;

function record([id, code, queue]) {
  const row = rows[id];
  const before = { code: row.code, reviewed: row.reviewed, queue: row.queue };
  decisions.push({ row, decision: [id, code, queue], before, isNewLabel: !acts.has(code) });
  if (!acts.has(code)) acts.set(code, { code, name: code, group: "", isOwn: true });
  // A row of the sample stays in it, wherever it is corrected later.
  Object.assign(row, { code, reviewed: true, queue: row.queue === "random" ? row.queue : queue || row.queue });
}

function takeBack() {
  const last = decisions.pop();
  if (last.isNewLabel) acts.delete(last.row.code);
  Object.assign(last.row, last.before);
  return last;
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    byId("no-storage").hidden = false;
    return null;
  }
}

function store() {
  const work = { decisions: decisions.map(({ decision }) => decision), unsaved };
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(work)));
}

function restore() {
  const work = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY)));
  while (decisions.length) takeBack();
  work?.decisions.forEach(record);
  unsaved = work?.unsaved ?? false;
}

// Views. Each is a list of rows, one of which is selected.

const inTalkOrder = [...talks.values()].flatMap((talk) => talk.rows);
const views = {
  transcript: { rows: inTalkOrder, at: 0 },
  uncertain: {
    rows: rows.filter((row) => row.code).sort((a, b) => (a.confidence ?? 1) - (b.confidence ?? 1)),
    isDone: (row) => row.reviewed,
  },
  // Rows that were reviewed elsewhere come up too. To pass over them would leave only the easy ones in the sample.
  random: { rows: data.sample.map((id) => rows[id]), isDone: (row) => row.queue === "random" },
};
const form = byId("filters");
const drawn = new Map();
let viewName = "transcript";
let [from, to] = [0, 0];

const view = () => views[viewName];
const selected = () => view().rows[view().at];
const announce = (message) => (byId("status").textContent = message);

// The next row of a queue that awaits a decision, or the end if none does.
function nextOpen({ rows, isDone }, start = 0) {
  const found = rows.findIndex((row, at) => at >= start && !isDone(row));
  return found >= 0 ? found : start > 0 ? nextOpen({ rows, isDone }) : rows.length;
}

function rowElement(row) {
  const { name, code } = actOf(row.code);
  const target = respondedTo(row);
  const extras = details.filter(row.cell).map((column) => create("bdi", "", `${column}: ${row.cell(column)}`));
  const certainty = row.confidence === null ? "" : ` ${Math.floor(100 * row.confidence + 1e-9)}%`;
  const element = create(
    "div",
    `row${isUncertain(row) ? " uncertain" : ""}${row.reviewed ? " reviewed" : ""}`,
    create("span", "who", create("bdi", "", row.speaker), " ", create("small", "", data.times[row.id])),
    create(
      "span",
      "said",
      Object.assign(create("span", "text", row.text), { dir: "auto" }),
      target && create("small", "link", "↳ responds to ", create("bdi", "", target.speaker), ": ", create("bdi", "", shortened(target.text))),
      extras.length && create("small", "details", ...extras),
    ),
    create(
      "span",
      "act",
      create("bdi", "", name),
      " ",
      name !== code && create("small", "", code),
      isChanged(row) && row.modelCode && create("small", "was", "The model's: ", create("bdi", "", actOf(row.modelCode).name)),
    ),
    row.reviewed
      ? create("span", "confidence", isChanged(row) ? "✓ changed" : "✓ confirmed")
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
  withStorage((storage) => storage.setItem(`${STORAGE_KEY}-place`, JSON.stringify([viewName, selected()?.id])));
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

// Filters and shares

const isChosen = (filter, value) => filter === "" || filter === value;
const groupBoxes = () => [...form.querySelectorAll("[name=group]")];
const uncheckedGroups = () => new Set(groupBoxes().filter((box) => !box.checked).map((box) => box.value));

function ofChosenSpeakers() {
  const [conversation, speaker] = [form.elements.conversation.value, form.elements.speaker.value];
  return inTalkOrder.filter((row) => isChosen(conversation, row.talk.name) && isChosen(speaker, row.speaker));
}

function filter() {
  const [uncertain, changed] = [form.elements.uncertain.checked, form.elements.changed.checked];
  const [hidden, sought] = [uncheckedGroups(), form.elements.search.value.trim().toLowerCase()];
  const { transcript } = views;
  const kept = transcript.rows[transcript.at];
  transcript.rows = ofChosenSpeakers().filter(
    (row) =>
      !hidden.has(groupOf(row.code)) &&
      (!uncertain || isUncertain(row)) &&
      (!changed || isChanged(row)) &&
      (!sought || row.text.toLowerCase().includes(sought)),
  );
  transcript.at = Math.max(0, transcript.rows.indexOf(kept));
  byId("count").textContent = `${transcript.rows.length} of ${rows.length} utterances`;
  drawn.clear();
  drawGroups();
}

function shareElement([speaker, { total, counts }], groups) {
  const parts = groups.filter((group) => counts.has(group)).map((group) => {
    const title = `${group} ${Math.round((100 * counts.get(group)) / total)}%`;
    const part = Object.assign(create("span", ""), { title });
    Object.assign(part.style, { flexGrow: counts.get(group), background: colourOf(group) });
    return part;
  });
  const figures = create("small", "figures", parts.map((part) => part.title).join(" · "));
  return create("div", "share", create("bdi", "", `${speaker} (${total})`), create("div", "bar", ...parts), figures);
}

// Shares follow the conversation and speaker alone: hiding a group must not inflate the others.
function drawGroups() {
  const present = new Set([...new Set(rows.map((row) => row.code))].map(groupOf));
  present.forEach(colourOf);
  const groups = [...COLOURS.keys()].filter((group) => present.has(group));
  if (groups.join() !== groupBoxes().map((box) => box.value).join()) {
    const hidden = uncheckedGroups();
    const chips = groups.map((value) => {
      const box = Object.assign(create("input", ""), { type: "checkbox", name: "group", value, defaultChecked: true });
      box.checked = !hidden.has(value);
      return coloured(create("label", "chip", box, ` ${value}`), value);
    });
    form.querySelector("fieldset").replaceChildren(...chips);
  }
  const tallies = new Map();
  for (const { speaker, code } of ofChosenSpeakers()) {
    if (!tallies.has(speaker)) tallies.set(speaker, { total: 0, counts: new Map() });
    const [tally, group] = [tallies.get(speaker), groupOf(code)];
    tally.total += 1;
    tally.counts.set(group, (tally.counts.get(group) ?? 0) + 1);
  }
  const speakers = [...tallies].sort((a, b) => b[1].total - a[1].total);
  const shares = speakers.slice(0, MOST_SPEAKERS_CHARTED).map((speaker) => shareElement(speaker, groups));
  if (speakers.length > shares.length) {
    shares.push(create("p", "note", `${speakers.length - shares.length} more: choose a speaker to see theirs.`));
  }
  byId("shares").replaceChildren(...shares);
}

// Reviewing

// The model's next guesses have the first keys. The user's own labels have the rest, and keep them from row to row.
function choiceButtons(row) {
  const guesses = [...new Set([row.modelCode, ...(data.suggestions[row.id] ?? [])])].filter((code) => code && code !== row.code);
  const own = [...acts.values()].filter((act) => act.isOwn).map((act) => act.code);
  return [
    ...guesses.slice(0, SUGGESTION_KEYS).map((code, i) => [code, i + 1]),
    ...own.slice(0, OWN_LABEL_KEYS).map((code, i) => [code, SUGGESTION_KEYS + i + 1]),
  ].map(([code, key]) => {
    const hint = Object.assign(create("kbd", "", `${key}`), { ariaHidden: "true" });
    const button = create("button", "", create("bdi", "", actOf(code).name), " ", hint);
    Object.assign(button, { ariaKeyShortcuts: key, title: actOf(code).example ?? "", onclick: () => decideInSight(code) });
    return coloured(button, groupOf(code));
  });
}

function drawControls(row) {
  const reviewed = rows.filter((row) => row.reviewed);
  const sampled = reviewed.filter(views.random.isDone).length;
  byId("progress").textContent =
    `${number(reviewed.length)} reviewed · ${number(reviewed.filter(isChanged).length)} changed · ` +
    `${number(sampled)} in the sample${unsaved ? " · not saved" : ""}`;
  byId("save").classList.toggle("unsaved", unsaved);
  byId("confirm").firstChild.textContent = row?.code ? `Confirm: ${actOf(row.code).name}` : "Confirm";
  byId("confirm").disabled = byId("change").disabled = !row?.code;
  byId("undo").disabled = decisions.length === 0;
  byId("choices").replaceChildren(...(row?.code ? choiceButtons(row) : []));
}

// After scrolling away, the first press only brings the selected row back.
function decideInSight(code) {
  const { top, bottom } = drawn.get(selected()).getBoundingClientRect();
  const [header, footer] = ["header", "footer"].map((part) => document.querySelector(part).getBoundingClientRect());
  if (bottom > Math.max(0, header.bottom) && top < footer.top) decide(code);
  else select(view().at);
}

function decide(code) {
  const [row, { at, rows }] = [selected(), view()];
  announce(`${code === row.code ? "Confirmed" : "Changed to"} ${actOf(code).name}: “${shortened(row.text)}”`);
  record([row.id, code, viewName === "transcript" ? "" : viewName]);
  unsaved = true;
  store();
  if (viewName !== "transcript") return select(nextOpen(view(), at + 1));
  drawn.get(row).replaceWith(rowElement(row));
  if (row.code !== decisions.at(-1).before.code) drawGroups();
  const following = rows.findIndex((other, place) => place > at && other.code);
  select(following < 0 ? at : following);
}

function undo() {
  const { row, decision: [, , queue] } = takeBack();
  unsaved = true;
  store();
  announce(`Undone: “${shortened(row.text)}”`);
  goTo(queue || "transcript", row);
}

function save() {
  const page = decodeURIComponent(location.pathname.split("/").pop()).replace(/(-corrected)?\.html?$/i, "");
  const href = URL.createObjectURL(new Blob(csvLines(), { type: "text/csv;charset=utf-8" }));
  const link = Object.assign(create("a", ""), { href, download: `${page || "acts"}-corrected.csv` });
  link.click();
  unsaved = false;
  store();
  announce(`Downloading ${link.download}`);
  draw();
  drawn.get(selected())?.focus({ preventScroll: true });
}

// The list of every act

const dialog = document.querySelector("dialog");

function highlight(option) {
  if (!option) return;
  for (const other of byId("acts").children) other.ariaSelected = other === option;
  byId("sought").setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

function listActs() {
  const typed = byId("sought").value.trim().normalize();
  const sought = labelKey(typed);
  const tests = [
    (act) => labelKey(act.code) === sought,
    (act) => labelKey(act.name) === sought,
    (act) => labelKey(act.name).startsWith(sought),
    (act) => act.group.startsWith(sought),
    (act) => [act.name, act.code].some((words) => labelKey(words).includes(sought)),
  ];
  const all = [...acts.values()].sort((a, b) => !a.isOwn - !b.isOwn || a.group.localeCompare(b.group));
  const found = [...new Set(tests.flatMap((test) => all.filter(test)))];
  const option = (code, group, ...content) => {
    const element = coloured(create("li", "", ...content), group);
    return Object.assign(element, { role: "option", onclick: () => (dialog.close(), decide(code)) });
  };
  const options = found.map(({ code, name, example }) =>
    option(code, groupOf(code), create("span", "", name, " ", name !== code && create("small", "", code)), create("small", "", example)),
  );
  if (sought && !found.some((act) => tests[0](act) || tests[1](act))) options.push(option(typed, "untagged", `New label: ${typed}`));
  options.forEach((element, i) => (element.id = `act-${i}`));
  byId("acts").replaceChildren(...options);
  highlight(options[0]);
}

function chooseAct() {
  byId("asked").textContent = selected().text;
  byId("sought").value = "";
  dialog.showModal();
  listActs();
}

function onKeyInList(event) {
  const option = byId("acts").querySelector("[aria-selected=true]");
  if (event.isComposing) return;
  if (event.key === "ArrowDown") highlight(option?.nextElementSibling);
  else if (event.key === "ArrowUp") highlight(option?.previousElementSibling);
  else if (event.key === "Enter") option?.click();
  else return;
  event.preventDefault();
}

// Keys press the buttons that show them, so a disabled button disables its key.

const SAME_KEYS = new Map([["ArrowDown", "J"], ["ArrowUp", "K"]]);
const CONTROL_KEYS = new Map([["z", "U"], ["s", "S"]]);

function onKey(event) {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || dialog.open) return;
  if (target.matches("select, [type=search]")) {
    if (key === "Enter" && target.matches("input")) (event.preventDefault(), select(view().at));
    return;
  }
  if (key === "Enter" && target.matches("button, summary, input")) return;
  const name = event.ctrlKey || event.metaKey ? !event.shiftKey && CONTROL_KEYS.get(key) : (SAME_KEYS.get(key) ?? key);
  const buttons = [...document.querySelectorAll("[aria-keyshortcuts]")];
  const button = name && buttons.find((button) => button.ariaKeyShortcuts.toLowerCase() === name.toLowerCase());
  if (!button) return;
  event.preventDefault();
  // A key that is held down may move, but must not vouch for rows that nobody has read.
  if (!event.repeat || button.matches("#previous, #next")) button.click();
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

function listen() {
  const clicks = {
    confirm: () => decideInSight(selected().code),
    change: chooseAct,
    undo,
    save,
    previous: () => move(-1),
    next: () => move(1),
    earlier: showEarlier,
    later: showLater,
    cancel: () => dialog.close(),
    rows: ({ target }) => {
      const element = target.closest(".row");
      if (element && viewName === "transcript") select(view().rows.indexOf(rows[element.dataset.row]));
    },
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  for (const button of document.querySelectorAll("[data-view]")) button.addEventListener("click", () => goTo(button.dataset.view));
  document.addEventListener("keydown", onKey);
  byId("sought").addEventListener("keydown", onKeyInList);
  byId("sought").addEventListener("input", listActs);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    filter();
    view().at = 0;
    draw();
  });
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showLater(), { rootMargin: "600px" }).observe(byId("later"));
  addEventListener("beforeprint", () => viewName === "transcript" && drawStretch(0, Math.max(to, ROWS_PRINTED)));
  addEventListener("afterprint", () => (drawn.clear(), draw()));
  addEventListener("beforeunload", (event) => unsaved && !byId("no-storage").hidden && event.preventDefault());
  // The same page in another tab.
  addEventListener("storage", ({ key }) => {
    if (key !== STORAGE_KEY) return;
    dialog.close();
    restore();
    openView(viewName);
    draw();
  });
}

function start() {
  for (const name of talks.keys()) form.elements.conversation.append(new Option(name, name));
  for (const name of new Set(rows.map((row) => row.speaker))) form.elements.speaker.append(new Option(name, name));
  restore();
  listen();
  const place = withStorage((storage) => JSON.parse(storage.getItem(`${STORAGE_KEY}-place`)));
  if (place) return goTo(place[0], rows[place[1]]);
  openView("transcript");
  draw();
}

start();
