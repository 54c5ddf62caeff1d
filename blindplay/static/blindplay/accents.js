/** Gives `data-seat` a colour for teams of any name: a tint of the team's first power. theme.css has the usual two. */

/** @typedef {{team: string, colour: string}} Member */

const USUAL = ["axis", "allies"];
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** @param {Member[]} powers */
export function colourTeams(powers) {
  const teams = new Map(powers.toReversed().map(({ team, colour }) => [team, colour]));
  const rules = [...teams]
    .filter(([team, colour]) => !USUAL.includes(team) && CSS.supports("color", colour))
    .map(([team, colour]) => `[data-seat=${CSS.escape(team)}] { --accent: color-mix(in srgb, ${colour} 72%, #fff) }`);
  sheet.replaceSync(`@media screen { ${rules.join("\n")} }`);
}

const given = document.getElementById("accents")?.textContent;
if (given) colourTeams(JSON.parse(given));
