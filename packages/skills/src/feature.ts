import type { Bounds, Handle, RowList, RowSet, TableRules } from '@fusillade/ecs-core';
import type { ModifierDefinition } from './definitions/modifier.ts';
import type { ShotSource } from './invocations/invocation.ts';
import type { Places } from './places.ts';

/** The moments at which the core tells every feature of something. Each does nothing until `connectFeatures`. */
export const createHooks = () => ({
  /** An actor has died, and its death triggers have been queued. */
  actorDied(_actor: number): void {},
  /** An actor has died or is leaving. A stun does not count. This follows `actorDied`, and comes before `actorRemoved`. */
  actorStopped(_actor: number): void {},
  /** An actor is about to leave the fight, so no row may go on pointing to it. */
  actorRemoved(_actor: number): void {},
  /** An actor is about to take this team, which may be its own, and to be targetable or not. */
  sidesChanging(_actor: number, _team: number, _isTargetable: boolean): void {},
  /** An actor's stats, team or skill levels are no longer those that its earlier casts froze. */
  buildChanged(_actor: number): void {},
  /** An actor has gained or lost a modifier or a stack, or one has changed its level. */
  modifiersChanged(_actor: number): void {},
  /** An actor's `castRate` may have changed, or become a stun. */
  castRateChanged(_actor: number): void {},
  skillUnequipped(_actor: number, _skill: number, _slot: number): void {},
  /** The game has taken a modifier's last stack off an actor. */
  modifierRemoved(_actor: number, _modifier: ModifierDefinition, _slot: number): void {},
  /** Corpses are about to be cleared away: add the actors that waiting kill and death triggers will yet read. */
  listNamedByDeaths(_into: RowSet): void {},
  /** Shots of one ProjectileID and level have been made. If no feature returns true, more like them may come unannounced. */
  shotsLaunched: (_shots: RowList, _source: ShotSource): boolean => false,
  shotForked(_shot: number): void {},
  /** Shots have ended, and have not yet cast their despawn skills. */
  shotsEnded(_shots: RowList): void {},
  /** The terrain is about to change, within some bounds or anywhere: add the places that are to go with it. */
  groundChanging(_places: Places[], _bounds: Bounds | undefined): void {},
  /** `combat.clear`: end what these teams have under way, and set nothing off. */
  clear(_isCleared: (team: number) => boolean): void {},
  /** A save has been opened under edited content, and the holdings that lost their nodes have been dropped. */
  contentChanged(): void {},
  /** The same for a save that is opened without some whole definitions. */
  definitionsRemoved(_isRemoved: (node: number) => boolean): void {},
});

export type Hooks = ReturnType<typeof createHooks>;

/** What a part of the fight declares, once, about its rows. All of it is optional. */
export interface Feature extends Partial<Hooks> {
  /** By table: what its columns point to, so that `restore` can refuse a save in which they do not. */
  readonly tables?: Readonly<Record<string, TableRules>> | undefined;
  readonly holdings?: readonly Holding[];
  /** Its events, by name. */
  readonly channels?: object;
  /** Its methods that join the context of every effect, a game's own included. */
  readonly actions?: readonly string[];
  /** Its calls that join `combat`, by name. Each lists what lasts, so that a game can draw it without having seen it begin. */
  readonly listings?: Readonly<Record<string, () => object[]>>;
  /** Its own parts that declare something. */
  readonly includes?: readonly Feature[];
}

/** Rows that cannot go on without the piece of content that each names. A patch that removes it drops them. */
export interface Holding {
  /** What `restore` calls one that it drops. With none, they go unreported. */
  readonly kind?:
    | 'projectile'
    | 'skill'
    | 'modifier'
    | 'actor'
    | 'pickup'
    | 'zone'
    | 'beam'
    | 'windup'
    | 'burst'
    | 'proc'
    | 'timer';
  /** The table and the column that name the content. */
  readonly table: string;
  readonly field: string;
  handleOf?(row: number): Handle;
  /** Whether `restore` reports that it has dropped the row. Default true. */
  isVisible?(row: number): boolean;
  /** Sets nothing off. It may take other rows too. */
  drop(row: number): void;
}

/** Has each hook call the features that have it, in their order, and say if any gave true. Returns them with all that they include. */
export function connectFeatures(hooks: Hooks, listed: readonly Feature[]): Feature[] {
  type Hook = (a: unknown, b: unknown, c: unknown) => unknown;
  const flatten = (feature: Feature): Feature[] => [feature, ...(feature.includes ?? []).flatMap(flatten)];
  const features = listed.flatMap(flatten);
  for (const name of Object.keys(hooks) as (keyof Hooks)[]) {
    const calls = features.flatMap((feature) => (feature[name] as Hook | undefined)?.bind(feature) ?? []);
    const callAll: Hook = (a, b, c) => {
      let isAnyTrue = false;
      for (let i = 0; i < calls.length; i++) if (calls[i](a, b, c) === true) isAnyTrue = true;
      return isAnyTrue;
    };
    Object.assign(hooks, { [name]: calls.length === 1 ? calls[0] : callAll });
  }
  return features;
}

/** All their actions, bound, by name. */
export function actionsOf(features: readonly Feature[]): object {
  const bound = (feature: Feature, name: string) => [name, Reflect.get(feature, name).bind(feature)];
  return Object.fromEntries(
    features.flatMap((feature) => feature.actions?.map((name) => bound(feature, name)) ?? []),
  );
}
