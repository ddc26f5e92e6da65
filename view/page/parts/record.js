// A record as a tree of fields, each of which knows its path.

import { html } from "./dom.js";

/**
 * Reports whether a path names a field, or a part of it.
 * @param {string} path
 * @param {string} field
 */
export function within(path, field) {
  return path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`);
}

const SHORT = 44; // letters that still fit on one line

/** @param {unknown} value */
function spell(value) {
  if (Array.isArray(value)) {
    return `[${value.map(spell).join(", ")}]`;
  }
  if (value instanceof Object) {
    const fields = Object.entries(value).map(([key, part]) => `${key}: ${spell(part)}`);
    return `{${fields.join(", ")}}`;
  }
  return JSON.stringify(value);
}

export class RecordView {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.lit = undefined;
  }

  /**
   * A value is spelt in one piece unless regions name its parts.
   * @param {object} record
   * @param {import("./data.js").Region[]} regions
   */
  show(record, regions) {
    this.opened = new Set();
    for (const { path } of regions) {
      for (const { index } of path.matchAll(/[.[]/g)) {
        this.opened.add(path.slice(0, index));
      }
    }
    // What the frame shows comes before where it came from.
    const shown = ([key]) => this.opened.has(key);
    const fields = Object.entries(record).toSorted((a, b) => shown(b) - shown(a));
    this.element.replaceChildren(...fields.map(([key, value]) => this.row(key, value, key)));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {string} path
   */
  row(key, value, path) {
    const row = html("div", "field", html("span", "key", key));
    row.dataset.path = path;
    if (!this.opened.has(path)) {
      row.append(html("span", "value", spell(value)));
    } else if (Array.isArray(value) && spell(value).length <= SHORT) {
      const items = value.map((item) => html("span", "item", spell(item)));
      items.forEach((item, i) => {
        item.dataset.path = `${path}[${i}]`;
      });
      row.append(html("span", "value", ...items));
    } else {
      const inner = (part) => (Array.isArray(value) ? `${path}[${part}]` : `${path}.${part}`);
      const parts = Object.entries(value).map(([part, item]) => this.row(part, item, inner(part)));
      row.append(html("div", "parts", ...parts));
      row.classList.toggle("list", Array.isArray(value));
    }
    return row;
  }

  /**
   * Highlights one field.
   * @param {string} path
   * @param {boolean} scroll whether to bring it into view
   */
  point(path, scroll) {
    this.lit?.classList.remove("pointed");
    this.lit = [...this.element.querySelectorAll("[data-path]")].find((field) => field.dataset.path === path);
    this.lit?.classList.add("pointed");
    if (this.lit && scroll) {
      const [field, pane] = [this.lit, this.element].map((element) => element.getBoundingClientRect());
      if (field.top < pane.top || field.bottom > pane.bottom) {
        this.element.scrollTop += field.top - pane.top - pane.height / 3;
      }
    }
  }
}
