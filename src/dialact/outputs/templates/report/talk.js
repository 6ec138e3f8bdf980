// An item in its conversation.

const LINES_AT_ONCE = 100;
const dialog = document.querySelector("dialog");

function talkLine(item, at) {
  const { speaker, role, text, act, time } = lineOf(item, at);
  const className = at === item.at ? "chosen" : at === item.other || at === item.what ? "related" : "";
  const about = [role !== speaker.toLowerCase() && role, time].filter(Boolean).join(" · ");
  const who = create("span", "who", quoted("speaker", speaker), " ", create("small", "", about));
  const row = create("li", className, who, Object.assign(create("span", "text", text), { dir: "auto", lang: data.talks[item.talk].language }), create("small", "", act));
  return Object.assign(row, { ariaCurrent: at === item.at });
}

// The lines that the page holds within `reach` of the item. The rest are counted.
function drawLines(item, reach) {
  const { lines, length } = data.talks[item.talk];
  const held = Object.keys(lines).map(Number);
  const middle = held.indexOf(item.at);
  const [first, stop] = [Math.max(middle - reach, 0), Math.min(middle + reach, held.length)];
  const widen = (at) => () => (drawLines(item, reach + LINES_AT_ONCE), dialog.querySelector(`[value="${at}"]`).scrollIntoView({ block: "center" }));
  const gap = (count) => count > 0 && create("li", "omitted", `${counted(count, "line")} not included in this report`);
  const rows = held.slice(first, stop).flatMap((at, i) => [
    i > 0 && gap(at - held[first + i - 1] - 1),
    Object.assign(talkLine(item, at), { value: at }),
  ]);
  const earlier = first ? create("li", "omitted", button("", widen(held[first]), "Show earlier")) : gap(held[0]);
  const later = stop < held.length ? create("li", "omitted", button("", widen(held[stop - 1]), "Show later")) : gap(length - held.at(-1) - 1);
  dialog.querySelector("ol").replaceChildren(...[earlier, ...rows, later].filter(Boolean));
}

function drawTalk() {
  const item = items.get(view.item);
  if (!item) return dialog.close();
  const { matches } = lists.find(({ all }) => all.includes(item));
  const place = matches.indexOf(item);
  for (const [id, step] of [["previous", -1], ["next", 1]]) {
    byId(id).disabled = place < 0 || !matches[place + step];
    byId(id).onclick = () => change({ item: matches[place + step].key });
  }
  byId("talk-name").replaceChildren(...whereAndWho(item));
  byId("talk-verdict").replaceChildren(standingFor(item, create("div", "", ...badges(item), markButtons(item))));
  drawLines(item, LINES_AT_ONCE);
  if (!dialog.open) dialog.showModal();
  if (!dialog.querySelector("nav :focus:enabled")) byId("talk").focus({ preventScroll: true });
  const chosen = dialog.querySelector(".chosen");
  byId("talk").scrollTop = chosen.offsetTop - byId("talk").clientHeight / 3;
}

function startTalk() {
  byId("close").onclick = () => dialog.close();
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  // Opening it was a step in the history, which closing takes back.
  dialog.addEventListener("close", () => view.item && !dialog.open && history.back());
}
