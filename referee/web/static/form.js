// A position as a form. The referee says which rows there are, and what may be picked for each.

import { $, button, el, fill, menu, row } from "./dom.js";

const opened = new Set();

export function drawForm(game, rows, change) {
  const sections = new Map();
  rows.forEach((field, index) => {
    const items = field.items.map((item, at) => button(`${item} ×`, () => change("unpick", { row: index, item: at }), { ariaLabel: `Remove ${item}` }));
    const menus = field.pickers.map((picker, at) => menu(`+ ${picker.label}`, picker.options, (option) => change("pick", { row: index, picker: at, option })));
    const node = el("div", { className: "field", role: "group", ariaLabel: `${field.section}: ${field.label}` }, el("span", { className: "soft" }, field.label), row(items, menus));
    sections.set(field.section, [...(sections.get(field.section) ?? []), node]);
  });
  const section = ([name, fields]) => {
    const key = `${game} ${name}`;
    const ontoggle = (event) => (event.target.open ? opened.add(key) : opened.delete(key));
    return el("details", { open: opened.has(key), ontoggle }, el("summary", {}, name), fields);
  };
  fill($("#form"), [...sections].map(section));
}
