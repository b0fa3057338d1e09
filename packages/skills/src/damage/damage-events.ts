import { type Core, Vector } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { DamageInfo } from './damage-info.ts';
import { damageEvent, killEvent } from './events.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'entities' | 'log'>;
  casts: Casts;
}

/** Tells the game of damage and kills. The caller asks first whether each is `wanted`. */
export class DamageEvents {
  readonly channels;
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ damage: damageEvent, kill: killEvent });
  }

  /** It is too frequent to make an object for. */
  damage({ target, cast, cause, amount, absorbed, type, isCritical }: DamageInfo): void {
    const { place } = this;
    const { core, casts } = this.parts;
    core.bodies.locate(target, place);
    const { at, size } = damageEvent;
    const start = core.log.open(this.channels.damage, size);
    const queue = core.log.newest;
    const afterCause = start + casts.ancestry.writeCause(cause, queue, start + at.cause);
    const { numbers } = queue;
    numbers[start + at.target] = core.entities.Entity.handle[target];
    numbers[start + at.source] = casts.Cast.owner[cast];
    numbers[start + at.x] = place.x;
    numbers[start + at.y] = place.y;
    numbers[start + at.z] = place.z;
    numbers[start + at.amount] = amount;
    numbers[start + at.type] = queue.addText(type);
    numbers[start + at.critical] = +isCritical;
    numbers[afterCause + at.kind] = queue.addText(core.bodies.Body.kind[target]);
    numbers[afterCause + at.credit] = casts.creditOf(cast);
    numbers[afterCause + at.slot] = queue.addText(casts.slotName(cause));
    numbers[afterCause + at.absorbed] = absorbed;
  }

  kill({ target, cast, cause }: DamageInfo): void {
    const { core, casts } = this.parts;
    core.bodies.locate(target, this.place);
    this.channels.kill.send({
      target: core.entities.Entity.handle[target],
      source: casts.Cast.owner[cast],
      ...this.place,
      cause: casts.ancestry.causeOf(cause),
      kind: core.bodies.Body.kind[target],
      credit: casts.creditOf(cast),
      slot: casts.slotName(cause),
    });
  }
}
