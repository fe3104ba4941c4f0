import { expose } from 'comlink';
// A student's code may call any rule.
import '../../games/all.ts';
import { judge } from './judge.ts';

expose({ judge, ready: () => true });
