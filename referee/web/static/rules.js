// Rulings and rules, as the referee words them.

import { call, queued } from "./api.js";
import { $, button, el, fill, para, row, words } from "./dom.js";

const RESTS_ON = { assumed: "This rests on an assumed rule.", community: "This rests on a community source." };

const credit = (clause) => [clause.source, clause.section].filter(Boolean).join(", ");

export const ruleLink = (id, label = id) => button(label, () => openRule(id), { className: "link" });

function reading({ name, why, values, default: usual }) {
  const lines = values.map((each) => para(`\`${each.value}\` (${each.value === usual ? "default; " : ""}${each.source}): ${each.says}`, "soft"));
  return [para(`Reading \`${name}\`: ${why}`), lines];
}

const openRule = queued(async (name) => {
  const rule = await call("rule", { name });
  const links = Object.entries(rule.links).filter(([, others]) => others.length);
  fill(
    $("#rule div"),
    el("h2", {}, rule.id),
    rule.clauses.map((clause) => [para(clause.says), para(`${credit(clause)}: ${rule.sources[clause.source]}`, "soft")]),
    rule.readings.map(reading),
    links.map(([link, others]) => row(el("span", { className: "soft" }, link), others.map((other) => ruleLink(other)))),
    rule.gherkin.map((example) => el("details", {}, el("summary", {}, example.name), el("pre", {}, example.steps.join("\n")))),
  );
  if (!$("#rule").open) $("#rule").showModal();
});

// `actions` may have `answer(line)` and `check(moves)`. Without them a ruling is only read.
export function rulingCard(ruling, actions = {}) {
  const reasons = ruling.because.map((reason, index) => [
    reason.here !== ruling.because[index - 1]?.here && para(reason.here),
    el("p", { className: "says" }, reason.says, " ", ruleLink(reason.rule, `${reason.rule} (${credit(reason)})`)),
  ]);
  const questions = ruling.needs.map((need) => [
    el("h2", {}, words(need.question)),
    ruling.viewer
      ? para(`That is hidden from ${ruling.viewer} until the moves before it are played.`, "soft")
      : [
          row(need.answers.map((reply) => button(reply.answer, () => actions.answer(reply.line)))),
          need.samples && para("These are examples. If none is right, put down what is really there.", "soft"),
        ],
  ]);
  const instead = ruling.instead.map((move) => (actions.check ? button(move, () => actions.check(move)) : el("code", {}, move)));
  return el(
    "div",
    { className: `card ${ruling.verdict}` },
    el("h2", {}, el("span", { className: "verdict" }, ruling.verdict), ` ${ruling.player === "?" ? "" : `${ruling.player}: `}${ruling.move}`),
    ruling.rests_on && para(RESTS_ON[ruling.rests_on], "move"),
    questions,
    actions.first,
    reasons,
    ruling.events.map((event) => para(event.text, event.loses ? "loss" : "event")),
    ruling.otherwise.map((other) => para(`Otherwise (\`${other.reading}=${other.value}\`): ${other.text}`)),
    instead.length > 0 && row("Legal instead:", instead),
    ruling.assumed.map((text) => para(`Assumed: ${text}`, "soft")),
  );
}

export const ask = queued(async (game, question) => {
  const { answers, cards } = await call("ask", { game, question });
  const card = (...children) => el("div", { className: "card" }, children);
  fill(
    $("#answers"),
    cards.map((each) => card(para(`${each.name} (${each.kind}; ${each.source}): ${each.says}`))),
    answers.map((rule) => card(para(rule.says), rule.readings.map(reading), ruleLink(rule.rule, `${rule.rule} (${credit(rule)})`))),
    para(answers.length ? "These are the nearest rules. To settle a real position, use the table." : "No rule that the referee knows answers that.", "soft"),
  );
});
