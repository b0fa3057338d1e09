import { createCombat, defineContent } from 'fusillade';

export const RATES = [30, 60, 144];
export const EAST = { x: 1, y: 0 };

/** A combat with short ways to fill it, run it and see what it reported. */
export function arena(data = {}, { kinds, ...options } = {}) {
  const combat = createCombat({ content: defineContent(data, { kinds }), seed: 1, ...options });
  const log = [];
  // Every event is heard, whatever its name.
  combat.events.listenerCount = () => 1;
  const emit = combat.events.emit.bind(combat.events);
  combat.events.emit = (event, payload) => {
    log.push({ event, payload });
    return emit(event, payload);
  };
  return {
    combat,
    /** The payloads of one event so far. */
    seen: (name) => log.filter(({ event }) => event === name).map(({ payload }) => payload),
    /** The names of all events so far, in order. */
    order: () => log.map(({ event }) => event),
    hero: (fields) => combat.addActor({ x: 0, y: 0, radius: 0, team: 'player', ...fields }),
    enemy: (x, y = 0, fields = {}) =>
      combat.addActor({ x, y, ...(fields.box ? {} : { radius: 0 }), team: 'enemy', ...fields }),
    /** The player's shot from the origin, along +x unless it is aimed. */
    shoot: (name, fields = {}) =>
      combat.spawn(name, {
        x: 0,
        y: 0,
        ...(fields.owner === undefined && { team: 'player' }),
        ...(!fields.at && !fields.velocity && { direction: EAST }),
        ...fields,
      }),
    run(seconds) {
      for (let ticks = Math.ceil(seconds * combat.tickRate - 1e-6); ticks > 0; ticks--) combat.step();
    },
  };
}
