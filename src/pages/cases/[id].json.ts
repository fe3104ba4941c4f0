import type { APIRoute, GetStaticPaths } from 'astro';
import { readExercise, readExercises } from '../../build/content/exercises.ts';

export const getStaticPaths: GetStaticPaths = () =>
  readExercises().map(({ exercise: { id } }) => ({ params: { id } }));

export const GET: APIRoute = ({ params }) => Response.json(readExercise(params.id ?? '').cases);
