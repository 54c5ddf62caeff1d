/** How to work the console. The rules themselves are in the reference. */

export const LESSONS = [
  {
    title: "Giving orders",
    text: "Click a unit and then a dotted hex, or drag it there. Click a ringed enemy to attack it. Orders gather in a draft, which your teammates see and which rolls nothing.",
  },
  {
    title: "Carrying them out",
    text: "“Carry out” plays the draft and asks you again, so you can look before you go on. “Carry out and end” also ends your half of the phase. Neither can be taken back.",
  },
  {
    title: "Reading the map",
    text: "Shaded hexes are out of your sight. Dark square counters are the western side's, and light round ones the eastern. A dashed counter is an enemy where you last saw it, with the turn. A point shows which way a vehicle faces.",
  },
  {
    title: "Marks on a counter",
    text: "! is disrupted, × is damaged, a red number counts hits that are still face down, and + is a passenger.",
  },
];

export const KEYS = {
  U: "takes the next unit that can act",
  M: "goes to the map, where the arrow keys and Enter choose hexes",
  "1-9": "gives the order of that number",
  "[ ]": "turns a vehicle left or right",
  V: "begins or ends choosing a route hex by hex; so does Shift with a click",
  L: "shows sight and range from the hex that you point at",
  C: "carries out the draft",
  "Ctrl+Enter": "carries out the draft, and ends your half of the phase",
  N: "ends a phase in which you have no orders",
  F: "takes the ready-made answer",
  "Ctrl+Z": "undoes the last order",
  H: "opens your team's history",
  Esc: "closes the menu, then lets go of the unit, then of the hex",
  "?": "opens this page",
};
