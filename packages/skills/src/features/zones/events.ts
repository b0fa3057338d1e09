import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';

export const zoneEvent = defineEvent((read) => ({
  zone: read.handle(),
  tick: read.tick,
  time: read.time,
  skill: read.text(),
  ...read.place(),
  radius: read.number(),
}));

export interface ZoneEvent extends PayloadOf<typeof zoneEvent> {}
