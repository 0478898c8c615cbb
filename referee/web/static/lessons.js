// The course. This phone keeps which lessons are done, and the answers to the task in hand.

import { call, queued, recall, remember } from "./api.js";
import { $, button, crop, el, fill, onSubmit, para, parsed, row, words } from "./dom.js";
import { ruleLink, rulingCard } from "./rules.js";

function line(told) {
  if (told.ruling) return rulingCard(told.ruling);
  if (told.kind === "rule") return el("p", { className: "says" }, words(told.text), " ", ruleLink(told.rule));
  const boxed = ["right", "wrong", "hint"].includes(told.kind);
  return boxed ? el("div", { className: `card ${told.kind}` }, para(told.text)) : para(told.text, told.kind);
}

export const listLessons = queued(async (game) => {
  const { lessons } = await call("lessons", { game });
  const done = recall(`lessons ${game}`, []);
  const entry = ({ id, title, part }, index) => [
    part !== lessons[index - 1]?.part && el("h2", {}, part),
    row(button(done.includes(id) ? `${title} ✓` : title, () => take(game, id, 0, []))),
  ];
  fill($("#learn"), lessons.map(entry));
});

const take = queued(async (game, name, task, answers) => {
  const step = await call("lesson", { game, name, task, answers });
  const answer = (text) => take(game, name, task, [...answers, text]);
  const onward = () => (step.last ? listLessons(game) : take(game, name, task + 1, []));
  const picture = step.svg && parsed(step.svg);
  const typed = el("form", { className: "row" }, el("input", { ariaLabel: "Your answer", placeholder: "Or type it", autocapitalize: "off" }), el("button", {}, "Go"));
  if (step.done && step.last) remember(`lessons ${game}`, [...new Set([...recall(`lessons ${game}`, []), name])]);
  fill(
    $("#learn"),
    el("h2", {}, step.title),
    step.opening.map(line),
    picture && el("div", { className: "picture" }, picture),
    el("div", { id: "told" }, step.told.map(line)),
    step.done
      ? row(button("Go on", onward, { className: "primary" }))
      : [el("h2", {}, words(step.asks)), row(step.choices.map((choice) => button(choice, () => answer(choice)))), onSubmit(typed, answer)],
    row(!step.done && [button("Hint", () => answer("hint")), button("Start over", () => take(game, name, task, []))], button("All lessons", () => listLessons(game))),
  );
  if (picture) crop(picture, step.focus, 1.05);
  answers.length ? $("#told").scrollIntoView({ block: "nearest" }) : scrollTo(0, 0);
});
