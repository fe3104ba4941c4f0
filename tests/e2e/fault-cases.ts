import { readFileSync } from 'node:fs';

export const faultCases = (type) =>
  readFileSync('tests/cases/faults/cases.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((each) => each.type === type);
