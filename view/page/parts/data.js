// The recording, as Go stored it: lines of JSON that refer to each other by number.

export const SIZE = 64;

export class Data {
  /** @param {string} base64 */
  static async load(base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Data((await new Response(stream).text()).trimEnd().split("\n"));
  }

  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines;
    this.index = this.line(lines.length - 1);
  }

  /** @param {number} [number] Line 0 is null. */
  line(number = 0) {
    return JSON.parse(this.lines[number]);
  }

  /** @param {number} place */
  step(place) {
    return this.line(this.index.steps[place]);
  }

  /**
   * @param {number} [number]
   * @returns {string | undefined} a hex digit for each pixel, row after row
   */
  grid(number) {
    return this.line(number)
      ?.map((row) => this.line(row))
      .join("");
  }

  /**
   * @param {{layers?: Record<string, number>, root?: string}} step
   * @returns {Region[]} from the bottom up
   */
  regions(step) {
    return this.index.layers.flatMap((layer) =>
      (this.line(step.layers?.[layer]) ?? []).map(([field, box, text]) => ({
        layer,
        path: (step.root ?? "") + field,
        box,
        text,
      })),
    );
  }
}

/** @typedef {{layer: string, path: string, box: number[], text: string}} Region */
