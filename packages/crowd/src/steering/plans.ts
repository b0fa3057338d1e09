import { floats, ints, type Store } from '@fusillade/ecs-core';

/** The turns from straight away that a retreat tries. Of two that are as good, it takes the earlier. */
export const ESCAPES = [0, 1 / 8, -1 / 8, 1 / 4, -1 / 4];
/** In place of an escape: none gains ground, or each that does would lose sight of the enemy. */
export const STAYS = ESCAPES.length;
/** Of a step. A walker this near to its waypoint is there. */
export const ARRIVED = 1e-3;

/** By actor: what it decided when it last thought. */
export const planTable = (store: Store) =>
  store.table('WalkPlan', {
    /** Handles: its enemy, whom its route leads to, and whom it last looked at. */
    enemy: floats(),
    goal: floats(),
    lookedAt: floats(),
    isInSight: ints(),
    route: ints(),
    wayX: floats(),
    wayY: floats(),
    /** The length of the way on from there. */
    beyond: floats(),
    /** 1 while it is going round blockers. Otherwise it would turn back as soon as it had turned away from one. */
    isDetouring: ints(),
    /** Which of the escapes it is taking. */
    escape: ints({ min: 0, max: STAYS }),
  });

export type Plans = ReturnType<typeof planTable>;
