import type { ActorState, Combat, Handle } from 'fusillade';
import { type Definition, type Meta, metaOf } from '../game/meta.ts';
import { type Frame, occurrences, onScreen, type Renderer } from './frame.ts';
import { drawHealthBar } from './health-bar.ts';
import { BLACK, SHIELD_COLOUR, WHITE } from './looks.ts';
import type { Sparks } from './sparks.ts';

const FLASH_SECONDS = 0.12;
const AILMENT_SPARKS_PER_SECOND = 14;

/** An actor where it appears in this frame, on the screen's plane. */
interface Figure {
  x: number;
  y: number;
  radius: number;
}

/** Draws the living, by the `meta` of their definitions, with their health, shields and ailments. The dead go up in sparks. */
export class Actors implements Renderer {
  /** The seconds of white left to each actor that was just hurt. */
  private readonly flashes = new Map<Handle, number>();
  private readonly combat: Combat;
  private readonly sparks: Sparks;
  private readonly looks: Record<string, Definition | undefined>;

  /** @param looks By `kind`, for actors that have no `type`. */
  constructor(combat: Combat, sparks: Sparks, looks: Record<string, Definition> = {}) {
    this.combat = combat;
    this.sparks = sparks;
    this.looks = looks;
    combat.events.on('damage', ({ target, amount }) => amount > 0 && this.flashes.set(target, FLASH_SECONDS));
    combat.events.on('actorAdded', ({ actor }) => {
      const added = combat.getActor(actor);
      if (added?.summoner) sparks.burst(added.x, added.y - added.z, this.lookOf(added).colour, 28);
    });
    combat.events.on('kill', ({ target, x, y, z }) => {
      sparks.burst(x, y - z, this.lookOf(combat.getActor(target)).colour, 56);
    });
  }

  draw(frame: Frame): void {
    const { Body } = this.combat.components;
    for (const actor of this.combat.actors()) {
      if (!actor.alive) continue;
      const { entity } = actor;
      const figure = {
        ...onScreen(this.combat, entity, frame),
        radius: Body.radius[entity] || Body.halfWidth[entity],
      };
      this.drawBody(frame, actor, figure);
      this.drawAilments(frame, actor, figure);
      if (actor.health < actor.maxHealth) this.drawHealth(frame, actor, figure);
    }
    for (const [actor, left] of this.flashes) {
      if (left > frame.seconds) this.flashes.set(actor, left - frame.seconds);
      else this.flashes.delete(actor);
    }
  }

  private lookOf({ type, kind = '' }: Partial<ActorState> = {}): Meta {
    return metaOf(type ? this.combat.content.actors[type] : this.looks[kind]);
  }

  private drawBody(
    { ground, glow, bodies, light }: Frame,
    actor: ActorState,
    { x, y, radius }: Figure,
  ): void {
    const { figure: shape, colour } = this.lookOf(actor);
    const radians = Math.atan2(actor.facing.y, actor.facing.x);
    const flash = (this.flashes.get(actor.actor) ?? 0) / FLASH_SECONDS;
    ground
      .ink(BLACK, 0.5)
      .shape('shadow', x, y + 0.6 * radius, radius)
      .stretch(1.35, 0.9);
    glow.ink(colour, 0.28).shape('glow', x, y, 2.6 * radius);
    if (actor.summoner && actor.team === 'player') ground.ink(colour, 0.7).shape('ring', x, y, radius + 7);
    bodies
      .ink(colour, actor.intangible && !actor.summoner ? 0.35 : 1)
      .shape(shape, x, y, 1.15 * radius, radians);
    if (flash > 0) light.ink(WHITE, 0.8 * flash).shape(shape, x, y, 1.15 * radius, radians);
    if (actor.shield > 0) light.ink(SHIELD_COLOUR, 0.8).shape('bubble', x, y, 1.5 * radius);
    if (actor.invulnerable) light.ink(colour, 0.6).shape('bubble', x, y, 1.7 * radius);
  }

  /** Each modifier that will wear off is a ring, and sheds sparks, in its own colour. */
  private drawAilments(frame: Frame, { actor }: ActorState, { x, y, radius }: Figure): void {
    let ringRadius = 1.2 * radius;
    for (const { name, remaining } of this.combat.getModifiers(actor)) {
      if (remaining === Infinity) continue;
      const { colour } = metaOf(this.combat.content.modifiers[name]);
      ringRadius += 3;
      frame.light.ink(colour).shape('ring', x, y, ringRadius);
      for (let left = occurrences(AILMENT_SPARKS_PER_SECOND, frame); left > 0; left--) {
        this.sparks.rise(x, y, colour, radius);
      }
    }
  }

  private drawHealth({ labels }: Frame, actor: ActorState, { x, y, radius }: Figure): void {
    const { colour } = this.lookOf(actor);
    drawHealthBar(labels, actor, { x, y: y - 1.2 * radius - 6, halfWidth: radius, colour });
  }
}
