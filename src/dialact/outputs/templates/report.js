"use strict";

const ITEMS_AT_FIRST = 8;
const ITEMS_AT_ONCE = 50;
const LINES_AT_ONCE = 100;
const MOST_SPEAKERS_OFFERED = 300;
const data = JSON.parse(document.getElementById("data").textContent);

// Users' text only ever enters the page through here, as text nodes.
function create(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const range = ({ low, high }) => `${Math.floor(100 * low)} to ${Math.ceil(100 * high)}%`;
const tickText = (share) => `${+(100 * share).toFixed(1)}%`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const placed = (element, style) => (Object.assign(element.style, style), element);

function offer(select, options) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.closest("label").hidden = options.length < 2;
}

function onChange(form, redraw) {
  form.addEventListener("input", redraw);
  form.addEventListener("submit", (event) => event.preventDefault());
  redraw();
}

// Rates

function rateOf(rates, measure) {
  const found = rates.find(([name]) => name === measure);
  return found && { hits: found[1], of: found[2], rate: found[3], low: found[4], high: found[5] };
}

function namedRates(rows, measure) {
  return rows.map(([name, rates]) => ({ name, ...rateOf(rates, measure) })).filter((row) => row.of);
}

function ticksFor(rows) {
  const highest = Math.max(...rows.map((row) => row.high));
  const step = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25].find((size) => highest <= 4 * size);
  return Array.from({ length: Math.max(Math.ceil(highest / step - 1e-9), 1) + 1 }, (_, i) => i * step);
}

function rateLines(rows, overall) {
  const ticks = ticksFor([overall, ...rows]);
  const at = (share) => `${(100 * share) / ticks.at(-1)}%`;
  const track = (...marks) => Object.assign(create("span", "track", ...marks), { ariaHidden: "true" });
  const line = (row, className) =>
    create(
      "div",
      `line ${className}`,
      create("bdi", "name", row.name),
      track(
        placed(create("i", "mean"), { left: at(overall.rate) }),
        placed(create("i", "range"), { left: at(row.low), width: at(row.high - row.low) }),
        placed(create("i", "dot"), { left: at(row.rate) }),
      ),
      create(
        "span",
        "value",
        create("b", "", percent(row.rate)),
        " ",
        create("small", "", `${number(row.hits)} of ${number(row.of)} · ${range(row)}`),
      ),
    );
  const labels = ticks.map((tick) => placed(create("small", "", tickText(tick)), { left: at(tick) }));
  return [
    line({ name: "All", ...overall }, "everyone"),
    ...rows.map((row) => line(row, "")),
    create("div", "line axis", create("span", ""), track(...labels)),
  ];
}

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function periodText(day) {
  const long = { year: "numeric" };
  const parts = { year: long, month: { ...long, month: "short" } }[data.period] ?? { day: "numeric", month: "short" };
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function trendChart(rows, title) {
  const [width, height, left, right, top, bottom] = [byId("trend").clientWidth, 220, 44, 28, 10, 28];
  const ticks = ticksFor(rows);
  const [first, last] = [rows[0], rows.at(-1)].map((row) => Date.parse(row.name));
  const x = (row) => left + (width - left - right) * (last > first ? (Date.parse(row.name) - first) / (last - first) : 0.5);
  const y = (share) => top + (height - top - bottom) * (1 - share / ticks.at(-1));
  const points = (some, field) => some.map((row) => `${x(row)},${y(row[field])}`).join(" ");
  let free = 0;
  const labelled = rows.filter((row) => x(row) >= free && (free = x(row) + 64));
  return drawn(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title}, by ${data.period}` },
    ...ticks.flatMap((tick) => [
      drawn("line", { class: "grid", x1: left, x2: width - right, y1: y(tick), y2: y(tick) }),
      drawn("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, tickText(tick)),
    ]),
    drawn("polygon", { class: "band", points: `${points(rows, "high")} ${points([...rows].reverse(), "low")}` }),
    drawn("polyline", { class: "path", points: points(rows, "rate") }),
    ...rows.map((row) =>
      drawn("circle", { cx: x(row), cy: y(row.rate), r: 4 }, drawn("title", {}, `${periodText(row.name)}: ${percent(row.rate)}`)),
    ),
    ...labelled.map((row) => drawn("text", { x: x(row), y: height - 8, "text-anchor": "middle" }, periodText(row.name))),
  );
}

function compare({ measure, by, view }) {
  const { name, isOutcome } = data.measures[measure.value];
  const { overall: overallRates, comparisons, periods } = data.views[view.value];
  const overall = rateOf(overallRates, name);
  const { rows = [], leftOut = 0 } = comparisons[by.value] ?? {};
  const ranked = namedRates(rows, name).sort((a, b) => b.rate - a.rate);
  const whose = name === data.received ? "By who was asked, in talk between two people." : "By who asked.";
  byId("compare-about").textContent = overall
    ? (isOutcome ? (comparisons[by.value]?.name.includes("speaker") ? `${whose} ` : "") : "Of all utterances, as tagged. ") +
      "The dot is the rate, and the band its 95% interval. Where bands overlap much, the difference may be chance." +
      (leftOut ? ` The ${number(leftOut)} with the fewest utterances are left out.` : "")
    : "There is nothing of this kind to count.";
  byId("comparison").replaceChildren(...(overall ? rateLines(ranked, overall) : []));
  if (!data.period) return;
  const dated = namedRates(periods, name);
  byId("trend").replaceChildren(...(dated.length ? [trendChart(dated, capitalised(name))] : []));
  byId("periods").replaceChildren(...(dated.length ? rateLines(dated, overall) : []));
}

function startComparing() {
  const form = byId("compare").querySelector("form");
  byId("compare").hidden = data.measures.length === 0;
  if (data.measures.length === 0) return;
  offer(form.elements.measure, data.measures.map(({ name }, i) => [i, capitalised(name)]));
  offer(form.elements.by, data.views[0].comparisons.map(({ name }, i) => [i, name]));
  offer(form.elements.view, data.views.map(({ speaker }, i) => [i, speaker || "Every speaker"]));
  onChange(form, () => compare(form.elements));
  window.addEventListener("resize", () => compare(form.elements));
}

// Lists, and the conversation that an item opens

const dialog = document.querySelector("dialog");
const talkTitle = (talk) => [talk.name, ...talk.about].join(" · ");

function openTalk(item) {
  const { lines } = data.talks[item.talk];
  const list = dialog.querySelector("ol");
  let [from, to] = [item.at, item.at];
  const line = (at) => {
    const [speaker, text, act, time] = lines[at];
    const row = create(
      "li",
      at === item.at ? "chosen" : at === item.other ? "related" : "",
      create("span", "", create("bdi", "speaker", speaker), " ", create("small", "", time)),
      Object.assign(create("span", "text", text), { dir: "auto" }),
      create("small", "", act),
    );
    if (at === item.at) row.ariaCurrent = "true";
    return row;
  };
  const between = (start, stop) => Array.from({ length: stop - start }, (_, i) => line(start + i));
  byId("earlier").onclick = () => {
    list.prepend(...between(Math.max(0, from - LINES_AT_ONCE), from));
    from = Math.max(0, from - LINES_AT_ONCE);
    byId("earlier").hidden = from === 0;
  };
  byId("later").onclick = () => {
    list.append(...between(to, Math.min(lines.length, to + LINES_AT_ONCE)));
    to = Math.min(lines.length, to + LINES_AT_ONCE);
    byId("later").hidden = to === lines.length;
  };
  byId("talk-name").textContent = talkTitle(data.talks[item.talk]);
  list.replaceChildren();
  byId("earlier").onclick();
  byId("later").onclick();
  dialog.showModal();
  byId("talk").focus();
  list.querySelector(".chosen").scrollIntoView({ block: "center" });
}

function listItem(item, otherIs) {
  const talk = data.talks[item.talk];
  const [speaker, text] = talk.lines[item.at];
  const button = create("button", "", Object.assign(create("span", "said", text), { dir: "auto" }));
  if (item.other !== null) {
    button.append(create("span", "other", create("small", "", `${otherIs}: `), create("bdi", "", talk.lines[item.other][1])));
  }
  button.append(create("small", "", create("bdi", "", speaker && `${speaker} in `), create("bdi", "", talkTitle(talk))));
  if (item.outcome) button.append(create("span", `badge ${item.outcome}`, item.outcome));
  button.addEventListener("click", () => openTalk(item));
  return create("li", "", button);
}

function startListing(section, items, otherIs) {
  if (!section) return;
  const [form, list, more] = ["form", "ul", ".more"].map((selector) => section.querySelector(selector));
  const { kind, speaker, search } = form.elements;
  const said = (item) => data.talks[item.talk].lines[item.at];
  const speakers = [...new Set(items.map((item) => said(item)[0]))].filter(Boolean).sort();
  const offered = speakers.length > MOST_SPEAKERS_OFFERED ? [] : speakers;
  offer(speaker, [["", "Anyone"], ...offered.map((name) => [name, name])]);
  if (kind) {
    const kinds = ["question", "request", "offer", "suggestion"].filter((name) => items.some((item) => item.kind === name));
    offer(kind, [...kinds.map((name) => [name, `${capitalised(name)}s`]), ["", "All"]]);
  }
  const words = items.map((item) => `${said(item).slice(0, 2).join(" ")} ${talkTitle(data.talks[item.talk])}`.toLowerCase());
  let matches = [];
  const extend = (count) => {
    const shown = list.children.length;
    list.append(...matches.slice(shown, shown + count).map((item) => listItem(item, otherIs)));
    more.hidden = list.children.length === matches.length;
    form.querySelector("output").textContent = matches.length
      ? `${number(list.children.length)} of ${number(matches.length)}`
      : "None";
    return list.children[shown];
  };
  more.addEventListener("click", () => extend(ITEMS_AT_ONCE).firstChild.focus());
  onChange(form, () => {
    const sought = search.value.trim().toLowerCase();
    matches = items.filter(
      (item, i) =>
        (!kind?.value || item.kind === kind.value) &&
        (!speaker.value || said(item)[0] === speaker.value) &&
        words[i].includes(sought),
    );
    list.replaceChildren();
    extend(ITEMS_AT_FIRST);
  });
}

byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
startComparing();
startListing(byId("open"), data.open, "Reply");
startListing(byId("commitments"), data.commitments, "In reply to");
