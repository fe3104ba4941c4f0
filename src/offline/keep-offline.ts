import type { Request, Stored } from './catalogue.ts';

// It imports no code, so that Astro writes it into each page and saves a request.

interface Page {
  locale: string;
  /** The name that the build gave to all that this language's pages show. */
  edition: string;
  offer(accept: () => void): void;
  ready(stored: Stored): void;
}

/**
 * Keeps the page's language for use with no network. A new deploy is fetched in the background.
 * It takes over at the next page, or sooner if the reader accepts the offer.
 */
export async function keepOffline({ locale, edition, offer, ready }: Page): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`${import.meta.env.BASE_URL}sw.js`);

  const ask = (worker: ServiceWorker, type: Request['type']): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage({ type, locale } satisfies Request, [port2]);
    });
  const isNewer = async (worker: ServiceWorker): Promise<boolean> =>
    (await ask(worker, 'EDITION')) !== edition;

  function update(): void {
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    void ask(registration.waiting, 'SKIP_WAITING');
  }

  /** A deploy that changes nothing for this page comes in without a word. */
  async function admit(act: () => void): Promise<void> {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    if (await isNewer(waiting)) act();
    else void ask(waiting, 'SKIP_WAITING');
  }

  function watch(): void {
    registration.installing?.addEventListener('statechange', () => admit(() => offer(update)));
  }

  /** Each visit asks, so a cache that was wiped is filled again. */
  async function store(): Promise<void> {
    if (registration.active) ready((await ask(registration.active, 'STORE')) as Stored);
  }

  registration.addEventListener('updatefound', watch);
  watch();
  addEventListener('online', store);
  workers.addEventListener('controllerchange', async () => {
    void store();
    if (!registration.active || !(await isNewer(registration.active))) return;
    // Another tab let the new deploy in, so the files that this page has yet to load may be gone.
    offer(update);
    addEventListener('vite:preloadError', update);
  });
  await Promise.all([admit(update), store()]);
}
