/** Gathering changes to the true board, and making them as one correction. */

import { html } from "../../blindplay/ui.js";
import { RESERVE } from "../../teams/selection.js";
import { Proposal, useKept } from "./acts.js";
import { ChangeList } from "./change-list.js";
import { TextEditor, TreasuryEditor, ZoneEditor } from "./editors.js";
import { isSettingUp } from "./halt.js";

/** @import { Desk } from "./dashboard.js" */

/** @param {Desk} props */
export function Correct({ facts, truth, zone, changes, done }) {
  const [{ editor, reason }, keep] = useKept("correct", { editor: "Map", reason: "" });
  const settingUp = isSettingUp(truth);
  /** @type {Record<string, unknown>} */
  const editors = {
    Map: zone
      ? html`<${ZoneEditor} key=${zone} facts=${facts} changes=${changes} zone=${zone} />`
      : html`<p class="muted">Click a zone on the map to change its units or its owner.</p>`,
    Reserve: html`<${ZoneEditor} key="" facts=${facts} changes=${changes} zone=${RESERVE} />`,
    Treasuries: html`<${TreasuryEditor} facts=${facts} changes=${changes} />`,
    Type: html`<${TextEditor} changes=${changes} done=${done} />`,
  };
  const listed = changes.list
    .map((change) => ({ change, text: changes.describe(change) }))
    .sort((one, other) => one.text.localeCompare(other.text));
  function clear() {
    changes.replace([]);
    keep({ reason: "" });
  }
  return html`<div class="choices" role="group" aria-label="What to change">
      ${Object.keys(editors).map(
        (name) =>
          html`<button aria-pressed=${name === editor} onClick=${() => keep({ editor: name })}>${name}</button>`,
      )}
    </div>
    <div class="editor">${editors[editor]}</div>
    ${
      changes.list.length > 0 &&
      html`<${ChangeList} listed=${listed} drop=${changes.drop.bind(changes)} clear=${clear} />
      <${Proposal}
        facts=${facts}
        truth=${truth}
        body=${{ kind: "correct", changes: changes.list }}
        reason=${settingUp ? undefined : { text: reason, set: (/** @type {string} */ reason) => keep({ reason }) }}
        quiet=${settingUp}
        verb=${settingUp ? "Apply the changes" : "Make the correction"}
        onDone=${() => (clear(), done(settingUp ? "The board is changed." : "The correction is made."))}
      />`
    }`;
}
