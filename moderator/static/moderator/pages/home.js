/** Puts deadlines into local time, and keeps the list fresh. */

import { countdown } from "../../blindplay/time.js";

for (const time of document.querySelectorAll("time")) {
  const { text, left } = countdown(time.dateTime);
  time.textContent = text;
  time.classList.toggle("late", left < 0);
}

document.addEventListener("visibilitychange", () => document.hidden || location.reload());
