// Questions, notices and downloads.

import { html, render } from "../vendor/lit-html.js";

const NOTICE_MILLIS = 8000;

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let timer = 0;

/** @param {string} message */
export function tell(message) {
  notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), NOTICE_MILLIS);
}

/**
 * Asks a question. No is the answer that Esc and Back give.
 * @param {unknown} question
 * @param {unknown} detail words, or fields
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<FormData | undefined>} the fields' values, if the player agrees
 */
export function ask(question, detail, yes) {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "question");
  return new Promise((resolve) => {
    const agree = onSubmit((fields) => {
      resolve(fields);
      dialog.close();
    });
    render(
      html`<form @submit=${agree}>
        <h2 id="question">${question}</h2>
        <div class="stack">${detail}</div>
        <p class="row">
          <button type="button" @click=${() => dialog.close()}>Cancel</button>
          <button class="primary">${yes}</button>
        </p>
      </form>`,
      dialog,
    );
    dialog.addEventListener("close", () => {
      resolve(undefined);
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** @param {(fields: FormData) => unknown} take */
export const onSubmit = (take) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  take(new FormData(/** @type {HTMLFormElement} */ (event.target)));
};

/**
 * @param {string} name
 * @param {Int8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
