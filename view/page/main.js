// Starts the page, and binds its controls and keys.

import { Data } from "./parts/data.js";
import { byId } from "./parts/dom.js";
import { Player } from "./parts/player.js";
import { Scene } from "./parts/scene.js";
import { drawTimeline } from "./parts/timeline.js";

const data = await Data.load(byId("data").textContent);
const player = new Player(data, new Scene(data));
const { name, summary, marks } = data.index;

document.title = `${name} · arcparse`;
byId("name").textContent = name;
byId("summary").textContent = summary;
byId("summary").classList.toggle("bad", Boolean(marks.failure));
byId("failure").disabled = !marks.failure;
drawTimeline(data.index);

/** @type {[key: string, button: ?string, run: (event: UIEvent) => void][]} */
const commands = [
  ["arrowleft", "previous", () => player.go(player.place - 1)],
  ["arrowright", "next", () => player.go(player.place + 1)],
  [" ", "play", () => player.toggle()],
  ["a", "animate", () => player.animate()],
  ["f", "failure", (event) => player.findFailure(event.shiftKey)],
  ["home", null, () => player.go(0)],
  ["end", null, () => player.go(player.last)],
];

for (const [, button, run] of commands) {
  byId(button)?.addEventListener("click", run);
}
document.addEventListener("keydown", (event) => {
  const command = commands.find(([key]) => key === event.key.toLowerCase());
  // Space still ticks a box that was reached with Tab.
  const ticks = event.key === " " && event.target.matches("[type=checkbox]:focus-visible");
  if (command && !ticks && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    command[2](event);
  }
});
// After a click, the keys belong to the player again.
document.addEventListener("click", (event) => {
  if (event.detail > 0 && !event.target.matches("select")) {
    setTimeout(() => document.activeElement.blur());
  }
});
byId("scrub").addEventListener("input", (event) => player.go(event.target.valueAsNumber));

const followLink = () => player.go(Number(location.hash.match(/^#(?:step=)?(\d+)$/)?.[1] ?? 0));
addEventListener("hashchange", followLink);
followLink();
document.body.classList.add("ready");
