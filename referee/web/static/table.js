// The table: this phone's position, and what each tap on it asks of the referee.

import { call, queued, recall, remember } from "./api.js";
import { drawBoard, drawPhoto, mark } from "./board.js";
import { $, button, el, fill, onSubmit, para, row } from "./dom.js";
import { drawForm } from "./form.js";
import { rulingCard } from "./rules.js";

let view = null;
let earlier = [];
let held = null; // The place whose moves are lit. The next tap elsewhere asks for a ruling.
let photo = null;
let showsPhoto = false;
/** @type {(game: string) => void} */
let onGame = () => {};

const doubts = () => photo?.doubts.filter((doubt) => (!view.pieces.length || view.places[doubt.place]?.includes("?")) && !doubt.left) ?? [];

function show(next) {
  [view, held] = [next, null];
  remember(`position ${view.game}`, view.text);
  onGame(view.game);
  draw();
  const seats = view.seats.map((name) => button(name, () => change("put", { line: `turn: ${name}` }), { ariaPressed: `${name === view.turn}` }));
  fill($("#turn"), el("span", { className: "soft" }, "Turn"), seats);
  $("#undo").disabled = !earlier.length;
  $("#flip").hidden = !photo;
  $("#moves").open = false;
  drawForm(view.game, view.form, change);
  rest();
}

function draw(near) {
  showsPhoto ? drawPhoto(photo, near) : drawBoard(view.svg);
  $("#flip").textContent = showsPhoto ? "See board" : "See photo";
}

function rest() {
  const open = doubts().map((doubt) => doubt.place);
  const advice = view.pieces.length ? "Tap a hex to put pieces on it. Tap a piece, then where it would go." : view.form.length ? "Fill in the form below, then pick or type a move." : "Pick or type a move.";
  mark({ doubt: open });
  fill(
    $("#panel"),
    open.length > 0 && [para("Tap each orange place, and say what is there."), row(open.map((place) => button(place, () => tapPlace(place))))],
    view.dispute && [para(view.about), row("In dispute:", button(view.dispute, () => check(view.dispute)))],
    view.notices.map((notice) => para(notice, "loss")),
    (view.events ?? []).map((event) => para(event, "event")),
    view.pending && para(view.pending),
    !open.length && para(advice, "soft"),
    photo?.notes.map((note) => para(note, "soft")),
  );
}

async function replace(action, fields, query) {
  const next = await call(action, fields, query);
  earlier = view?.game === next.game ? [...earlier.slice(-200), view.text] : [];
  if (["blank", "load", "file", "dispute", "photo"].includes(action)) photo = next.photo ?? null;
  showsPhoto = action === "photo" || (showsPhoto && photo !== null);
  show(next);
}

const changed = (action, fields) => replace(action, { text: view.text, ...fields });
const change = queued(changed);

function palette(place) {
  const put = queued(async (action, fields) => {
    await changed(action, fields);
    mark({ chosen: [place] });
    fill($("#panel"), palette(place));
  });
  return [
    el("h2", {}, `${place}: ${view.places[place] ?? "nothing"}`),
    row(
      view.pieces.map((piece) => button(piece, () => put("drop", { place, piece }))),
      place in view.places && button("erase", () => put("clear", { key: place })),
    ),
  ];
}

function settle(doubt) {
  const next = () => {
    showsPhoto &&= doubts().length > 0;
    doubts().length ? settle(doubts()[0]) : show(view);
  };
  const take = queued(async (reading) => {
    if (reading) await changed("put", { line: `${doubt.place}: ${reading}` });
    doubt.left = true;
    next();
  });
  const typed = el("form", { className: "row" }, el("input", { ariaLabel: "What is there", placeholder: "Or type it", autocapitalize: "off" }), el("button", {}, "Set"));
  const other = queued(async () => {
    await changed("clear", { key: doubt.place });
    mark({ chosen: [doubt.place] });
    fill($("#panel"), palette(doubt.place));
  });
  draw(doubt.place);
  mark({ doubt: doubts().map((each) => each.place), chosen: [doubt.place] });
  fill(
    $("#panel"),
    el("h2", {}, `What is at ${doubt.place}? (${doubts().length} to check)`),
    para(doubt.why, "soft"),
    row(doubt.alternatives.map(({ reading }) => button(reading, () => take(reading), { className: "reading" }))),
    !view.pieces.length && onSubmit(typed, (reading) => take(reading)),
    row(view.pieces.length > 0 && button("Something else", other), button("Leave it", () => take(null))),
  );
  $("#panel").scrollIntoView({ block: "nearest" });
}

const tapPlace = queued(async (place) => {
  const doubt = !held && doubts().find((each) => each.place === place);
  if (doubt) return settle(doubt);
  // A game with no board to tap has only its photo's places, and a tap corrects one.
  if (!view.pieces.length) return showsPhoto && settle({ place, why: "", alternatives: [] });
  if (held === place) return show(view);
  if (held) {
    const fields = { origin: held, target: place };
    mark({ chosen: [held], aimed: [place] });
    held = null;
    return rule(() => call("tap", { text: view.text, ...fields }));
  }
  const { moves, movable } = await call("lift", { text: view.text, place });
  held = movable ? place : null;
  mark({ lit: moves.map((each) => each.end).filter((end) => end !== place), chosen: [place] });
  const stays = moves.filter((each) => each.end === place || !each.end).map((each) => each.move);
  fill(
    $("#panel"),
    palette(place),
    movable && para("Tap where it would go. Green is legal; anywhere else gets the reason why not.", "soft"),
    row(stays.map((move) => button(move, () => check(move)))),
  );
});

async function rule(request) {
  const { moves, rulings, others = [] } = await request();
  const answer = queued(async (line) => {
    await changed("tell", { line });
    await rule(request);
  });
  const last = rulings.at(-1);
  const instead = (move) => check([...rulings.slice(0, -1).map((each) => `${each.player}: ${each.move}`), move].join("; "));
  const play = last.verdict === "legal" && row(button("Play it", () => change("play", { moves }), { className: "primary" }));
  fill(
    $("#panel"),
    rulings.slice(0, -1).map((ruling) => para(`Legal: ${ruling.move}`, "soft")),
    rulingCard(last, { answer, check: instead, first: play }),
    others.length > 0 && row("Or did you mean", others.map((move) => button(move, () => check(move)))),
  );
  $("#panel h2").scrollIntoView({ block: "nearest" });
}

const check = queued((moves) => rule(() => call("check", { text: view.text, moves })));

const listMoves = queued(async () => {
  const { groups, notes } = await call("moves", { text: view.text });
  const group = ({ piece, moves, count }) => [
    para(count > moves.length ? `${piece}: ${moves.length} of ${count}` : piece, "soft"),
    row(moves.map((move) => button(move, () => check(move)))),
  ];
  fill($("#moves div"), groups.map(group), !groups.length && para("None is certain."), notes.map((note) => para(note, "soft")));
});

export async function openGame(game) {
  const text = recall(`position ${game}`, "");
  [view, earlier] = [null, []];
  $("#move input").value = "";
  await replace("blank", { game }).finally(() => text && remember(`position ${game}`, text));
  if (text) await replace("load", { text });
  earlier = [];
  $("#undo").disabled = true;
}

export const redraw = () => view && show(view);

function chosenFile(input, take) {
  input.onchange = () => {
    const [file] = input.files;
    if (file) queued(take)(file);
    input.value = "";
  };
}

export function start(gameShown) {
  onGame = gameShown;
  $("#board").onclick = (event) => {
    const place = event.target.closest("[data-place]")?.dataset.place;
    if (place) tapPlace(place);
  };
  $("#new").onclick = queued(() => replace("blank", { game: view.game }));
  $("#undo").onclick = queued(async () => {
    if (!earlier.length) return;
    const before = await call("load", { text: earlier.at(-1) });
    earlier.pop();
    photo?.doubts.forEach((doubt) => (doubt.left = false));
    show(before);
  });
  $("#zoom").onclick = () => ($("#zoom").ariaPressed = `${$("#board").classList.toggle("zoomed")}`);
  $("#flip").onclick = () => {
    [showsPhoto, held] = [!showsPhoto, null];
    draw();
    rest();
  };
  $("#moves").ontoggle = () => ($("#moves").open ? listMoves() : fill($("#moves div")));
  $("#disputes").onchange = () => queued((name) => replace("dispute", { name }))($("#disputes").value);
  $("#download").onclick = () => {
    const href = URL.createObjectURL(new Blob([view.text], { type: "application/yaml" }));
    el("a", { href, download: `${view.game}.yaml` }).click();
  };
  onSubmit($("#move"), (moves) => check(moves));
  onSubmit($("#line"), queued((line, input) => changed("put", { line }).then(() => (input.value = ""))));
  chosenFile($("#photo"), (file) => replace("photo", file, `?game=${view.game}`));
  chosenFile($("#open"), (file) => replace("file", file.slice(0, 1_500_000)));
}
