// The lists of what was left unanswered and what was promised, with their filters.

const ITEMS_AT_ONCE = 50;
const ORDERS = {
  sure: (a, b) => (b.confidence ?? -1) - (a.confidence ?? -1),
  unsure: (a, b) => (a.confidence ?? 2) - (b.confidence ?? 2),
  newest: (a, b) => (b.own.day ?? 0) - (a.own.day ?? 0),
  oldest: (a, b) => (a.own.day ?? 1e9) - (b.own.day ?? 1e9),
};

// Pairs of a caption and someone's words: the reply to a question, or what led to a commitment.
function contextOf(item) {
  const by = (at) => lineOf(item, at).speaker;
  if (item.kind) {
    if (item.other !== null) return [[`${by(item.other) || "Someone"} replied`, turnFrom(item, item.other)]];
    const next = [1, 2, 3].map((step) => item.at + step).find((at) => data.talks[item.talk].lines[at] && by(at) !== by(item.at));
    return [next ? [`No reply. ${by(next) || "Someone"} said next`, turnFrom(item, next)] : ["No reply", ""]];
  }
  const before = item.other ?? (item.at > 0 ? item.at - 1 : null);
  const hasWhat = item.what !== null && item.what !== item.at;
  return [
    hasWhat && ["What", lineOf(item, item.what).text],
    before !== null && !(hasWhat && before === item.what) && [item.other === null ? `${by(before) || "Someone"} had said` : "In reply to", lineOf(item, before).text],
    item.due && ["By when", item.due],
  ].filter(Boolean);
}

function whereAndWho(item) {
  const { speaker } = lineOf(item);
  const who = [speaker && quoted("", speaker), item.to && (speaker ? " to " : "To "), item.to && quoted("", item.to)];
  const rest = [item.own.day !== null && dayText(item.own.day), ...countedFor(item, item.kind && item.own.role).values.filter((value) => !value.startsWith("(not known"))];
  const where = [data.talks[item.talk].name, ...rest].filter(Boolean);
  return [...who, ...where.flatMap((part, i) => [(i || speaker || item.to) && " · ", quoted("", part)])].filter(Boolean);
}

function badges(item) {
  return [
    item.outcome && create("span", `badge ${item.outcome}`, item.outcome),
    item.confidence !== null && create("small", "confidence", `${Math.round(100 * item.confidence)}% confidence`),
  ];
}

function listItem(item) {
  const said = (className, text) => Object.assign(quoted(className, text), { lang: data.talks[item.talk].language });
  const context = contextOf(item).map(([caption, text]) => create("span", "other", create("small", "", text ? `${caption}: ` : caption), said("", text)));
  const open = () => change({ item: item.key }, { isStep: true });
  const words = button("words", open, said("said", lineOf(item).text), ...context, create("small", "", ...whereAndWho(item)));
  return standingFor(item, create("li", "", words, create("div", "aside", ...badges(item), markButtons(item))));
}

class List {
  matches = [];
  #words = new Map();

  constructor(id, all) {
    const [form, list, more] = ["form", "ul", ".more"].map((selector) => byId(id).querySelector(selector));
    Object.assign(this, { id, all, form, list, more });
    const { kind, side, agent, order, from, to } = form.elements;
    if (kind) offer(kind, [...KINDS.filter((name) => askedBy("", name).length).map((name) => [name, `${capitalised(name)}s`]), ["", "All kinds"]]);
    offer(side, sideOptions(kind ? settings : all.map(({ own }) => own)));
    offer(agent, agentOptions(data.hasRoles ? [...exchanges, ...commitments] : kind ? exchanges : []));
    offer(order, [
      ["", "As in the files"],
      ...(all.some(({ confidence }) => confidence !== null) ? [["sure", "Most confident first"], ["unsure", "Least confident first"]] : []),
      ...(days.length > 1 ? [["newest", "Newest first"], ["oldest", "Oldest first"]] : []),
    ]);
    for (const field of [from, to]) field.closest("label").hidden = days.length < 2;
    onEdit(form, (name, value) => change({ [id]: { [name]: value, shown: ITEMS_AT_FIRST } }));
    byId(id).querySelector(".clear").onclick = () => (change({ [id]: NO_FILTERS }), byId(`${id}-title`).focus({ preventScroll: true }));
    more.onclick = () => {
      const { shown } = view[id];
      change({ [id]: { shown: shown + ITEMS_AT_ONCE } });
      list.children[shown].firstChild.focus();
    };
  }

  draw() {
    const filters = view[this.id];
    const sought = searchable(filters.search).split(/\s+/).filter(Boolean);
    this.matches = this.all.filter((item) => this.#passes(item, filters) && sought.every((word) => this.#wordsOf(item).includes(word)));
    if (filters.order) this.matches.sort(ORDERS[filters.order]);
    fill(this.form, filters);
    this.showFirst(filters.shown);
  }

  showFirst(count) {
    const rows = document.createDocumentFragment();
    for (const item of this.matches.slice(0, count)) rows.append(listItem(item));
    this.list.replaceChildren(rows);
    this.more.hidden = count >= this.matches.length;
    this.more.textContent = `Show more (${number(this.matches.length - count)} left)`;
    this.describe();
  }

  // The count and the filters in words, which is all that a printed page has of them.
  describe() {
    const filters = view[this.id];
    const chosen = (name) => filters[name] && `${this.form.elements[name].closest("label").firstChild.data.trim()}: ${this.form.elements[name].selectedOptions[0]?.text ?? filters[name]}`;
    const named = [
      ...["kind", "side", "agent"].map(chosen),
      filters.by && `${DIVISIONS[filters.by].name}: ${filters.value}`,
      filters.from && `From ${dayText(dayOf(filters.from))}`,
      filters.to && `Up to ${dayText(dayOf(filters.to))}`,
      filters.search.trim() && `Search: “${filters.search.trim()}”`,
      chosen("marked"),
    ].filter(Boolean);
    const [right, wrong] = MARKS.map((mark) => this.matches.filter((item) => markOf(item) === mark).length);
    const undated = filters.from || filters.to ? this.all.filter((item) => item.own.day === null && this.#passes(item, { ...filters, from: "", to: "" })).length : 0;
    const section = byId(this.id);
    section.querySelector("output").textContent = counted(this.matches.length, "item");
    section.querySelector(".filters").textContent = [
      ...(named.length ? named : ["No filters"]),
      chosen("order"),
      right + wrong && `Marked: ${number(right)} right, ${number(wrong)} wrong`,
      undated && `Left out: ${counted(undated, "item")} with no date`,
    ].filter(Boolean).join(" · ");
    section.querySelector(".clear").hidden = !named.length;
  }

  #passes(item, { kind, side, agent, from, to, marked, by, value }) {
    const { day } = item.own;
    return (
      (!kind || item.kind === kind) &&
      isOnSide(item.own, side) &&
      (!agent || agentOf(item) === agent) &&
      (!by || DIVISIONS[by].of(item, side) === value) &&
      (!from || (day !== null && day >= dayOf(from))) &&
      (!to || (day !== null && day <= dayOf(to))) &&
      (!marked || (markOf(item) || "not") === marked)
    );
  }

  #wordsOf(item) {
    if (!this.#words.has(item)) {
      const { speaker, text } = lineOf(item);
      const about = [speaker, item.to, data.talks[item.talk].name, ...item.own.values];
      this.#words.set(item, searchable([text, ...contextOf(item).map(([, words]) => words), ...about].join("\n")));
    }
    return this.#words.get(item);
  }
}

const lists = Object.entries({ open: unanswered, commitments }).filter(([id]) => byId(id)).map(([id, all]) => new List(id, all));
