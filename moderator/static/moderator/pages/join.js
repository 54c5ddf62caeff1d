/** Shows what an invitation is for, before it is spent. */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (part("join"));

async function preview() {
  try {
    const response = await fetch(form.dataset.preview ?? "", { method: "POST", body: new FormData(form) });
    if (response.status === 403)
      return { refusal: "Blindplay needs cookies to keep your seat. Allow them and reload." };
    return await response.json();
  } catch {
    return { refusal: "The server did not answer. Reload to try again." };
  }
}

// Pasting a second invitation into the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
form.token.value = location.hash.slice(1);

const invitation = await preview();
if (invitation.screen) {
  location.replace(invitation.screen);
} else if (invitation.refusal) {
  part("refusal").textContent = invitation.refusal;
  part("refused").hidden = false;
} else {
  part("game").textContent = invitation.game;
  part("title").textContent = invitation.title;
  part("powers").textContent = invitation.powers.join(" · ");
  part("replaces").textContent = invitation.replaces
    ? `You take over from ${invitation.replaces}, with all that the team knows.`
    : "";
  part("once").hidden = invitation.for_room;
  part("naming").hidden = invitation.named;
  form.dataset.seat = invitation.seat;
  form.hidden = false;
}

export {};
