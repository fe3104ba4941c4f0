import { describe, expect, test } from 'vitest';
import { report } from '../../src/engine/report.ts';
import { faultOf, play, readCases } from './helpers.ts';

describe.each(['blackjack', 'duel', 'banqi', 'records'])('%s', (file) => {
  test.each(readCases(file))('$name', ({ record, expect: expected, errorNames }) => {
    if (expected) expect(report(play(record))).toMatchObject(expected);
    else expect(faultOf(record)).toContain(errorNames);
  });
});
