"use strict";

// What both pages share: searching, and a person's decisions, kept in the browser and taken to and from a CSV file.

// A search overlooks case, accents and the width of letters.
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().replaceAll("ß", "ss");

const Csv = {
  // As in dialact's own CSV, what a spreadsheet would run gets an apostrophe.
  FORMULA: /^'*(?![-+]?\p{Nd}+(\.\p{Nd}+)?$)[\s\x1c-\x1f\x85]*[=+\-@]/u,

  // Without the byte order mark, Excel garbles accents.
  lines(table) {
    const cell = (text) => {
      const guarded = Csv.FORMULA.test(text) ? `'${text}` : text;
      return /[",\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
    };
    return ["\ufeff", ...table.map((cells) => `${cells.map((value) => cell(`${value ?? ""}`)).join(",")}\r\n`)];
  },

  table(text, separator) {
    const table = [[]];
    const cells = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
    for (const [, quoted, plain, end] of text.matchAll(cells)) {
      const cell = quoted?.replaceAll('""', '"') ?? plain;
      table.at(-1).push(cell.startsWith("'") && Csv.FORMULA.test(cell) ? cell.slice(1) : cell);
      if (end !== separator) table.push([]);
    }
    return table.filter((row) => row.some((cell) => cell.trim()));
  },

  // An object for each row under the header that has the `needed` columns, however a spreadsheet saved the file since.
  // Headings are given in lower case, with underscores for spaces.
  async records(file, needed) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    let text;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "windows-1252").decode(bytes);
    }
    const headings = (row) => row.map((cell) => cell.trim().toLowerCase().replaceAll(" ", "_"));
    for (const separator of [",", ";", "\t"]) {
      const table = Csv.table(text, separator);
      const top = table.slice(0, 20).findIndex((row) => needed.every((name) => headings(row).includes(name)));
      if (top < 0) continue;
      const names = headings(table[top]);
      return table.slice(top + 1).map((row) => Object.fromEntries(names.map((name, i) => [name, row[i] ?? ""])));
    }
    throw new Error(`${file.name} is not a CSV file with the columns ${needed.join(", ")}. Choose one that was saved here.`);
  },
};

// One coder's work on one project: a list of steps, which are the page's to define. They must name what they decide by
// its content, never by its position, so that they hold when the page is made again from more talk.
class Work {
  steps = [];
  unsaved = false;
  // False once the browser has refused to store something.
  isKept = true;
  #asking = null;

  // `project` has an id, a name and a coder. `onChange(elsewhere)` is called when another tab changes the steps, and
  // when `unsaved` or `isKept` changes with no step.
  constructor(kind, project, onChange) {
    Object.assign(this, { kind, project, onChange });
    this.read();
    addEventListener("storage", ({ key }) => key === this.key && (this.read(), onChange(true)));
    addEventListener("beforeunload", (event) => this.unsaved && !this.isKept && event.preventDefault());
  }

  get key() {
    return `dialact/${this.kind}/${this.project.id}/${(this.project.coder ?? "").toLowerCase()}`;
  }

  recall(key) {
    return this.#withStorage((storage) => JSON.parse(storage.getItem(key)));
  }

  remember(key, value) {
    this.#withStorage((storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value))));
  }

  read() {
    const { steps = [], unsaved = false } = this.recall(this.key) ?? {};
    Object.assign(this, { steps, unsaved });
    this.#asking?.remove();
  }

  add(step) {
    this.replace([...this.steps, step]);
  }

  undo() {
    const last = this.steps.at(-1);
    this.replace(this.steps.slice(0, -1));
    return last;
  }

  replace(steps, unsaved = true) {
    Object.assign(this, { steps, unsaved });
    this.#asking?.remove();
    this.remember(this.key, { format: 1, project: this.project, steps, unsaved });
  }

  // The other projects and coders of this kind that the browser holds.
  others() {
    const keys = this.#withStorage(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(`dialact/${this.kind}/`) && key !== this.key).map((key) => this.recall(key));
  }

  // No browser tells a page whether its download was refused or cancelled, so the work is unsaved until the person
  // says that the file is there. The question is a <p class="asking">, put at the end of `parent`.
  save(fileName, table, parent) {
    const href = URL.createObjectURL(new Blob(Csv.lines(table), { type: "text/csv;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    this.#asking?.remove();
    if (!this.unsaved) return;
    const button = (textContent, onclick) => Object.assign(document.createElement("button"), { type: "button", textContent, onclick });
    this.#asking = Object.assign(document.createElement("p"), { className: "asking", role: "status" });
    this.#asking.append(
      `Is ${fileName} among your downloads? `,
      button("Yes, it is there", () => (this.replace(this.steps, false), this.onChange(false))),
      " ",
      button("No", () => this.#asking.replaceChildren("Allow downloads for this page, and save again.")),
    );
    parent.append(this.#asking);
  }

  #withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      if (this.isKept) queueMicrotask(() => this.onChange(false));
      this.isKept = false;
      return null;
    }
  }
}
