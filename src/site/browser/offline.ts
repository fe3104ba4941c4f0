// It imports nothing, so that Astro writes it into each page and saves a request.

/**
 * Keeps the site for use with no network. A new deploy is fetched whole in the background.
 * It takes over at the next page, or sooner if the reader accepts the offer.
 */
export async function keepOffline(offer: (accept: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`${import.meta.env.BASE_URL}sw.js`);

  function update(): void {
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  function watch(): void {
    const arriving = registration.installing;
    arriving?.addEventListener('statechange', () => {
      if (arriving.state === 'installed' && registration.active) offer(update);
    });
  }

  // The page's controller proves nothing: it may belong to another class on this origin.
  const returning = registration.active !== null;
  if (registration.waiting && returning) update();
  registration.addEventListener('updatefound', watch);
  watch();
  // Another tab let the new deploy in, so the files that this page has yet to load may be gone.
  if (returning) {
    workers.addEventListener('controllerchange', () => {
      offer(update);
      addEventListener('vite:preloadError', update);
    });
  }
}
