/** Rule ids as links. A click shows the rule in place, so that nobody leaves a turn to look it up. */

import { api, config, messageOf } from "./api.js";
import { html, render, useEffect, useRef, useState } from "./ui.js";

/** @typedef {{id: string, title: string, text: string}} Rule */
/** @typedef {{sections: {title: string, text: string, rules: Rule[]}[]}} Reference */

const RULE_ID = /\b([A-Z]{2,}(?:-[A-Z]+)?-\d+)\b/;

/** @type {Reference | undefined} */
let reference;

/**
 * `rule` is added at the end, unless the text names it.
 * @param {{text: string, rule?: string | null, onOpen?: (id: string) => void}} props
 */
export function Cited({ text, rule, onOpen = show }) {
  const whole = rule && !text.split(RULE_ID).includes(rule) ? `${text} (${rule})` : text;
  /** @type {(id: string) => (event: MouseEvent) => void} */
  const open = (id) => (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(id);
  };
  return whole
    .split(RULE_ID)
    .map((part, index) =>
      index % 2 ? html`<a class="rule-link" href=${address(part)} onClick=${open(part)}>${part}</a>` : part,
    );
}

/**
 * The paragraphs of a rule.
 * @param {{text: string, onOpen: (id: string) => void}} props
 */
export function Prose({ text, onOpen }) {
  return text && text.split("\n").map((paragraph) => html`<p><${Cited} text=${paragraph} onOpen=${onOpen} /></p>`);
}

/** @param {string} id */
const address = (id) => `${config.links.rules}#${id}`;

/**
 * The dialog hangs on the body, so it outlasts the message that it was opened from.
 * @param {string} id
 */
function show(id) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "rule-dialog";
  dialog.setAttribute("aria-labelledby", "rule-dialog-title");
  dialog.onclick = (event) => void (event.target === dialog && dialog.close());
  dialog.onkeydown = (event) => event.stopPropagation(); // the page's shortcuts stay out of it
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(html`<${Card} first=${id} onClose=${() => dialog.close()} />`, dialog);
  dialog.showModal();
}

/** @param {{first: string, onClose: () => void}} props */
function Card({ first, onClose }) {
  const [id, setId] = useState(first);
  const [known, setKnown] = useState(reference);
  const [error, setError] = useState("");
  const close = useRef(/** @type {HTMLButtonElement | null} */ (null));

  useEffect(() => close.current?.focus(), [id]);
  useEffect(() => {
    if (known) return;
    api.get("rules").then(
      (answer) => setKnown((reference = answer)),
      (failure) => {
        setError(messageOf(failure));
      },
    );
  }, []);

  const rule = known?.sections.flatMap(({ rules }) => rules).find((each) => each.id === id);
  const text = rule?.text ?? (known ? "This game has no such rule." : error || "Looking it up…");
  return html`<div>
    <div aria-live="polite">
      <h2 id="rule-dialog-title"><span class="muted">${id}</span> ${rule?.title}</h2>
      <${Prose} text=${text} onOpen=${setId} />
    </div>
    <div class="rule-actions">
      <a href=${address(id)} target="_blank">All the rules of this game</a>
      <button ref=${close} autofocus onClick=${onClose}>Close</button>
    </div>
  </div>`;
}
