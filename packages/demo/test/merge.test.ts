import { parseContent } from 'fusillade';
import { expect, test } from 'vitest';
import { applyChanges } from '../src/content/changes.ts';
import { Draft } from '../src/content/draft.ts';
import { planMerge } from '../src/content/merge.ts';
import { printContent } from '../src/content/print.ts';
import { newWeapon } from '../src/content/weapons.ts';
import { games } from './games.ts';

const { scene } = games.armoury();
const stock = printContent(scene.rules.content);
const armed = applyChanges(stock, newWeapon(parseContent(stock)));
const tuned = armed.replace('"#4dffd2" }', '"#000001" }');
const noted = stock.replace('"spit": {', '"spit": { // Too slow?\n');

function merge(...texts: [own: string, borrowed: string]) {
  const [own, borrowed] = texts.map((text) => {
    const draft = new Draft(scene, undefined);
    draft.replace(text);
    return draft;
  });
  return planMerge(own, borrowed);
}

test.each([
  ['a lost brace', tuned.replace('\n    },\n    "exploding_arrow"', '\n    ,\n    "exploding_arrow"')],
  ['an unknown field', tuned.replace('"radius"', '"radios"')],
  ['nothing in it', ''],
])('text with %s is refused on either side', (_, broken) => {
  expect(merge(broken, armed)).toEqual({ refusal: expect.stringContaining('Your own edits have a mistake') });
  expect(merge(armed, broken)).toEqual({ refusal: expect.stringContaining('The content has a mistake') });
});

test('only what both have edited, and differently, is a clash', () => {
  expect(merge(tuned, armed)).toMatchObject({ clashes: ['projectiles.my_shot'], losesComments: false });
  expect(merge(stock, armed)).toMatchObject({ clashes: [] });
});

test('a comment in a definition is an edit, which is carried over and not replaced unasked', () => {
  expect(merge(armed, noted)).toMatchObject({
    text: expect.stringContaining('Too slow?'),
    losesComments: false,
  });
  const faster = stock.replace(/("spit": {.*?"speed": )150/s, '$1300');
  expect(merge(noted, faster)).toMatchObject({ clashes: ['projectiles.spit'] });
});

test('a borrowed twin leaves the comments of one’s own alone', () => {
  expect(merge(armed, armed.replaceAll(/\/\/ .*/g, ''))).toMatchObject({ text: armed, clashes: [] });
});

test('a comment outside the definitions is known to be lost', () => {
  expect(merge(stock, `// Mine\n${armed}`)).toMatchObject({ losesComments: true });
});
