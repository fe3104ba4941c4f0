/**
 * Vite wraps each `import()` in this. It asks for the files together, and tells the page if they fail.
 * @type {(load: () => Promise<unknown>, files?: string[]) => Promise<unknown>}
 */
export const __vitePreload = async (load, files = []) => {
  for (const file of files) {
    const link = { rel: 'modulepreload', href: import.meta.env.BASE_URL + file };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
  try {
    return await load();
  } catch (error) {
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  }
};
