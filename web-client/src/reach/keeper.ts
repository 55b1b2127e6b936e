/** The service worker. It shows the page as it was last loaded, when the server cannot. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** A dead network may not even refuse. */
const PATIENCE = 8000;
const home = new URL('.', location.href).href;
const kept = (url: string) => caches.match(url, { cacheName: home, ignoreVary: true });

async function page(request: Request) {
  const [fresh, copy] = [fetch(request), await kept(home)];
  if (!copy) return fresh;
  // A proxy or a tunnel with nothing behind it answers with an error page of its own.
  const answered = fresh.then((it) => (it.status === 404 || it.status >= 500 ? copy : it));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([answered.catch(() => copy), late]);
}

addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  const { request } = fetching;
  if (request.mode === 'navigate' && request.url.replace(/[?#].*/, '') === home) {
    fetching.respondWith(page(request));
  } else if (request.url.startsWith(`${home}assets/`)) {
    fetching.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  }
});

export {};
