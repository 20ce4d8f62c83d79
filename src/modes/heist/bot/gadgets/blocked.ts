// Gadgets for a way that a guard watches. The quiet ones come first, since a noise draws guards that are out of view.

import { clamp } from '../../../../core/numbers.ts';
import { cellAt, isWithin, rookDistance, xOf, yOf } from '../../../../grid/grid.ts';
import { Mood } from '../../sim/components.ts';
import { facingTowards, isInCone } from '../../sim/geometry.ts';
import { Locomotion } from '../../sim/guards/kinds.ts';
import { FIRE_NOISE } from '../../sim/player/gadget-effects.ts';
import { Forecast } from '../../sim/sight/forecast.ts';
import { sightRangesOf } from '../../sim/sight/watched-cells.ts';
import type { Gadget } from '../../sim/tables.ts';
import { allBells, cloakTurnsOf } from '../../sim/world.ts';
import { bombTactic, opensBypass } from './bombs.ts';
import type { Outlook, SeenGuard, Tactic, Tactics } from './outlook.ts';

/** A lure nearer than this to the player or the way would bring the guard into it. */
const LURE_CLEARANCE = 4;

/** For a gadget that deals with one guard, and so needs there to be only one. */
const againstOne =
  (tactic: (outlook: Outlook, watcher: SeenGuard, gadget: Gadget) => ReturnType<Tactic>): Tactic =>
  (outlook, gadget) => {
    const { watchers } = outlook;
    return watchers.length === 1 && tactic(outlook, watchers[0], gadget);
  };

/** Whether no guard would see a player on the cell if it were dark. */
function isSafeInDark(outlook: Outlook, cell: number): boolean {
  const { world, guards } = outlook;
  return guards.every(
    (guard) =>
      !outlook.watches(guard, cell) ||
      !isWithin(world, guard.cell, cell, sightRangesOf(world, guard.eid).dark),
  );
}

/** For a gadget that darkens the exposed cells near its target. It must darken half of them at least. */
function darkening(outlook: Outlook, darkens: (target: number, cell: number) => boolean): ReturnType<Tactic> {
  const { exposed } = outlook;
  const curable = exposed.filter((cell) => isSafeInDark(outlook, cell));
  return (target) => {
    const cured = curable.filter((cell) => darkens(target, cell)).length;
    return 2 * cured >= exposed.length && cured;
  };
}

/** Whether a straight walk to the target could bring the guard nearer to the player, and within sight. */
function comesNearer({ world, here }: Outlook, { eid, cell }: SeenGuard, target: number): boolean {
  const nearest = (of: typeof xOf): number =>
    clamp(
      of(world, here),
      Math.min(of(world, cell), of(world, target)),
      Math.max(of(world, cell), of(world, target)),
    );
  const passed = cellAt(world, nearest(xOf), nearest(yOf));
  return passed !== cell && isWithin(world, here, passed, sightRangesOf(world, eid).dark + 1);
}

/** For a noise of this reach. The best place is one that the watcher hears, as far as can be from the way. */
function luring(outlook: Outlook, reach: number): ((target: number) => number | false) | false {
  const { world, watchers } = outlook;
  // A guard that searches has been lured already.
  const watcher = watchers.find(({ mood }) => mood === Mood.patrolling);
  if (!watcher) return false;
  return (target) => {
    const clearance = Math.min(outlook.distanceTo(target), outlook.distanceToWay(target));
    const walk = rookDistance(world, target, watcher.cell);
    if (comesNearer(outlook, watcher, target)) return false;
    return clearance >= LURE_CLEARANCE && walk >= 2 && walk <= reach + watcher.kind.hearing - 2 && clearance;
  };
}

export const BLOCKED_TACTICS: Tactics = {
  snare: againstOne(({ world }, { eid, kind }) => {
    const [next] = new Forecast(world, [eid]).guards[0].steps;
    return kind.locomotion !== Locomotion.flies && ((target) => target === next);
  }),
  feint: againstOne((outlook, { eid, kind, cell }, { turns }) => {
    const { world, here, way, stepsExposed } = outlook;
    const { lit } = sightRangesOf(world, eid);
    const away = facingTowards(world, here, cell);
    const isSeenFromThere = (step: number): boolean =>
      step === cell || (isInCone(world, cell, away, false, step) && isWithin(world, cell, step, lit));
    const passes = stepsExposed > 0 && stepsExposed <= turns && !way.slice(0, turns).some(isSeenFromThere);
    return passes && !kind.seesAllRound && ((target) => target === cell);
  }),
  grow: (outlook, { radius }) =>
    darkening(outlook, (target, cell) => rookDistance(outlook.world, target, cell) <= radius),
  douse: (outlook) =>
    darkening(outlook, (target, cell) =>
      isWithin(outlook.world, target, cell, outlook.kindAt(target).lightRadius ?? 0),
    ),
  leap(outlook) {
    const { way, stepsExposed } = outlook;
    return (
      stepsExposed > 0 && ((target) => !outlook.isWatched(target) && way.indexOf(target) + 1 - stepsExposed)
    );
  },
  dig(outlook, { radius }) {
    return outlook.stepsExposed > 0 && ((wall) => opensBypass(outlook, wall, radius));
  },
  lure: (outlook, { radius }) => allBells(outlook.world).length === 0 && luring(outlook, radius),
  drug: againstOne(
    (_outlook, { cell }) =>
      (target) =>
        target === cell,
  ),
  // The guard wakes where the player stood, so its own cell must be well along the way.
  swap: againstOne((outlook, watcher) => {
    const { world, ahead } = outlook;
    const isAlong = ahead.slice(2).some((cell) => rookDistance(world, cell, watcher.cell) <= 1);
    return isAlong && !outlook.isWatched(watcher.cell, watcher) && ((target) => target === watcher.cell);
  }),
  cloak({ world, stepsExposed }, { turns }) {
    return cloakTurnsOf(world) === 0 && stepsExposed > 0 && stepsExposed <= turns && (() => true);
  },
  smoke({ world, exposed }, { radius }) {
    return (
      exposed.length > 0 && ((target) => exposed.every((cell) => rookDistance(world, target, cell) <= radius))
    );
  },
  ignite(outlook) {
    const scoreOf = luring(outlook, FIRE_NOISE);
    return scoreOf && ((target) => !outlook.wouldBurnWay([target]) && scoreOf(target));
  },
  bomb: bombTactic,
};
