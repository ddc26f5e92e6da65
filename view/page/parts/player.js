// Which step shows, and what shows next.

import { byId } from "./dom.js";

const GRID_TIME = 40; // milliseconds for each grid of an animation
const LINK_DELAY = 150; // as browsers limit how often the address may change

export class Player {
  /**
   * @param {import("./data.js").Data} data
   * @param {import("./scene.js").Scene} scene
   */
  constructor(data, scene) {
    this.data = data;
    this.scene = scene;
    this.last = data.index.steps.length - 1;
    this.place = 0;
    this.playing = false;
  }

  /**
   * Pauses, and shows a step.
   * @param {number} place
   */
  go(place) {
    this.pause();
    this.show(place);
  }

  /** @param {number} place */
  show(place) {
    this.place = Math.min(Math.max(place, 0), this.last);
    this.scene.show(this.place);
    byId("scrub").value = this.place;
    byId("link").hash = `step=${this.place}`;
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", byId("link").hash), LINK_DELAY);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    byId("play").textContent = "Play";
  }

  toggle() {
    if (this.playing) {
      this.go(this.place);
      return;
    }
    this.go(this.place === this.last ? 0 : this.place);
    this.playing = true;
    byId("play").textContent = "Pause";
    this.advance();
  }

  advance() {
    if (this.place === this.last) {
      this.pause();
      return;
    }
    this.timer = setTimeout(() => {
      this.show(this.place + 1);
      this.showGrids(byId("animated").checked ? 0 : Number.POSITIVE_INFINITY);
    }, 1000 / byId("speed").value);
  }

  animate() {
    this.pause();
    this.showGrids(0);
  }

  /**
   * Shows the step's animation from some grid on, and then its settled frame.
   * @param {number} from
   */
  showGrids(from) {
    const grid = this.data.step(this.place).animation?.[from];
    if (grid) {
      this.scene.frame.show(this.data.grid(grid));
      this.timer = setTimeout(() => this.showGrids(from + 1), GRID_TIME);
      return;
    }
    this.scene.showFrame();
    if (this.playing) {
      this.advance();
    }
  }

  /** @param {boolean} backward */
  findFailure(backward) {
    const failures = this.data.index.marks.failure ?? [];
    const place = backward
      ? (failures.findLast((at) => at < this.place) ?? failures.at(-1))
      : (failures.find((at) => at > this.place) ?? failures[0]);
    this.go(place ?? this.place);
  }
}
