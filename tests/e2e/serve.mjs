// Stands in for GitHub Pages: static files, with the site under a sub-path.
import { createServer } from 'node:http';
import sirv from 'sirv';

createServer(sirv('.cache/pages', { dev: true })).listen(Number(process.argv[2]), '127.0.0.1');
