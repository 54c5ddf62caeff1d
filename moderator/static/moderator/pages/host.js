/** Posts the host link's token, which only the browser can see. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("host"));
const token = location.hash.slice(1);

if (token) {
  // The token is lasting, so it must not stay in the address bar or the tab's history.
  history.replaceState(null, "", location.pathname);
  form.token.value = token;
  form.submit();
}
addEventListener("hashchange", () => location.reload());
