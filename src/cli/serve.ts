import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** Serves the site that lies beside this bundle. sirv lists its files once, and gives out no others. */
export async function serve(port: number, host: string): Promise<void> {
  // Importing it costs megabytes that the other commands can do without.
  const { createServer } = await import('node:http');
  const folder = fileURLToPath(new URL(/* @vite-ignore */ 'site/', import.meta.url));
  const missing = readFileSync(`${folder}404.html`);
  const files = sirv(folder, {
    etag: true,
    onNoMatch: (_, response) =>
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(missing),
  });
  const server = createServer((request, response) => {
    // sirv throws on a range that runs backwards, and misreads the rarer forms. Those get the whole file.
    const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(request.headers.range ?? '') ?? [];
    if (!first || (last && Number(last) < Math.max(Number(first), 1))) delete request.headers.range;
    // As on GitHub Pages. A sandboxed frame has no origin, and could load no script without it.
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response);
  });
  server.on('error', ({ message }) => {
    console.error(
      `Cannot serve on ${host}, port ${port}: ${message}. Try another --port or --host.`,
    );
    process.exitCode = 1;
  });
  server.listen(port, host, () => {
    const name = host.includes(':') ? `[${host}]` : host;
    console.log(
      `Face Up is at http://${name}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`,
    );
  });
}
