import { type Core, NONE, Vector } from '@fusillade/ecs-core';
import { GROUND, type Terrain } from '@fusillade/level';
import { ObstacleContact, type ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import type { Legs } from '../flight/legs.ts';
import type { Despawns } from '../lifecycle/despawns.ts';
import type { Shots } from '../shots/shots.ts';
import type { ContactQueue } from './contact-queue.ts';
import type { HitRules, Hits } from './hits.ts';
import type { Sweeper } from './sweeper.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'victims'>;
  terrain: Terrain;
  shots: Shots;
  legs: Legs;
  contacts: ContactQueue;
  sweeper: Sweeper;
  courses: Courses;
  hits: Hits;
  despawns: Despawns;
  features: readonly ShotFeature[];
}

/** Makes a contact happen, when its time comes. */
export class ContactResolver {
  private readonly obstacle = new ObstacleContact();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  resolve(contact: number, rules: HitRules): void {
    const { contacts, shots, legs } = this.parts;
    if (!contacts.isValid(contact)) return;
    const shot = contacts.columns.shot[contact];
    const target = contacts.columns.target[contact];
    this.point.read(contacts.columns, contact).write(shots.Position, shot);
    if (target === NONE) this.meetObstacle(contacts.readObstacle(contact, this.obstacle));
    else this.meetActor(contact, shot, target, rules);
    if (!contacts.isValid(contact)) return;
    legs.placeAtTickEnd(shot);
    contacts.scheduleNext(contact);
  }

  private meetActor(contact: number, shot: number, actor: number, rules: HitRules): void {
    const { core, shots, contacts, hits } = this.parts;
    const { tallies, channels } = shots;
    if (!core.bodies.isAlive(actor)) {
      rules.lookedAgain(shot, NONE);
      return;
    }
    // Another shot of the volley may have got there first.
    if (core.victims.find(tallies.victimsOf(shot), actor) !== NONE) {
      this.passThrough(shot, actor);
      return;
    }
    if (core.bodies.Body.intangible[actor] !== 0) return;
    tallies.countHit(shot, actor);
    if (channels.hit.wanted) shots.events.hit(contacts.columns, contact);
    const wasInvulnerable = rules.hit(shot, actor);
    // Here and below, an effect may have cleared this very shot away.
    if (!contacts.isValid(contact) || (wasInvulnerable && this.rebounds(shot, actor))) return;
    const outcome = hits.carryOn(shot, actor, rules);
    if (outcome === 'stop') {
      this.parts.despawns.add(shot, 'spent');
      return;
    }
    rules.carriedOn(shot, actor, outcome);
    if (!contacts.isValid(contact)) return;
    if (outcome === 'chain') this.parts.courses.redirect(shot, hits.turn);
    else this.passThrough(shot, actor);
  }

  private passThrough(shot: number, actor: number): void {
    const { shots, sweeper } = this.parts;
    if (shots.settingsOf(shot).rehitInterval !== undefined) sweeper.sweepAgain(shot, actor);
  }

  private rebounds(shot: number, actor: number): boolean {
    const { features } = this.parts;
    for (let i = 0; i < features.length; i++) if (features[i].rebound?.(shot, actor)) return true;
    return false;
  }

  private meetObstacle(contact: ObstacleContact): void {
    const { shots, terrain, features, despawns } = this.parts;
    const { shot, surface } = contact;
    // Adding 0 takes the sign off a zero, as at a spawn.
    if (surface === GROUND) shots.Position.z[shot] = terrain.measure(this.point).height + 0;
    for (let i = 0; i < features.length; i++) if (features[i].meetObstacle?.(contact)) return;
    // To a horizontal shot, rising ground is a cliff.
    const isLanding =
      surface === GROUND && (!shots.poolOf(shot).path.isHorizontal || shots.Flight.headingZ[shot] < 0);
    despawns.add(shot, isLanding ? 'landed' : 'wall');
  }
}
