import {
  ActorRecords,
  type Core,
  ints,
  NONE,
  type NodeRange,
  nodeIds,
  nodeWith,
  type RowList,
  type SaveView,
  type Table,
} from '@fusillade/ecs-core';
import type { Feature } from '../feature.ts';

const volleyOrNone: NodeRange = (node) =>
  node === undefined || nodeWith('projectile', 'pattern', 'muzzle')(node);

/** Some of each actor's shots, oldest first. A record's node is the effect that fired it. */
export class ShotRecords extends ActorRecords<{ node: Uint32Array; shot: Int32Array }> implements Feature {
  readonly tables: Feature['tables'];
  /** By shot: its record. */
  readonly byShot: Table<{ record: Int32Array }>;

  /** `names` are of its two tables in saves. `addTable` makes the second, and so decides whether forks copy its rows. */
  constructor(
    core: Core,
    [name, byShotName]: readonly [string, string],
    addTable: (name: string, columns: { record: Int32Array }) => ShotRecords['byShot'],
  ) {
    super(core, name, { node: nodeIds(volleyOrNone), shot: ints() });
    this.byShot = addTable(byShotName, { record: ints() });
    const check = (save: SaveView) => {
      const [shots, records] = [save.table(name).column('shot'), save.table(byShotName).column('record')];
      const fits =
        save.table(byShotName).every((shot) => shots[records[shot]] === shot) &&
        save.table(name).every((record) => records[shots[record]] === record);
      return fits ? undefined : `${name} and ${byShotName} disagree`;
    };
    this.tables = {
      [name]: { links: { shot: byShotName } },
      [byShotName]: { subsetOf: 'Projectile', links: { record: name }, check },
    };
  }

  add(shot: number, owner: number, effect: number): void {
    const record = this.attach(owner, effect);
    this.columns.shot[record] = shot;
    this.byShot.put(shot);
    this.byShot.columns.record[shot] = record;
  }

  forget(shot: number): void {
    if (!this.byShot.rows.has(shot)) return;
    this.detach(this.byShot.columns.record[shot]);
    this.byShot.remove(shot);
  }

  forgetAll(actor: number): void {
    while (this.first(actor) !== NONE) this.forget(this.columns.shot[this.first(actor)]);
  }

  shotsEnded({ rows, length }: RowList): void {
    for (let i = 0; this.byShot.rows.size > 0 && i < length; i++) this.forget(rows[i]);
  }
}
