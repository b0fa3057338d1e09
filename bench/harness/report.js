import { percentile } from './measure.js';

const rounded = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export function report(scene, results) {
  const baseline = percentile(results.find(({ name }) => name === scene.baseline).times, 0.5);
  const rows = results.map(({ name, times, bytes, work }) => {
    const median = percentile(times, 0.5);
    const figures = {
      'median ms': median,
      'p99 ms': percentile(times, 0.99),
      'times as fast': baseline / median,
      'bytes/step': bytes,
      ...work,
    };
    return [name, Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, rounded(value)]))];
  });
  console.log(`\n${scene.name}: ${scene.about}`);
  console.table(Object.fromEntries(rows));
}
