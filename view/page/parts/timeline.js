// The levels and marks behind the slider.

import { byId, html, svg } from "./dom.js";

/** @param {{steps: number[], levels: {from: number, completed: ?number}[], marks: Record<string, number[]>}} index */
export function drawTimeline({ steps, levels, marks }) {
  const last = Math.max(steps.length - 1, 1);
  byId("scrub").max = steps.length - 1;
  levels.forEach(({ from, completed }, i) => {
    const band = html("span", "", completed === null ? "" : `L${completed + 1}`);
    band.style.width = `${(100 * ((levels[i + 1]?.from ?? last) - from)) / last}%`;
    byId("levels").append(band);
  });
  byId("marks").setAttribute("viewBox", `0 0 ${last} 1`);
  for (const kind of ["reset", "loss", "win", "failure"]) {
    const d = (marks[kind] ?? []).map((place) => `M${place} 1V${kind === "failure" ? 0 : 0.6}`).join("");
    byId("marks").append(svg("path", { d, class: `mark ${kind}` }));
  }
}
