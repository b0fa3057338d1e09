import type { PatternKind } from '@fusillade/skills';

const OUTPUTS = ['degrees', 'forward', 'side', 'up', 'aimForward', 'aimSide', 'delay', 'dropHeight'] as const;

/** Wraps a game's own pattern, so that a NaN or infinite addition to a placement is dropped before it can reach a save. */
export function guardPattern<Kind extends PatternKind>(kind: Kind): Kind {
  if (typeof kind.place !== 'function') return kind;
  const before = new Float64Array(OUTPUTS.length);
  const place: PatternKind['place'] = function (this: unknown, shot, settings) {
    for (let i = 0; i < OUTPUTS.length; i++) before[i] = shot[OUTPUTS[i]];
    kind.place.call(this, shot, settings);
    for (let i = 0; i < OUTPUTS.length; i++)
      if (!Number.isFinite(shot[OUTPUTS[i]])) shot[OUTPUTS[i]] = before[i];
  };
  return { ...kind, place };
}
