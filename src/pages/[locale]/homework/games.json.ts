import type { APIRoute } from 'astro';
import { localePaths } from '../../../build/content/site.ts';
import { readTournamentGames } from '../../../build/content/tournament-games.ts';
import type { Locale } from '../../../site/language/locale.ts';

export const getStaticPaths = localePaths;

export const GET: APIRoute = ({ params }) =>
  Response.json(readTournamentGames(params.locale as Locale));
