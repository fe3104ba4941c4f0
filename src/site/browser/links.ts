/** The address of a page or file of this site, under whatever path the site is published. */
export function pathTo(...parts: string[]): string {
  const path = parts.join('/');
  const isFolder = path !== '' && !/\.\w+$/.test(path);
  return import.meta.env.BASE_URL + path + (isFolder ? '/' : '');
}
