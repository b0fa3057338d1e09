import { defineEffect, definePath, field } from 'fusillade';

/** A path that slides sideways by the sum of its state. `sideways` starts at 7, and any other at 0. */
export const drift = (state) =>
  definePath({
    type: 'drift',
    about: 'Slides sideways.',
    fields: { speed: field.speed('Along the aim.') },
    state,
    start(shot, launch, { speed }, context) {
      context.Flight.speed[shot] = launch.speedFrom(speed);
      if (state.includes('sideways')) context.state.sideways[shot] = 7;
    },
    locate(shot, pose, context) {
      pose.forward = context.Flight.speed[shot] * pose.age;
      pose.side = state.reduce((sum, name) => sum + context.state[name][shot], 0) * pose.age;
    },
  });

export const rend = defineEffect({
  type: 'rend',
  about: 'Hurts more with each wound.',
  fields: {},
  state: ['wounds'],
  needsTarget: true,
  apply: (use, _, context) => context.damage(use, ++context.state.wounds[use.target]),
});

export const OWN_KINDS = {
  projectiles: { leaf: { path: { type: 'drift', speed: 60 } } },
  skills: { claw: { effects: [{ type: 'rend' }] } },
};
