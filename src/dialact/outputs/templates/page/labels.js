// The list from which an act is chosen, and that in which the user's own labels are renamed and removed.

function highlight(option) {
  if (!option) return;
  for (const other of byId("acts").children) other.ariaSelected = other === option;
  byId("sought").setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

function aboutAct({ code, description, role, example, examples = [] }) {
  const quoted = (examples.length ? examples : [example]).filter(Boolean).map((text) => `“${text}”`);
  return [description !== titleOf(code) && description, role && `for: ${role}`, quoted.join(" ")].filter(Boolean).join(" · ");
}

// Enter takes what was typed: the act of that very code or name, or else a new label. Near matches wait below it.
function listActs() {
  const typed = byId("sought").value.trim().normalize();
  const sought = labelKey(typed);
  const all = [...acts.values()].sort((a, b) => !a.is_own - !b.is_own || (a.is_own ? 0 : a.group.localeCompare(b.group)));
  const passing = (tests) => tests.flatMap((test) => all.filter(test));
  // A model's "Other" is whatever its own scheme leaves over, and not what a person means by theirs.
  const exact = passing([
    (act) => labelKey(act.code) === sought,
    (act) => labelKey(act.name) === sought && (act.is_own || sought !== "other"),
  ]);
  const near = passing([
    (act) => labelKey(act.name).startsWith(sought),
    (act) => act.group.startsWith(sought),
    (act) => [act.name, act.code].some((words) => labelKey(words).includes(sought)),
  ]);
  const option = (code, group, ...content) => {
    const element = coloured(create("li", "", ...content), group);
    return Object.assign(element, { role: "option", onclick: (event) => (byId("chooser").close(), decide(code, event)) });
  };
  const options = [...new Set([...exact, ...near])].map((act) => {
    const title = create("span", "", titleOf(act.code), " ", codeAddsTo(titleOf(act.code), act.code) && create("small", "", act.code));
    return option(act.code, groupOf(act.code), title, create("small", act.description ? "long" : "", aboutAct(act)));
  });
  if (sought && !exact.length) options.unshift(option(typed, "untagged", `New label: ${typed}`));
  options.forEach((element, i) => (element.id = `act-${i}`));
  byId("acts").replaceChildren(...options);
  highlight(options[0]);
}

function chooseAct() {
  Object.assign(byId("asked"), { textContent: selected().text, lang: selected().language });
  byId("sought").value = "";
  byId("chooser").showModal();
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

function changeLabels(step, message) {
  work.add(step);
  showAfresh();
  byId("labels-status").textContent = `${message} Undo takes it back.`;
}

function labelElement(act, uses) {
  const title = titleOf(act.code);
  const field = Object.assign(create("input", ""), { value: title, ariaLabel: `Name of ${title}`, required: true });
  const rename = Object.assign(create("button", "", "Rename"), { ariaLabel: `Rename ${title}` });
  const remove = createButton("Remove", () =>
    changeLabels({ remove: act.code }, `Removed ${title}. Rows that had it, and are open again: ${number(uses)}.`),
  );
  remove.ariaLabel = `Remove ${title}`;
  const element = create("form", "label", field, rename, remove, create("small", "", [counted(uses, "row"), aboutAct(act)].filter(Boolean).join(" · ")));
  element.onsubmit = (event) => {
    event.preventDefault();
    const to = field.value.trim().normalize();
    if (to && to !== title) changeLabels({ rename: act.code, to }, `${title} is now ${to}.`);
  };
  return coloured(element, groupOf(act.code));
}

function drawLabels() {
  const uses = grouped(rows, (row) => row.code);
  const own = [...acts.values()].filter((act) => act.is_own).map((act) => labelElement(act, uses.get(act.code)?.length ?? 0));
  byId("own-labels").replaceChildren(...own);
  byId("no-labels").hidden = own.length > 0;
  const described = [...acts.values()].filter((act) => act.description || act.examples?.length);
  const entries = described.flatMap((act) => [create("dt", "", titleOf(act.code)), create("dd", "", aboutAct(act))]);
  byId("codebook").querySelector("dl").replaceChildren(...entries);
  byId("codebook").hidden = described.length === 0;
}
