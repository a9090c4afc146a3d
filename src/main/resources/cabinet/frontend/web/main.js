// Starts the app: finds out who is here, shows the page for the address, and sends what is unsent.

import { arcade, loadEngine } from "./data/arcade.js";
import { greet, onIdentityChange } from "./data/identity.js";
import { sendUnsent } from "./data/unsent.js";
import { showMasthead } from "./pages/masthead.js";
import { allowSound } from "./play/sound.js";
import { route } from "./router.js";

const SEND_EVERY_MILLIS = 15_000;

addEventListener("keydown", allowSound);
addEventListener("pointerup", allowSound);
const engine = loadEngine().catch(() => {});
if (arcade.isHosted) await greet();

addEventListener("hashchange", route);
onIdentityChange((isSomebodyElse) => (isSomebodyElse ? route() : showMasthead()));
await route();

if (arcade.isHosted) {
  addEventListener("online", sendUnsent);
  setInterval(sendUnsent, SEND_EVERY_MILLIS);
  void sendUnsent();
}

// A browser has workers only on HTTPS and localhost. The first game comes before filling the cache.
await engine;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
if (workers?.controller) {
  workers.addEventListener("controllerchange", () =>
    addEventListener("hashchange", () => location.reload()),
  );
}
setTimeout(() => workers?.register("worker.js").catch(() => {}), 2000);
