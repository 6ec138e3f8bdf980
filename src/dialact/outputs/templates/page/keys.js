// Keys press the buttons that show them, so a disabled button disables its key.

const SAME_KEYS = new Map([["ArrowDown", "J"], ["ArrowUp", "K"]]);
const CONTROL_KEYS = new Map([["z", "U"], ["s", "S"]]);

// Arrows step through a list without opening it, and each step is a change.
let isStepping = false;

function onKey(event) {
  const { key, target } = event;
  const withControl = event.ctrlKey || event.metaKey;
  isStepping = target.matches("select") && /^(Arrow|Page|Home|End)/.test(key);
  if (event.defaultPrevented || event.isComposing || event.altKey || isStepping || document.querySelector("dialog[open]")) return;
  if (target.matches("select, [type=search]") && key === "Enter") return (event.preventDefault(), select(view().at));
  if (target.matches("[type=search]") && !(withControl && key === "s")) return;
  if (key === "Enter" && target.matches("button, summary")) return;
  const name = withControl ? !event.shiftKey && CONTROL_KEYS.get(key) : (SAME_KEYS.get(key) ?? key);
  const buttons = [...document.querySelectorAll("[aria-keyshortcuts]")];
  const button = name && buttons.find((button) => button.ariaKeyShortcuts.toLowerCase() === name.toLowerCase());
  if (!button) return;
  event.preventDefault();
  // A key that is held down may move, but must not vouch for rows that nobody has read.
  if (!event.repeat || button.matches("#previous, #next")) button.click();
}

function focusRow() {
  (drawn.get(selected()) ?? byId("rows")).focus({ preventScroll: true });
}

function onFilterChosen({ target }) {
  if (target.matches("select") && !isStepping) focusRow();
  isStepping = false;
}
