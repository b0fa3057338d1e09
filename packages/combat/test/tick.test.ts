import { defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { Engine } from '../src/engine.ts';
import { readOptions } from '../src/options.ts';
import { tasksInOrder } from '../src/tick.ts';

test('every timer of every part is in tasksInOrder, without which it would never fire', () => {
  const options = readOptions({ content: defineContent({}) });
  const engine = new Engine(options.content, options);
  const paths = new Map([[engine, 'engine']]);
  for (const [part, path] of paths) {
    for (const [key, value] of Object.entries(part)) {
      const isPart = typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);
      if (isPart && !paths.has(value)) paths.set(value, `${path}.${key}`);
    }
  }
  const found = [...paths.keys()].filter((part) => 'rank' in part && 'run' in part);
  const pathsOf = (tasks) => tasks.map((task) => paths.get(task)).sort();
  expect(pathsOf(tasksInOrder(engine))).toEqual(pathsOf(found));
});
