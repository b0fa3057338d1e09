import { parseContent } from 'fusillade';
import { expect, test } from 'vitest';
import { problemsIn, saying, straight } from './problems.ts';

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));
const json = JSON.stringify;
const lineage = (count) =>
  json({ modifiers: many(count, (i) => [`m${i}`, i ? { extends: `m${i - 1}` } : {}]) });
const volley = (count) =>
  json({
    projectiles: { p: { path: straight() } },
    skills: { s: { effects: [{ type: 'fire', projectile: 'p', count }] } },
  });

test.each([
  ['20,000,000 characters', () => ' '.repeat(20_000_001)],
  ['48 deep', () => '['.repeat(1e6)],
  ['100,000 definitions', () => json({ modifiers: many(100_001, (i) => [i, {}]) })],
  ['32 ancestors', () => lineage(34)],
  ['200 characters', () => json({ modifiers: { ['m'.repeat(201)]: {} } })],
  ['1,000 names', () => json({ stats: Array.from({ length: 1001 }, (_, i) => `s${i}`) })],
  ['to 10000', () => volley(10_001)],
  [
    '2,000,000 values',
    () =>
      json({
        modifiers: many(201, (i) => [`m${i}`, i ? { extends: 'm0' } : { tags: Array(10_000).fill('t') }]),
      }),
  ],
])('past %s, there is one problem, which gives the limit', (limit, text) => {
  expect(problemsIn(text())).toMatchObject([{ message: saying(limit) }]);
});

test('content at a limit is accepted', () => {
  for (const text of [lineage(33), volley(10_000), json({ modifiers: { ['m'.repeat(200)]: {} } })])
    parseContent(text);
});

test('a file that is nothing like JSON gets 20 problems at most', () => {
  expect(problemsIn(`{${'"a" "b",\n\n'.repeat(1000)}}`)).toHaveLength(20);
});

test('each of 5,000 misspelt names gets its own suggestion', () => {
  const name = (i) => `ailment_${i}_${i}`;
  const problems = problemsIn(
    json({
      modifiers: many(5000, (i) => [name(i), {}]),
      skills: many(5000, (i) => [
        `s${i}`,
        { effects: [{ type: 'apply', modifier: name(i).replace('lm', 'ml') }] },
      ]),
    }),
  );
  expect(problems.map(({ message }) => /mean "(.*)"/.exec(message)?.[1])).toEqual(
    Array.from({ length: 5000 }, (_, i) => name(i)),
  );
});
