// Talking to the referee. Every rule is on its side.

import { $, fill, words } from "./dom.js";

class Refused extends Error {}

export async function call(action, fields, query = "") {
  const body = fields instanceof Blob ? fields : JSON.stringify(fields);
  const reply = await fetch(`api/${action}${query}`, { method: "POST", body }).catch(() => {
    throw new Refused("The referee cannot be reached. Is `referee serve` still running? Your position is kept here.");
  });
  if (reply.ok) return reply.json();
  const isJson = reply.headers.get("content-type") === "application/json";
  throw new Refused(isJson ? (await reply.json()).problems.join("\n") : await reply.text());
}

let last = Promise.resolve();
let waiting = 0;

// Taps take their turn, so that a quick second one builds on the first.
export function queued(work) {
  return (...given) => {
    document.body.classList.toggle("busy", ++waiting > 0);
    last = last.then(async () => {
      $("#problem").hidden = true;
      try {
        await work(...given);
      } catch (error) {
        fill($("#problem"), words(error.message));
        $("#problem").hidden = false;
        if (!(error instanceof Refused)) console.error(error);
      }
      document.body.classList.toggle("busy", --waiting > 0);
    });
  };
}

// A browser that refuses storage still gets a working page.
export function recall(key, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

// Each tab has its own copy, and a new tab starts from the latest.
export function remember(key, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
  } catch {
    // The browser refuses storage, so the value lasts until the page is closed.
  }
}
