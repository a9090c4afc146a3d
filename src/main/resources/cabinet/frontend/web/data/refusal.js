// Failures that come with words for the player.

export class Refusal extends Error {}

/** The host did not answer. It may or may not have heard. */
export class Unreachable extends Refusal {
  constructor() {
    super("The arcade cannot be reached just now.");
  }
}

/**
 * Anything but a refusal is for the browser's console, and not for a player.
 * @param {unknown} error
 */
export function wordsFor(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "Something went wrong here.";
}

/**
 * Gives what the host says, or if it cannot be reached, what the browser knows.
 * @template T
 * @param {Promise<T>} asked
 * @param {() => T | Promise<T>} otherwise
 */
export const orOffline = (asked, otherwise) =>
  asked.catch((error) => (error instanceof Unreachable ? otherwise() : Promise.reject(error)));
