import type { APIRoute, GetStaticPaths } from 'astro';
import { readExercises } from '../../build/content/exercises.ts';
import { readTrial } from '../../build/content/trials.ts';

export const getStaticPaths: GetStaticPaths = () =>
  readExercises().map(({ exercise: { id } }) => ({ params: { id } }));

export const GET: APIRoute = ({ params }) => Response.json(readTrial(params.id ?? ''));
