// Building the page. Words only ever become text nodes, so nothing that a user typed is read as markup.

export const $ = (selector) => document.querySelector(selector);

const flat = (children) => children.flat(Infinity).filter(Boolean);

export function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...flat(children));
  return node;
}

export const fill = (node, ...children) => node.replaceChildren(...flat(children));
export const row = (...children) => el("div", { className: "row" }, children);
export const words = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
export const para = (text, className = "") => el("p", { className }, words(text));

export function button(label, onclick, properties = {}) {
  const node = el("button", { type: "button", onclick, ...properties }, label);
  node.dataset.word = label;
  return node;
}

export function menu(label, options, choose) {
  const items = options.map((value) => el("option", { value }, value));
  return el("select", { ariaLabel: label, onchange: (event) => choose(event.target.value) }, el("option", { value: "", hidden: true }, label), items);
}

export function onSubmit(form, take) {
  form.onsubmit = (event) => {
    event.preventDefault();
    const input = form.querySelector("input");
    input.blur();
    if (input.value.trim()) take(input.value.trim(), input);
  };
  return form;
}

export function svg(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export const parsed = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

// Narrows a picture that is on the page to some of its places, with a margin counted in places.
export function crop(picture, places, margin) {
  const toPicture = picture.getScreenCTM()?.inverse();
  const boxes = places.map((place) => picture.querySelector(`[data-place="${place}"] polygon`)?.getBoundingClientRect()).filter(Boolean);
  if (!boxes.length || !boxes[0].width) return;
  const corner = (pick, x, y, sign) =>
    new DOMPoint(pick(...boxes.map((box) => box[x] + sign * margin * box.width)), pick(...boxes.map((box) => box[y] + sign * margin * box.width))).matrixTransform(toPicture);
  const [from, to] = [corner(Math.min, "left", "top", -1), corner(Math.max, "right", "bottom", 1)];
  picture.setAttribute("viewBox", `${from.x} ${from.y} ${to.x - from.x} ${to.y - from.y}`);
  picture.removeAttribute("width");
  picture.removeAttribute("height");
}
