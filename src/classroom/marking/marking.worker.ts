import { expose } from 'comlink';
import { markAll } from './marking.ts';

expose({ markAll });
