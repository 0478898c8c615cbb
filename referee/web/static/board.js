// The picture of the table, or the photo of it, and the marks on its places.

import { $, crop, fill, parsed, svg } from "./dom.js";

const placesOf = (picture) => [...picture.querySelectorAll("[data-place]")].map((node) => node.dataset.place);

export function drawBoard(text) {
  const picture = parsed(text);
  fill($("#board"), picture);
  crop(picture, placesOf(picture), 0.15);
}

export function drawPhoto({ image, size: [width, height], outlines }, near) {
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}` });
  picture.append(svg("image", { href: image, width, height }));
  for (const [place, corners] of Object.entries(outlines)) {
    const group = picture.appendChild(svg("g", { "data-place": place }));
    group.append(svg("polygon", { points: corners.join(" "), fill: "transparent" }));
  }
  fill($("#board"), picture);
  crop(picture, near ? [near] : placesOf(picture), near ? 1.4 : 0.1);
}

// `marks` has a list of places for each class. They are drawn last, over the neighbours' edges.
export function mark(marks) {
  const picture = $("#board svg");
  picture.querySelectorAll(".mark").forEach((node) => node.remove());
  for (const [kind, places] of Object.entries(marks)) {
    for (const group of places.map((place) => picture.querySelector(`[data-place="${place}"]`)).filter(Boolean)) {
      const transform = group.parentNode.getAttribute("transform") ?? "";
      const points = group.querySelector("polygon").getAttribute("points");
      picture.append(svg("polygon", { points, transform, class: `mark ${kind}`, "data-mark": group.dataset.place }));
    }
  }
}
