import { type Family, type Fields, type Part, Pool, type SettingsOf, type Table } from '@fusillade/ecs-core';
import type { FlightDefinition } from './definition.ts';
import type { PathContext, PathKind } from './paths/path.ts';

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
  // Whether any of its shots has had a slanted heading, a `bend`, or a level above 1. Until one has,
  // the column need not be read. These only ever turn on, and no outcome depends on them.
  mayDescend = false;
  isCurved = false;
  hasLevels = false;
  private readonly part: Part<PathKind>;

  constructor(family: Family, definition: FlightDefinition, storageOf: (path: PathKind) => PathStorage) {
    super(family);
    this.definition = definition;
    this.part = definition.at(1).path;
    this.path = this.part.kind;
    ({ context: this.context, state: this.state } = storageOf(this.path));
  }

  pathSettings(level: number): SettingsOf<Fields> {
    return this.part.at(level);
  }
}
