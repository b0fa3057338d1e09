import {
  type BodyCells,
  Capsule,
  type Core,
  type KernelChoice,
  lowestBit,
  MOST_LINKS,
  RowSet,
} from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { Sweeper } from '../collision/sweeper.ts';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import type { Legs } from '../flight/legs.ts';
import type { Shots } from '../shots/shots.ts';
import { Chunk } from './chunk.ts';
import { dropSpared } from './drop-spared.ts';
import { encloseFlight } from './enclose-flight.ts';
import { findLevelContacts, sweepPairs } from './general-contacts.ts';
import { KernelSwitch } from './kernel-switch.ts';
import type { Kernels } from './kernels.ts';
import { Margin } from './margin.ts';
import { PathMover } from './move-by-path.ts';
import { screenUsual } from './screen-usual.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'entities' | 'sides' | 'teams' | 'victims'>;
  level: Level;
  cells: BodyCells;
  shots: Shots;
  legs: Legs;
  contacts: ContactQueue;
  sweeper: Sweeper;
  courses: Courses;
  features: readonly ShotFeature[];
}

/** Below this many shots, asking the level about each costs less than keeping a map of it. */
const FEW_SHOTS = 256;
/** With fewer shots than this for each body, looking in each shot's cell costs less than mapping the bodies. */
const SHOTS_PER_BODY = 4;

/**
 * The stages that take every shot through a tick, and the queues between them. After `indexBodies`,
 * each chunk goes through the others in the order in which they stand here, while its columns are in the cache.
 */
export class FlightStages {
  readonly chunk: Chunk;
  readonly kernelSwitch: KernelSwitch;
  /** The chunk's shots that may meet a wall, a tile, the ground or a liquid. */
  readonly nearLevel = new RowSet();
  /** How many of its shots `chunk.picked` lists as near a body. */
  nearBodies = 0;
  private kernels: Kernels;
  private hasObstacleMap = false;
  private readonly margin: Margin;
  private readonly pathMover: PathMover;
  private readonly capsule = new Capsule();
  private readonly parts: Needs;

  constructor(parts: Needs, choice: KernelChoice) {
    const { core, level, cells, shots, legs, contacts, courses, features } = parts;
    const { clock, bodies, entities } = core;
    const chunk = new Chunk(shots);
    this.parts = parts;
    this.chunk = chunk;
    this.margin = new Margin({ clock, shots, legs });
    this.pathMover = new PathMover({ clock, level, shots, courses, features });
    this.kernelSwitch = new KernelSwitch(
      { clock, bodies, entities, cells, shots, chunk, contacts, obstacles: level.occupancy, features },
      choice,
    );
    this.kernels = this.kernelSwitch.plain;
  }

  /** Begins the tick's flight: packs the bodies by cell, and maps the level, to suit the shots that there are. */
  indexBodies(): void {
    const { margin, kernelSwitch } = this;
    const { core, level, cells, shots, contacts } = this.parts;
    // The kernels' memory is let go of even if no shot flies again.
    if (contacts.releaseRoom()) kernelSwitch.link();
    contacts.clear();
    this.nearLevel.clear();
    this.chunk.rewind(core.bodies.rows.size);
    if (shots.flying.size === 0) return;
    this.chunk.largeTeams = core.sides.teamsLargerThan(MOST_LINKS);
    if (margin.tune()) level.setMargin(margin.length);
    this.hasObstacleMap = level.hasObstacles && shots.flying.size > FEW_SHOTS;
    if (this.hasObstacleMap) level.mapObstacles();
    cells.occupancy.margin = margin.length;
    cells.open(shots.flying.size >= SHOTS_PER_BODY * core.bodies.rows.size);
    cells.makeRoom(kernelSwitch.link().countBodies());
    this.kernels = kernelSwitch.link();
    this.kernels.packBodies();
  }

  /** Puts the chunk's shots where the tick will leave them, and the ends of their legs on the agenda. */
  move(): void {
    const { chunk, kernels } = this;
    const ends = kernels.moveSteady();
    for (let i = 0; i < ends; i++) this.parts.courses.scheduleLegEnd(chunk.picked.columns.shot[i]);
    this.pathMover.move(chunk, kernels, this.nearLevel);
  }

  /** Picks out the few that pass near a wall, a tile or a body. */
  shortlist(): void {
    const { level, cells } = this.parts;
    if (level.hasObstacles) this.shortlistObstacles();
    this.nearBodies = this.kernels.shortlist(cells.occupancy);
  }

  /** Sweeps those exactly, and puts the first contact of each on the agenda. */
  findContacts(): void {
    const { kernels, nearBodies } = this;
    for (let done = 0; done < nearBodies; ) {
      done = kernels.findPairs(done, nearBodies);
      this.drainPairs();
    }
    this.pairRest();
    findLevelContacts(this.nearLevel, this.parts.sweeper);
  }

  /**
   * Takes the `unpaired` shots to the indexes by side, which list no dead this early in a tick.
   * Only a steady shot can make a usual contact, so the others go straight to the general sweep.
   */
  private pairRest(): void {
    const { chunk, nearLevel } = this;
    const { shots, sweeper } = this.parts;
    const { unpaired } = chunk.masks.columns;
    for (let word = 0; word < chunk.words; word++) {
      for (let rest = unpaired[word]; rest !== 0; rest &= rest - 1) {
        const shot = chunk.first + 32 * word + lowestBit(rest);
        if (shots.steady.has(shot)) {
          sweeper.open(shot);
          chunk.addPairs(shot, sweeper.gatherActors());
          if (chunk.pairCount >= chunk.mostPairs) this.drainPairs();
        } else {
          nearLevel.delete(shot);
          sweeper.sweep(shot);
        }
      }
    }
    if (chunk.pairCount > 0) this.drainPairs();
  }

  /** Turns the queue of pairs into contacts, and empties it. */
  private drainPairs(): void {
    const { chunk, nearLevel, parts } = this;
    dropSpared(chunk, parts.shots.tallies, parts.core.victims);
    screenUsual(chunk, nearLevel, parts.shots, parts.core);
    this.findUsualContacts();
    sweepPairs(chunk, nearLevel, parts.sweeper);
    chunk.pairCount = 0;
  }

  private findUsualContacts(): void {
    const { contacts } = this.parts;
    const first = contacts.count;
    contacts.table.reserve(first + this.chunk.pairCount);
    this.kernels.findUsualContacts();
    contacts.scheduleSweeps(first);
  }

  private shortlistObstacles(): void {
    const { chunk, capsule, nearLevel } = this;
    const { level, shots } = this.parts;
    const count = this.hasObstacleMap ? this.kernels.shortlist(level.occupancy) : chunk.pickColliding();
    const picked = chunk.picked.columns.shot;
    for (let i = 0; i < count; i++)
      if (level.probe(encloseFlight(shots, picked[i], capsule))) nearLevel.add(picked[i]);
  }
}
