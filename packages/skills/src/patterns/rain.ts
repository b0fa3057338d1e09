import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

const LOWEST_DROP = 1e-9;

export const rain = definePattern({
  type: 'rain',
  about: 'Artillery: shots fall from above, evenly over a disc around the aim point, and end as `landed`.',
  fields: {
    radius: field.length('Of the disc. It scales with the `area` stat.'),
    duration: field.seconds('From the first shot leaving to the last.').default(0),
    height: field.length('How far they fall. Twice the radius if left out.').optional(),
  },
  falls: true,

  place(shot, { radius, duration, height }) {
    const share = shot.random.next();
    shot.stray((shot.isSideOn ? share : Math.sqrt(share)) * radius * shot.areaScale);
    shot.delay += (duration * shot.index) / Math.max(1, shot.count - 1);
    shot.dropHeight = Math.max(LOWEST_DROP, height ?? 2 * radius);
  },
});
