// A grid on a canvas, with lines drawn over it.

import { SIZE } from "./data.js";
import { html, svg } from "./dom.js";

export class Picture {
  /**
   * @param {HTMLElement} element
   * @param {string[]} palette as RRGGBB
   */
  constructor(element, palette) {
    this.element = element;
    this.colors = Object.fromEntries(
      palette.map((hex, i) => [i.toString(16), [...hex.match(/../g).map((pair) => Number.parseInt(pair, 16)), 255]]),
    );
    this.canvas = Object.assign(html("canvas", ""), { width: SIZE, height: SIZE });
    this.marks = svg("g", {});
    this.pointed = svg("g", {});
    element.append(this.canvas, svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}` }, this.marks, this.pointed));
  }

  /**
   * @param {string | undefined} grid
   * @param {...SVGElement} marks
   */
  show(grid, ...marks) {
    const image = new ImageData(SIZE, SIZE);
    for (let i = 0; i < (grid?.length ?? 0); i++) {
      image.data.set(this.colors[grid[i]], 4 * i);
    }
    this.canvas.getContext("2d").putImageData(image, 0, 0);
    this.element.classList.toggle("empty", !grid);
    this.marks.replaceChildren(...marks);
  }

  /** @param {import("./data.js").Region[]} regions */
  point(regions) {
    this.pointed.replaceChildren(...boxes(regions, "pointed"));
  }

  /**
   * @param {PointerEvent} event
   * @returns {number[]} the row and column under it
   */
  pixel(event) {
    const { top, left, width } = this.canvas.getBoundingClientRect();
    return [event.clientY - top, event.clientX - left].map((at) =>
      Math.min(Math.max(Math.floor((at * SIZE) / width), 0), SIZE - 1),
    );
  }
}

/**
 * Draws a line over a dark one, so that it shows on any colour.
 * @param {string} d
 * @param {string} className
 */
function haloed(d, className) {
  return [svg("path", { d, class: "halo" }), svg("path", { d, class: className })];
}

/**
 * @param {import("./data.js").Region[]} regions
 * @param {string} className
 */
export function boxes(regions, className) {
  const sides = regions.map(({ box: [top, left, height, width] }) => `M${left} ${top}h${width}v${height}h${-width}z`);
  return haloed(sides.join(""), className);
}

/**
 * @param {import("./data.js").Region[]} regions
 * @param {string} className
 */
export function labels(regions, className) {
  return regions
    .filter(({ text }) => text)
    .map(({ box: [top, left, height, width], text }) =>
      svg("text", { x: left + width / 2, y: top + height / 2, class: className }, text),
    );
}

/**
 * Outlines the pixels in which two grids differ.
 * @param {string | undefined} a
 * @param {string | undefined} b
 * @param {string} className
 */
export function outline(a, b, className) {
  if (!a || !b || a === b) {
    return [];
  }
  const differs = (row, col) => col >= 0 && col < SIZE && a[row * SIZE + col] !== b[row * SIZE + col];
  let d = "";
  for (let row = 0; row <= SIZE; row++) {
    for (let col = 0; col <= SIZE; col++) {
      d += differs(row, col) === differs(row - 1, col) ? "" : `M${col} ${row}h1`;
      d += differs(row, col) === differs(row, col - 1) ? "" : `M${col} ${row}v1`;
    }
  }
  return haloed(d, className);
}

/** @param {number[] | undefined} pixel */
export function circle(pixel) {
  return pixel ? haloed(`M${pixel[1] - 2} ${pixel[0] + 0.5}a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0`, "click") : [];
}
