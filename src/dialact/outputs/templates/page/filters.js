// The transcript's filters, and the shares that go with them.

const MOST_SPEAKERS_CHARTED = 200;
const [CHOICES, SWITCHES] = [["conversation", "speaker", "act", "search"], ["uncertain", "changed"]];

const form = byId("filters");
const isChosen = (filter, value) => filter === "" || filter === value;
const groupBoxes = () => [...form.querySelectorAll("[name=group]")];
const uncheckedGroups = () => new Set(groupBoxes().filter((box) => !box.checked).map((box) => box.value));

function filterState() {
  return {
    ...Object.fromEntries(CHOICES.map((name) => [name, form.elements[name].value])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, form.elements[name].checked])),
    hidden: [...uncheckedGroups()],
  };
}

function setFilters(state = {}) {
  filter();
  for (const name of CHOICES) {
    const field = Object.assign(form.elements[name], { value: state[name] ?? "" });
    // What was chosen may be gone from a page that was made again.
    if (field.selectedIndex < 0) field.value = "";
  }
  for (const name of SWITCHES) form.elements[name].checked = Boolean(state[name]);
  for (const box of groupBoxes()) box.checked = !state.hidden?.includes(box.value);
  filter();
}

function ofChosenSpeakers() {
  const [conversation, speaker] = [form.elements.conversation.value, form.elements.speaker.value];
  return inTalkOrder.filter((row) => isChosen(conversation, row.talk.name) && isChosen(speaker, row.speaker));
}

function filter() {
  drawGroups();
  const { act, search, uncertain, changed } = filterState();
  const [hidden, sought] = [uncheckedGroups(), searchable(search.trim())];
  const { transcript } = views;
  const kept = transcript.rows[transcript.at];
  transcript.rows = ofChosenSpeakers().filter(
    (row) =>
      !hidden.has(groupOf(row.code)) &&
      isChosen(act, row.code) &&
      (!uncertain || isUncertain(row)) &&
      (!changed || isChanged(row)) &&
      (!sought || (row.searchable ??= searchable(row.text)).includes(sought)),
  );
  transcript.at = Math.max(0, transcript.rows.indexOf(kept));
  byId("count").textContent = `${number(transcript.rows.length)} of ${counted(rows.length, "utterance")}`;
  byId("clear").hidden = transcript.rows.length === rows.length;
  drawn.clear();
}

function drawActChoices(codes) {
  const chosen = form.elements.act.value;
  const listed = [...acts.keys()].filter((code) => codes.has(code) || code === chosen);
  listed.sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
  const options = [["All", ""], ...listed.map((code) => [titleOf(code), code])];
  // A list that is open would close if it were made again.
  if (`${options}` === `${[...form.elements.act].map(({ label, value }) => [label, value])}`) return;
  form.elements.act.replaceChildren(...options.map(([label, code]) => new Option(label, code, false, code === chosen)));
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
  const codes = new Set(rows.map((row) => row.code));
  drawActChoices(codes);
  const present = new Set([...codes].map(groupOf));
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

function onFilter() {
  filter();
  view().at = 0;
  draw();
  keepPlace();
}
