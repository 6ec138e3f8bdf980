// The rows and their acts: as the page was made, and as they are saved.

const SHOWN_APART = new Set([
  "conversation", "speaker", "text", "act", "act_name", "act_group", "confidence", "start", "end",
  "model_act", "reviewed", "queue", "reviewed_by",
]);

const data = JSON.parse(byId("data").textContent);
const columns = new Map(data.columns.map((name, position) => [name, position]));
const hasLinks = columns.has("index") && columns.has("responds_to");
// A column of the user's own with that name comes after the acts.
const hasLanguage = columns.get("language") < columns.get("act");
const details = data.columns.filter((name) => !SHOWN_APART.has(name) && !(hasLanguage && name === "language") && !(hasLinks && /^(index|responds_to)$/.test(name)));
const acts = new Map();
const talks = new Map();
const rows = data.cells.map((cells, id) => {
  const cell = (name) => cells[columns.get(name)] ?? "";
  if (!talks.has(cell("conversation"))) talks.set(cell("conversation"), { name: cell("conversation"), rows: [], byIndex: new Map() });
  const talk = talks.get(cell("conversation"));
  const row = {
    id, cell, talk,
    key: data.keys[id],
    place: talk.rows.length,
    speaker: cell("speaker") || "(not known)",
    text: cell("text"),
    language: hasLanguage ? cell("language") : "en",
    confidence: cell("confidence") === "" ? null : Number(cell("confidence")),
  };
  talk.rows.push(row);
  if (hasLinks) talk.byIndex.set(cell("index"), row);
  return row;
});

// Map.groupBy, which many phones lack.
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

const labelKey = (label) => label.replace(/\s/g, "").toLowerCase();
const actOf = (code) => acts.get(code) ?? { code, name: code, group: "" };
// A codebook's description stands in for a name in tables, and is too long for one here.
const titleOf = (code) => (actOf(code).name === actOf(code).description ? code : actOf(code).name);
const groupOf = (code) => actOf(code).group || titleOf(code) || "untagged";
const canBeCoded = (row) => Boolean(row?.code || row?.text);
const isUncertain = (row) => !row.reviewed && row.confidence !== null && row.confidence < data.uncertainBelow;
const isChanged = (row) => row.reviewed && row.code !== row.modelCode;
const respondedTo = (row) => (hasLinks && row.cell("responds_to") ? row.talk.byIndex.get(row.cell("responds_to")) : undefined);

// The act's code as the page spells it. One that the page lacks becomes a label of the user's own.
function knownCode(code, name, group) {
  if (!code || acts.has(code)) return code;
  const known = [...acts.keys()].find((other) => labelKey(other) === labelKey(code));
  if (!known) acts.set(code, { code, name: name || code, group: group ?? "", is_own: true });
  return known ?? code;
}

function resetTable() {
  acts.clear();
  for (const act of data.acts) acts.set(act.code, { ...act });
  for (const row of rows) {
    row.code = knownCode(row.cell("act"), row.cell("act_name"), row.cell("act_group"));
    row.reviewed = row.cell("reviewed") !== "";
    [row.modelCode, row.queue, row.by] = ["model_act", "queue", "reviewed_by"].map(row.cell);
  }
}

// A key is name.words.said. A conversation is found by its name or, if that is gone, by all its words.
const [rowsByName, rowsByWords, talkNames] = [new Map(), new Map(), new Set()];
for (const row of rows) {
  const [name, words, said] = row.key.split(".");
  talkNames.add(name);
  rowsByName.set(name + said, row);
  if (!rowsByWords.has(words + said)) rowsByWords.set(words + said, row);
}

function rowWithKey(key) {
  const [name, words, said] = key.split(".");
  return talkNames.has(name) ? rowsByName.get(name + said) : rowsByWords.get(words + said);
}

function savedTable() {
  const header = [...new Set([...data.columns, ...(rows.some((row) => row.by) ? ["reviewed_by"] : [])])];
  const table = rows.map((row) => {
    const { code, name, group } = actOf(row.code);
    const now = {
      act: code, act_name: name, act_group: group,
      model_act: row.modelCode, reviewed: row.reviewed ? "yes" : "", queue: row.queue, reviewed_by: row.by,
    };
    return header.map((column) => (Object.hasOwn(now, column) ? now[column] : row.cell(column)));
  });
  return [header, ...table];
}
