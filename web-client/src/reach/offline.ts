/** Makes a battle's page ready for the server's absence: a bad line, or an address that it has left. */
import { api } from '../net/api';
import { recall, remember } from '../net/storage';
import keeper from './keeper?worker&url';

export const SERVER_KEYS = 'server-key/';

let isKept = false;

/** None of it is needed to play, so none of it may fail the page. */
export async function prepare(battle: string) {
  await Promise.allSettled([noteKey(battle), keepPage()]);
}

/** The first that is seen, so that only this server can ever send the seat elsewhere. */
export async function noteKey(battle: string) {
  if (!recall(SERVER_KEYS + battle)) remember(SERVER_KEYS + battle, (await api.server()).key);
}

/** Copies the page's files to where the keeper finds them. Browsers allow it only over HTTPS and on localhost. */
async function keepPage() {
  if (isKept || import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  isKept = true;
  const home = new URL('.', location.href).href;
  const script = document.querySelector<HTMLScriptElement>('script[src]')?.src ?? home;
  // Another version's files go.
  if (!(await caches.match(script, { cacheName: home }))) await caches.delete(home);
  const cache = await caches.open(home);
  const keep = async (url: string) => (await cache.match(url)) ?? cache.add(url);
  new PerformanceObserver((loaded) => {
    const files = loaded.getEntries().filter(({ name }) => name.startsWith(`${home}assets/`));
    void Promise.allSettled(files.map(({ name }) => keep(name)));
  }).observe({ type: 'resource', buffered: true });
  await Promise.all([keep(home), keep(script), import('./ForwardPage.svelte')]);
  await navigator.serviceWorker.register(keeper);
}
