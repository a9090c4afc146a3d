// The layout of every page that fills the screen with a game, and its buttons.

import { isMuted, toggleSound } from "../play/sound.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

const ICONS = {
  back: svg`<path d="M15 5l-7 7 7 7" />`,
  pause: svg`<path d="M9 5v14M15 5v14" />`,
  play: svg`<path d="M8 5l11 7-11 7z" />`,
  rewind: svg`<path d="M4 5v5h5M4.5 10a8 8 0 1 1 .5 5" />`,
  sound: svg`<path d="M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12" />`,
  muted: svg`<path d="M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5" />`,
  keyboard: svg`<path d="M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 15h8" />`,
};

/** @param {keyof ICONS} name */
const icon = (name) => html`<svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>`;

/**
 * @param {keyof ICONS} name
 * @param {string} label
 * @param {() => unknown} onClick
 */
export const iconButton = (name, label, onClick) =>
  html`<button class="icon" aria-label=${label} title=${label} @click=${onClick}>
    ${icon(name)}
  </button>`;

/** @param {() => void} onChange */
export const soundButton = (onChange) =>
  iconButton(isMuted() ? "muted" : "sound", isMuted() ? "Turn sound on" : "Turn sound off", () => {
    toggleSound();
    onChange();
  });

/**
 * @param {object} parts
 * @param {unknown} parts.title
 * @param {string} parts.back the address to leave to
 * @param {string} [parts.warning]
 * @param {unknown} parts.tools
 * @param {HTMLElement} parts.screen
 * @param {unknown} [parts.below]
 * @param {unknown} [parts.curtain] what stands in front of the game while it is stopped
 */
export const stage = ({ title, back, warning, tools, screen, below, curtain }) =>
  html`<div class="stage">
    <div class="bar">
      <a class="button icon" href=${back} aria-label="Leave" title="Leave">${icon("back")}</a>
      <h1 tabindex="-1">${title}</h1>
      <p class="warning" role="status">${warning || nothing}</p>
      ${tools}
    </div>
    ${screen} ${below}
    ${curtain
      ? html`<div class="curtain">
          <section class="panel" aria-labelledby="curtain">${curtain}</section>
        </div>`
      : nothing}
  </div>`;

/**
 * Puts the focus on the curtain's first button if there is a curtain, and else on the game.
 * @param {HTMLElement} root
 */
export function focusStage(root) {
  for (const selector of [".curtain .primary", ".timeline input", ".typing", ".screen canvas"]) {
    const target = root.querySelector(selector);
    if (target instanceof HTMLElement) return target.focus();
  }
}

/**
 * Calls back when the player looks elsewhere.
 * @param {() => void} away
 * @param {AbortSignal} signal
 */
export function onLookingAway(away, signal) {
  addEventListener("blur", away, { signal });
  addEventListener("pagehide", away, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && away(), { signal });
}

/**
 * @param {number} tick
 * @param {number} end
 * @param {string} time
 * @param {(tick: number) => void} seek
 * @param {number} stride how far an arrow key moves
 */
export function timeline(tick, end, time, seek, stride) {
  const onInput = (/** @type {Event} */ event) =>
    seek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(Math.max(0, Math.min(end, tick + way * stride)));
  };
  return html`<input
      type="range"
      aria-label="Moment"
      aria-valuetext=${time}
      max=${end}
      .valueAsNumber=${tick}
      @input=${onInput}
      @keydown=${onKey}
    />
    <span class="time">${time}</span>`;
}
