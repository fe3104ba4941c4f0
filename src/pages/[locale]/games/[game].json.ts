import type { APIRoute, GetStaticPaths } from 'astro';
import { readSite } from '../../../build/content/site.ts';
import { kitFor } from '../../../build/kit.ts';
import { gameNamed, GAMES } from '../../../build/games.ts';
import type { Locale } from '../../../site/language/locale.ts';

export const getStaticPaths: GetStaticPaths = () =>
  readSite().languages.flatMap((locale) =>
    GAMES.map(({ id }) => ({ params: { locale, game: id } })),
  );

export const GET: APIRoute = async ({ params }) =>
  Response.json(await kitFor(gameNamed(params.game ?? ''), params.locale as Locale));
