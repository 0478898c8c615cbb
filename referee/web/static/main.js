// The game's menu and the three tabs.

import { call, queued, recall, remember } from "./api.js";
import { $, el, fill, menu, onSubmit } from "./dom.js";
import { listLessons } from "./lessons.js";
import { ask } from "./rules.js";
import { openGame, redraw, start } from "./table.js";

let games = [];
const named = (name) => games.find((game) => game.name === name);

function showTab(name) {
  for (const tab of $("nav").querySelectorAll("[data-tab]")) {
    tab.ariaPressed = `${tab.dataset.tab === name}`;
    $(`#${tab.dataset.tab}`).hidden = tab.dataset.tab !== name;
  }
  if (name === "learn") listLessons($("#game").value);
  if (name === "table") redraw();
}

async function choose(name) {
  fill($("#answers"));
  await openGame(name);
  if (!$("#learn").hidden) listLessons(name);
}

// The cookie has the token now, so it need not stay in the address bar.
history.replaceState(null, "", "/");
start((name) => {
  $("#game").value = name;
  $("#camera").hidden = !named(name).photo;
  fill($("#disputes"), [...menu("A shipped dispute", named(name).disputes).children]);
  $("#disputes").value = "";
  remember("game", name);
});
$("nav").onclick = (event) => event.target.dataset.tab && showTab(event.target.dataset.tab);
$("#game").onchange = () => queued(choose)($("#game").value);
$("#problem").onclick = () => ($("#problem").hidden = true);
onSubmit($("#question"), (question) => ask($("#game").value, question));
queued(async () => {
  ({ games } = await call("games", {}));
  fill($("#game"), games.map((game) => el("option", { value: game.name }, game.title)));
  await choose((named(recall("game", "")) ?? games[0]).name);
})();
