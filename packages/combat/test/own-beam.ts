import { defineContent, defineEffect, exact, field } from 'fusillade';

/** `beam` as a game would write it, with only what docs/extending.md documents. It lasts through `context.repeat`. */
export const ownBeam = defineEffect({
  type: 'own_beam',
  about: 'A line that walls stop.',
  fields: {
    length: field.length('How far it reaches.'),
    width: field.length('How wide it is.').default(0),
    pierce: field.count('How many actors end it.').default(255),
    hits: field.choice('Whom it affects.', ['enemies', 'allies', 'all', 'others']).default('enemies'),
    effects: field.effects('What it does to each.'),
    duration: field.seconds('How long it lasts.').optional(),
    interval: field.interval('The time between pulses.').optional(),
    degreesPerSecond: field.degreesPerSecond('How fast it sweeps.').default(0),
  },
  spreads: true,

  apply(use, settings, context) {
    const { x, y } = use.heading;
    context.faceTarget(use);
    if (settings.duration === undefined) context.runAlong(use, settings, settings.effects);
    else context.repeat(use, settings);
    // The next effect in the list gets the same `use`.
    Object.assign(use.heading, { x, y });
  },

  pulse(use, settings, context, count) {
    const { x, y } = use.heading;
    const radians = (settings.degreesPerSecond * settings.interval * count * Math.PI) / 180;
    const [sin, cos] = [exact.sin(radians), exact.cos(radians)];
    if (radians === 0) context.followAim(use);
    else Object.assign(use.heading, { x: x * cos - y * sin, y: x * sin + y * cos });
    context.runAlong(use, settings, settings.effects);
  },

  sees: (use, { width }, context, actor) => context.seesAlong(use, width, actor),

  band(use, { width }, context, band) {
    const half = (width / 2) * Math.max(0, context.stat(use, 'area', 1));
    band.include(use.origin.z - half, use.origin.z + half);
  },
});

/** Content in which `ownBeam` stands in for the beams that `isReplaced` picks. */
export function withOwnBeams(data, isReplaced = () => true) {
  const replace = (_, value) =>
    value?.type === 'beam' && isReplaced(value) ? { ...value, type: 'own_beam' } : value;
  return defineContent(JSON.parse(JSON.stringify(data), replace), { kinds: [ownBeam] });
}

/** For random fights, so that they have beams of both kinds. */
export const withSomeOwnBeams = (data) => withOwnBeams(data, (beam) => beam.hits !== 'enemies');
