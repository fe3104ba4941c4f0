// TypeScript's own types for a service worker cannot be loaded beside those for a page.

interface Events {
  install: object;
  activate: object;
  message: MessageEvent<unknown>;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}
