// All that the page shows of one step.

import { byId, count, html } from "./dom.js";
import { boxes, circle, labels, outline, Picture } from "./picture.js";
import { RecordView, within } from "./record.js";
import { RulesView } from "./rules.js";

const CHANGES = "changes";
const AT_FIRST = [CHANGES, "moves", "bars"]; // the overlays that start switched on
const HUES = 6; // that style.css has for overlays

export class Scene {
  /** @param {import("./data.js").Data} data */
  constructor(data) {
    const { palette, layers, games } = data.index;
    this.data = data;
    [this.frame, this.drawn, this.expected] = ["frame", "drawn", "expected"].map(
      (id) => new Picture(byId(id), palette),
    );
    this.record = new RecordView(byId("record"));
    this.rules = new RulesView(byId("rules"), byId("verdict"), games ?? []);
    byId("expected-by").textContent = `by the ${this.rules.judge}`;
    this.overlays = [CHANGES, ...layers].map((name, i) => this.addOverlay(name, `hue${i % HUES}`));
    for (const type of ["pointermove", "pointerdown"]) {
      byId("frame").addEventListener(type, (event) => this.pointAtPixel(...this.frame.pixel(event)));
    }
    byId("record").addEventListener("pointerover", (event) => this.pointAtField(event.target.closest("[data-path]")));
    for (const id of ["frame", "record"]) {
      // A finger leaves as soon as it is lifted.
      byId(id).addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.point([]));
    }
  }

  /**
   * @param {string} name
   * @param {string} hue
   */
  addOverlay(name, hue) {
    const box = Object.assign(html("input", ""), { type: "checkbox", name, checked: AT_FIRST.includes(name) });
    box.addEventListener("change", () => this.showFrame());
    byId("layers").append(html("label", `chip ${hue}`, box, name === "hud" ? "HUD" : name));
    return { name, hue, box };
  }

  /** @param {number} place */
  show(place) {
    const { data } = this;
    const step = data.step(place);
    const [record, verdict] = [data.line(step.record), data.line(step.verdict)];
    this.grid = data.grid(step.frame);
    const opens = data.index.levels.some(({ from }) => from === place);
    this.before = opens ? undefined : data.grid(data.step(place - 1).frame);
    this.click = record.click;
    this.regions = data.regions(step);
    this.showFrame();
    this.showBeside("drawn", data.grid(step.drawn));
    this.showBeside("expected", data.grid(step.expected));
    this.showFacts(record, verdict);
    this.record.show(record, this.regions);
    this.rules.show(verdict);
    if (step.story) {
      byId("verdict").append(html("p", "story", step.story));
    }
    byId("animate").hidden = !step.animation;
    byId("animate").textContent = `Play ${count((step.animation?.length ?? 0) + 1, "grid")}`;
    byId("reasoning-box").hidden = !step.reasoning;
    byId("reasoning").textContent = step.reasoning ?? "";
    this.point([]);
  }

  showFrame() {
    const marks = this.overlays
      .filter(({ box }) => box.checked)
      .flatMap(({ name, hue }) => {
        const regions = this.regions.filter(({ layer }) => layer === name);
        return name === CHANGES
          ? outline(this.grid, this.before, hue)
          : [...boxes(regions, hue), ...labels(regions, hue)];
      });
    this.frame.show(this.grid, ...marks, ...circle(this.click));
  }

  /**
   * @param {"drawn" | "expected"} id
   * @param {string | undefined} grid
   */
  showBeside(id, grid) {
    byId(`${id}-figure`).hidden = !grid;
    this[id].show(grid, ...outline(grid, this.grid, "wrong"));
  }

  /**
   * @param {Record<string, any>} record
   * @param {{inferred?: string[]} | null} verdict
   */
  showFacts(record, verdict) {
    const action =
      record.action ?? (verdict?.inferred ? `${verdict.inferred.join(" or ")} (inferred)` : "action unknown");
    const facts = [record.game, action, record.state === "NOT_FINISHED" ? undefined : record.state];
    byId("link").textContent = `Step ${record.step}`;
    byId("facts").replaceChildren(...facts.filter(Boolean).map((fact) => html("code", "", fact)));
    byId("unexplained").textContent = count(record.unexplained ?? 0, "unexplained pixel");
    byId("unexplained").className = record.unexplained ? "bad" : "good";
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  pointAtPixel(row, col) {
    const area = ({ box }) => box[2] * box[3];
    const under = this.regions.filter(
      ({ box: [top, left, height, width] }) => row >= top && row < top + height && col >= left && col < left + width,
    );
    // Of equals, the last is drawn on top.
    const smallest = under.toSorted((a, b) => area(b) - area(a)).slice(-1);
    this.point(smallest, smallest[0]?.path, `[${row}, ${col}] `);
  }

  /** @param {HTMLElement | null} field */
  pointAtField(field) {
    const path = field?.dataset.path ?? "";
    const parts = this.regions.filter((region) => within(region.path, path));
    const wholes = this.regions.filter((region) => within(path, region.path));
    this.point(parts.length > 0 ? parts : wholes, path, "", false);
  }

  /**
   * @param {import("./data.js").Region[]} regions
   * @param {string} [path]
   * @param {string} [pixel]
   * @param {boolean} [scroll] whether to bring the field into view
   */
  point(regions, path = "", pixel = "", scroll = true) {
    this.frame.point(regions);
    this.record.point(path, scroll);
    byId("pointer").textContent = pixel + path;
  }
}
