import { pagesHost } from './pages-host.ts';

pagesHost('.cache/pages', 'my-class/').listen(Number(process.argv[2]), '127.0.0.1');
