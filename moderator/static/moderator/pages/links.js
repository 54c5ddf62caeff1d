/** Copying links, printing, and asking before a seat is taken away. */

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.addEventListener("click", () => {
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    // Plain HTTP on a local network has no clipboard API.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}

document.querySelector("button[data-print]")?.addEventListener("click", () => print());

for (const button of document.querySelectorAll("button[data-confirm]")) {
  button.addEventListener("click", (event) => {
    if (!confirm(button.getAttribute("data-confirm") ?? "")) event.preventDefault();
  });
}
