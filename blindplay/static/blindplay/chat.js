/** Chat. Each channel says who reads it, and wears that team's colour. */

import { api, ApiError, config, newKey } from "./api.js";
import { Older, useFeed } from "./feed.js";
import { useResource } from "./resource.js";
import { localTime } from "./time.js";
import { html, useEffect, useState } from "./ui.js";

/** @import { Feed } from "./feed.js" */
/** @import { Beat } from "./live.js" */
/** @import { Resource } from "./resource.js" */
/** @import { Facts } from "./types.js" */

/** @typedef {{id: string, seats: string[], messages: number, unread: number}} Channel */
/** @typedef {{number: number, at: string, seat: string, name: string, text: string}} Message */

const MODERATOR = "moderator";

/** @type {Map<string, {text: string, key: string}>} By channel, so that no text follows a click to other readers. */
const unsent = new Map();

/** @param {{facts: Facts, beat: Beat | null}} props */
export function Chat({ facts, beat }) {
  /** @type {Resource<{channels: Channel[]}>} */
  const { value } = useResource("chat", `${beat?.chat} ${beat?.messages}`);
  // The moderator must always choose: a message to the wrong team cannot be taken back.
  const [chosen, choose] = useState(config.seat === MODERATOR ? "" : `team-${config.seat}`);
  const channels = value?.channels ?? [];
  const open = channels.find(({ id }) => id === chosen);
  return html`<section class="chat" aria-label="Messages">
    <div class="channels" role="group" aria-label="Channels">
      ${channels.map((channel) => {
        const { name, colour } = audience(facts, channel);
        return html`<button data-seat=${colour} aria-pressed=${channel === open} onClick=${() => choose(channel.id)}>
          ${name} ${channel.unread > 0 && html`<span class="badge">${channel.unread}</span>`}
        </button>`;
      })}
    </div>
    ${
      open
        ? html`<${Conversation} key=${open.id} facts=${facts} channel=${open} beat=${beat} />`
        : value && html`<p class="muted">Choose whom to write to.</p>`
    }
  </section>`;
}

/** @param {{facts: Facts, channel: Channel, beat: Beat | null}} props */
function Conversation({ facts, channel, beat }) {
  const [sent, setSent] = useState(0);
  /** @type {Feed<Message>} */
  const feed = useFeed(`chat/${channel.id}`, "messages", {}, Math.max(sent, channel.messages));
  const newest = feed.items?.[0]?.number;
  const { colour, readers } = audience(facts, channel);

  // `beat` is new when the page comes back into view, or back on line.
  useEffect(() => {
    if (!newest || !channel.unread || document.hidden) return;
    api.post(`chat/${channel.id}/read`, { number: newest }).catch((failure) => {
      if (!(failure instanceof ApiError)) throw failure;
    });
  }, [newest, beat]);

  return html`<div class="messages" role="log" aria-label="Conversation" tabindex="0">
      <div>
        <${Older} feed=${feed} />
        ${feed.items?.length === 0 && html`<p class="muted">Nothing has been said here.</p>`}
        ${feed.items?.toReversed().map(
          ({ number, at, seat, name, text }) =>
            html`<div key=${number} class="message" data-seat=${seat}>
              <b><bdi>${name}</bdi></b> <small>${facts.teams[seat] ?? "Moderator"} · ${localTime(at)}</small>
              <p dir="auto">${text}</p>
            </div>`,
        )}
      </div>
    </div>
    <${Composer} channel=${channel.id} colour=${colour} readers=${readers} onSent=${setSent} />`;
}

/** @param {{channel: string, colour: string, readers: string, onSent: (number: number) => void}} props */
function Composer({ channel, colour, readers, onSent }) {
  const [text, setText] = useState(unsent.get(channel)?.text ?? "");
  const [sending, setSending] = useState(false);
  const [error, setError] = useState("");

  /**
   * The key lasts as long as the text, so sending it again after no answer cannot post it twice.
   * @param {string} typed
   */
  function write(typed) {
    unsent.set(channel, { text: typed, key: newKey() });
    setText(typed);
  }

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    const message = unsent.get(channel);
    if (sending || !message?.text.trim()) return;
    setSending(true);
    try {
      onSent((await api.post(`chat/${channel}`, message)).number);
      // The player may have typed on meanwhile.
      const typed = unsent.get(channel)?.text ?? "";
      write(typed.startsWith(message.text) ? typed.slice(message.text.length) : typed);
      setError("");
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure.uncertain ? `${failure.message} It is safe to send it again.` : failure.message);
    } finally {
      setSending(false);
    }
  }

  return html`<form class="composer" data-seat=${colour} onSubmit=${send}>
    ${error && html`<p class="alert" role="alert">${error}</p>`}
    <label for="message">To ${readers}</label>
    <textarea
      id="message"
      rows="2"
      enterkeyhint="send"
      value=${text}
      onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => write(event.currentTarget.value)}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
      }}
    ></textarea>
    <button class="primary">Send</button>
  </form>`;
}

/**
 * @param {Facts} facts
 * @param {Channel} channel
 */
function audience(facts, { id, seats }) {
  if (id === "all") return { name: "Everyone", colour: "all", readers: "everyone, on every team" };
  const other = seats.find((seat) => seat !== config.seat);
  if (!other) return { name: "Team", colour: config.seat, readers: "your team only" };
  if (other === MODERATOR) return { name: "Moderator", colour: other, readers: "the moderator and your team" };
  return { name: facts.teams[other], colour: other, readers: `the ${facts.teams[other]} only` };
}
