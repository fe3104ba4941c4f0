import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Stands in for GitHub Pages: static files that any origin may read, and the 404 page of the site at `base`. */
export function pagesHost(folder, base = '') {
  const files = sirv(folder, { dev: true });
  return createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
      response.end(readFileSync(join(folder, base, '404.html')));
    });
  });
}
