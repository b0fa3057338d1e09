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
    const queue = core.log.write(this.channels.damage);
    queue.from(core.entities.Entity.handle, target).from(casts.Cast.owner, cast);
    queue.number(place.x).number(place.y).number(place.z).number(amount).text(type).number(+isCritical);
    casts.ancestry.writeCause(cause, queue);
    queue
      .text(core.bodies.Body.kind[target])
      .number(casts.creditOf(cast))
      .text(casts.slotName(cause))
      .number(absorbed);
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
