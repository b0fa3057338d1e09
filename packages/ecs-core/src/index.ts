export {
  BOUNDS,
  type Comparison,
  type Condition,
  conditionField,
  MOST_ALTERNATIVES,
} from './content/conditions.ts';
export type {
  Field,
  FieldSpec,
  Fields,
  Filled,
  InputOf,
  Kind,
  KindFamily,
  KindSpec,
  Reader,
  SettingsOf,
  Shape,
  Slot,
} from './content/field.ts';
export {
  damageTypeField,
  eitherField,
  field,
  partField,
  referenceField,
  type Scalable,
  statField,
} from './content/fields.ts';
export {
  ContentNode,
  Definition,
  type Derived,
  FORMULAS,
  type Formula,
  isPlainObject,
  type NumberRange,
  Part,
  Scale,
  SECTIONS,
  type Section,
} from './content/nodes.ts';
export { Reading, ReadingIndex, type ReadingName, Reads } from './content/readings.ts';
export { ANY_AMOUNT, fieldsSchema } from './content/schemas.ts';
export { Core, type CoreOptions } from './core.ts';
export { type ErrorCode, FusilladeError, show, showRange, withArticle } from './errors.ts';
export type {
  Channel,
  EventLog,
  Listeners,
  PayloadsOf,
  PendingEvents,
} from './events/event-log.ts';
export type { EventQueue, Place } from './events/event-queue.ts';
export {
  defineEvent,
  type EventReader,
  type EventType,
  type PayloadOf,
  type Stamp,
} from './events/event-type.ts';
export { OVERFLOW_COUNTERS, type Overflow, type OverflowEvent } from './events/overflow.ts';
export {
  MAX_AMOUNT,
  MAX_DURATION,
  MAX_LENGTH,
  MAX_LEVEL,
  MAX_ROWS,
  MIN_INTERVAL,
  NONE,
  TIE_SLACK,
  TIME_SLACK,
  TOUCH_SLACK,
} from './limits.ts';
export { Angle, GOLDEN_TURN } from './math/angle.ts';
export { Digest } from './math/digest.ts';
export { atan2, clamp, cos, exp, log, power, sin, wholePart } from './math/exact.ts';
export { Random } from './math/random.ts';
export { type Points, Vector } from './math/vector.ts';
export type { Bodies } from './space/bodies.ts';
export { BodyCells } from './space/body-cells.ts';
export { CELL_SHIFT, DISC_SLACK, GRAINS_PER_PIXEL, MOST_LINKS, ROUNDER, TINY } from './space/cell-layout.ts';
export { Finder } from './space/finder.ts';
export { Grid } from './space/grid.ts';
export { ALLIES, ENEMIES, EVERYONE } from './space/groups.ts';
export { countBodies, packBodies } from './space/index-bodies.ts';
export { commitMotion, planMotion } from './space/motion.ts';
export { Occupancy, pixelOf } from './space/occupancy.ts';
export { Sample } from './space/sample.ts';
export { type Contour, Search, type Sight } from './space/search.ts';
export { SegmentCast } from './space/segment-cast.ts';
export { Bounds, Capsule, positivePart } from './space/shapes.ts';
export { StillIndex, type StillThings } from './space/still-index.ts';
export { DAMAGE_GROUPS, type DamageGroup, groupBits } from './space/teams.ts';
export { ActorRecords } from './state/actor-records.ts';
export { BLOCK_SIZE, type Entities, Family, Pool } from './state/entities.ts';
export {
  type ActorHandle,
  type Handle,
  Handles,
  type LiquidHandle,
  type ProjectileHandle,
  type WallHandle,
} from './state/handles.ts';
export { KERNEL_CHOICES, type KernelChoice, OptionalKernels } from './state/optional-kernels.ts';
export type { Pages } from './state/pages.ts';
export {
  ABOVE_ZERO,
  ANY_NUMBER,
  COUNT,
  FRACTION,
  INTERVAL,
  LEVEL,
  NOT_NEGATIVE,
  type NodeRange,
  nodeWith,
  type ValueRange,
} from './state/ranges.ts';
export { RowList } from './state/row-list.ts';
export { grown, lowestBit, RowSet } from './state/row-set.ts';
export { SortedRows } from './state/sorted-rows.ts';
export type { Store } from './state/store.ts';
export { type Column, type Columns, floats, ints, nodeIds, Table, texts } from './state/table.ts';
export type { RulesByTable, SaveView, TableRules } from './state/table-rules.ts';
export type { VictimSets } from './state/victim-sets.ts';
export { Live, WorldMirror } from './state/world-mirror.ts';
export { NameSuggester, suggest } from './suggest.ts';
export type { Agenda, Task } from './time/agenda.ts';
export { Alarm, timedBy } from './time/alarm.ts';
export type { Clock } from './time/clock.ts';
