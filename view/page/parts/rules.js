// What the verifier said: of one step, and of each rule over the whole run.

import { html } from "./dom.js";

export class RulesView {
  /**
   * @param {HTMLElement} list takes every rule
   * @param {HTMLElement} panel takes the verdict on one step
   * @param {{game: string, model?: boolean, rules: object[]}[]} games
   */
  constructor(list, panel, games) {
    this.panel = panel;
    this.rows = new Map();
    this.judge = games[0]?.model ? "model" : "engine";
    list.hidden = games.length === 0;
    for (const { game, rules } of games) {
      const titles = ["Rule", "Statement", "Applied", "False", "At this step"].map((title) => html("th", "", title));
      const body = html("tbody", "", ...rules.map((rule) => this.row(rule)));
      list.append(
        html("h2", "", this.judge === "model" ? "Rules of the model" : `Rules of ${game}`),
        html("table", "", html("thead", "", html("tr", "", ...titles)), body),
      );
    }
  }

  /** @param {{name: string, statement: string, applied: number, false: number}} rule */
  row(rule) {
    const here = html("td", "here");
    const row = html(
      "tr",
      "",
      html("td", "name", rule.name),
      html("td", "statement", rule.statement),
      html("td", "applied", rule.applied ? rule.applied.toLocaleString("en") : "never"),
      html("td", rule.false ? "broken bad" : "broken", rule.false.toLocaleString("en")),
      here,
    );
    this.rows.set(rule.name, { row, here, statement: rule.statement });
    return row;
  }

  /** @param {{engine: object, rules?: object[], failures?: object[]} | null} verdict */
  show(verdict) {
    const rulings = verdict?.rules ?? [];
    for (const [name, { row, here }] of this.rows) {
      const ruling = rulings.find(({ rule }) => rule === name);
      row.className = ruling?.result ?? "";
      here.textContent = ruling?.reason ?? ruling?.result ?? "";
    }
    if (!verdict) {
      this.panel.replaceChildren();
      return;
    }
    const engine = {
      true: `The ${this.judge} agrees.`,
      false: `The ${this.judge} disagrees.`,
      not_applicable: `The ${this.judge} cannot check this step: ${verdict.engine.reason}.`,
    };
    const holding = rulings
      .filter(({ result }) => result === "true")
      .map(({ rule }) =>
        html("li", "", html("code", "", rule), html("span", "sentence", this.rows.get(rule).statement)),
      );
    this.panel.replaceChildren(
      html("p", `engine ${verdict.engine.result}`, engine[verdict.engine.result]),
      ...(verdict.failures ?? []).map(failureCard),
      ...(holding.length > 0 ? [html("h2", "", "Explained by"), html("ul", "holding", ...holding)] : []),
    );
  }
}

/** @param {{check: string, message: string, mismatches?: object[]}} failure */
function failureCard({ check, message, mismatches = [] }) {
  const row = (tag, ...cells) => html("tr", "", ...cells.map((text) => html(tag, "", text)));
  const rows = mismatches.map(({ field, expected, seen }) => row("td", field, expected, seen));
  const table = rows.length > 0 ? html("table", "", row("th", "Field", "Expected", "Seen"), ...rows) : "";
  return html("div", "failure", html("code", "", check), html("p", "", message), table);
}
