import { readFileSync } from 'node:fs';

export const readCases = (name) =>
  readFileSync(`tests/cases/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const faultCases = (type) => readCases('faults/cases').filter((each) => each.type === type);
