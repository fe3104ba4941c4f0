import type { APIRoute } from 'astro';
import { localePaths } from '../../build/content/site.ts';
import { siteStrings } from '../../build/content/wording.ts';
import type { Locale } from '../../site/language/locale.ts';

export const getStaticPaths = localePaths;

export const GET: APIRoute = ({ params }) =>
  Response.json(siteStrings(params.locale as Locale, 'exercises'));
