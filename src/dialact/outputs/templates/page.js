"use strict";

const MOST_SPEAKERS_CHARTED = 200;
const form = document.getElementById("filters");
const groupBoxes = [...form.querySelectorAll("[name=group]")];
const sections = [...document.querySelectorAll("section")].map((element) => ({
  element,
  rows: [...element.querySelectorAll(".row")],
}));

function create(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function isChosen(filter, value) {
  const choice = form.elements[filter].value;
  return choice === "" || choice === value;
}

function filterRows() {
  const groups = new Set(groupBoxes.filter((box) => box.checked).map((box) => box.value));
  const sought = form.elements.search.value.trim().toLowerCase();
  const uncertainOnly = form.elements.uncertain.checked;
  let shown = 0;
  let total = 0;
  for (const { element, rows } of sections) {
    const before = shown;
    const inConversation = isChosen("conversation", element.dataset.conversation);
    for (const row of rows) {
      row.hidden = !(
        inConversation &&
        isChosen("speaker", row.dataset.speaker) &&
        groups.has(row.dataset.group) &&
        (!uncertainOnly || row.classList.contains("uncertain")) &&
        (!sought || row.querySelector(".text").textContent.toLowerCase().includes(sought))
      );
      shown += !row.hidden;
    }
    total += rows.length;
    element.hidden = shown === before;
  }
  document.getElementById("count").textContent = `${shown} of ${total} utterances`;
}

function shareOf(speaker, groups) {
  const bar = create("div", "bar");
  const figures = [];
  for (const box of groupBoxes) {
    const count = groups.filter((group) => group === box.value).length;
    if (count === 0) continue;
    const part = create("span", "");
    part.title = `${box.value} ${Math.round((100 * count) / groups.length)}%`;
    part.style.flexGrow = count;
    part.style.background = box.dataset.colour;
    bar.append(part);
    figures.push(part.title);
  }
  const share = create("div", "share");
  share.append(create("bdi", "", `${speaker} (${groups.length})`), bar, create("small", "figures", figures.join(" · ")));
  return share;
}

// Shares follow the conversation and speaker alone: hiding a group must not inflate the others.
function chartShares() {
  const groupsBySpeaker = new Map();
  for (const { element, rows } of sections) {
    if (!isChosen("conversation", element.dataset.conversation)) continue;
    for (const { dataset } of rows) {
      if (!isChosen("speaker", dataset.speaker)) continue;
      if (!groupsBySpeaker.has(dataset.speaker)) groupsBySpeaker.set(dataset.speaker, []);
      groupsBySpeaker.get(dataset.speaker).push(dataset.group);
    }
  }
  const speakers = [...groupsBySpeaker].sort((a, b) => b[1].length - a[1].length);
  const shares = speakers.slice(0, MOST_SPEAKERS_CHARTED).map(([speaker, groups]) => shareOf(speaker, groups));
  if (speakers.length > shares.length) {
    shares.push(create("p", "note", `${speakers.length - shares.length} more: choose a speaker to see theirs.`));
  }
  document.getElementById("shares").replaceChildren(...shares);
}

function refresh() {
  filterRows();
  chartShares();
}

form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => event.preventDefault());
refresh();
