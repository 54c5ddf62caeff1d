/** Keeps the presets and the single switches of the new-game form in step. */

const section = /** @type {HTMLElement} */ (document.querySelector(".house"));
/** @type {Record<string, Record<string, string>>} */
const presets = JSON.parse(section.querySelector("#presets")?.textContent ?? "{}");
const radios = /** @type {HTMLInputElement[]} */ ([...section.querySelectorAll("[name=preset]")]);
const boxes = /** @type {HTMLInputElement[]} */ ([...section.querySelectorAll(".switch input")]);
const lists = /** @type {HTMLSelectElement[]} */ ([...section.querySelectorAll(".switch select")]);

/** @param {Record<string, string>} switches */
function apply(switches) {
  for (const box of boxes) box.checked = box.name in switches;
  for (const list of lists) list.value = switches[list.name] ?? list.options[0].value;
}

function describe() {
  const on = [...boxes.filter((box) => box.checked), ...lists.filter((list) => list.selectedIndex > 0)];
  const same = Object.entries(presets).find(
    ([, switches]) =>
      Object.keys(switches).length === on.length && on.every((each) => switches[each.name] === each.value),
  );
  for (const radio of radios) radio.checked = radio.value === (same?.[0] ?? "own");
  /** @type {HTMLElement} */ (section.querySelector("#house-count")).textContent = `· ${on.length || "none"} on`;
}

section.addEventListener("change", ({ target }) => {
  const radio = radios.find((each) => each === target);
  if (radio) apply(presets[radio.value]);
  describe();
});
describe();

export {};
