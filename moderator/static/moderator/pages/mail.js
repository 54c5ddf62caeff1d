/** Puts the token of an e-mail's link, which only the browser can see, into the form. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
form.addEventListener("submit", () => (form.token.value = location.hash.slice(1)));

export {};
