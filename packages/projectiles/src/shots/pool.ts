import {
  type Entities,
  type Family,
  type Fields,
  type Part,
  Pool,
  type SettingsOf,
  type Table,
} from '@fusillade/ecs-core';
import type { FlightDefinition, FlightSettings } from '../definition.ts';
import { maySteady, type PathContext, type PathKind } from '../paths/path.ts';
import { AlikeRows } from './alike-rows.ts';

/** A path's columns in one fight, shared by every pool that flies it. */
export interface PathStorage {
  readonly context: PathContext;
  /** Undefined for a path that keeps no state. */
  readonly state: Table | undefined;
}

/** The shots of one ProjectileID. */
export class ShotPool extends Pool {
  readonly definition: FlightDefinition;
  readonly path: PathKind;
  readonly context: PathContext;
  readonly state: Table | undefined;
  readonly alike: AlikeRows;
  /** Whether any number in its definition depends on the level. */
  readonly scales: boolean;
  private readonly part: Part<PathKind>;
  private readonly firstLevel: FlightSettings;
  private readonly pathAtFirstLevel: SettingsOf<Fields>;

  constructor(
    family: Family,
    entities: Entities,
    definition: FlightDefinition,
    storageOf: (path: PathKind) => PathStorage,
  ) {
    super(family);
    this.alike = new AlikeRows(entities, this);
    this.definition = definition;
    this.firstLevel = definition.at(1);
    this.scales = definition.at(2) !== this.firstLevel;
    this.part = this.firstLevel.path;
    this.pathAtFirstLevel = this.part.at(1);
    this.path = this.part.kind;
    ({ context: this.context, state: this.state } = storageOf(this.path));
  }

  settings(level: number): FlightSettings {
    return level === 1 ? this.firstLevel : this.definition.at(level);
  }

  /** The path's own speed, if its new shots are steady and need no `start`. */
  steadySpeed(level: number): number | undefined {
    const { path, state } = this;
    return maySteady(path) && !state ? path.steadySpeed?.(this.pathSettings(level)) : undefined;
  }

  pathSettings(level: number): SettingsOf<Fields> {
    return level === 1 ? this.pathAtFirstLevel : this.part.at(level);
  }
}
