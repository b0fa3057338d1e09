import { field } from '@fusillade/ecs-core';
import { definePattern } from './pattern.ts';

export const FAN_DEFAULTS = { count: undefined, spacingDegrees: 10, arcDegrees: undefined };

export const fan = definePattern({
  type: 'fan',
  about: 'Evenly spaced angles, centred on the aim. The default for all but shells.',
  fields: {
    spacingDegrees: field.degrees('Between neighbours.').default(FAN_DEFAULTS.spacingDegrees),
    arcDegrees: field
      .degrees('From first to last, however many there are. It replaces `spacingDegrees`.')
      .optional(),
  },

  place(shot, { spacingDegrees, arcDegrees }) {
    const spacing = arcDegrees === undefined ? spacingDegrees : arcDegrees / Math.max(1, shot.count - 1);
    shot.degrees += shot.rank * spacing;
  },
});
