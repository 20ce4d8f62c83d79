// Gadgets in a chase. Those that need a turn's room come first, and the rest are kept until a blow is about to land.

import { UNREACHED } from '../../../../grid/distance-map.ts';
import { rookDistance } from '../../../../grid/grid.ts';
import { Locomotion, PASSABLE_BY } from '../../sim/guards/kinds.ts';
import { isPlayerSeen } from '../../sim/world.ts';
import type { Outlook, Tactic, Tactics } from './outlook.ts';

/** A hunter this near will catch up before the player is out of its sight. */
const CLOSE = 4;
/** A detour of this many steps is enough to lose a hunter. */
const LONG_DETOUR = 8;

/** Whether a hunter within `steps` sees the player, who has no stairs or hiding place one step along the way. */
function isPressed(outlook: Outlook, steps: number): boolean {
  const { world, hunters, way } = outlook;
  if (hunters.length === 0 || !isPlayerSeen(world) || outlook.distanceTo(hunters[0].cell) > steps)
    return false;
  const next = way.length > 0 ? outlook.kindAt(way[0]) : undefined;
  return !next || !(next.isExit || (next.seenWithin === 0 && !next.needsPrivacy));
}

/** For a gadget that is no use once a hunter is in the next cell. */
const early =
  (tactic: Tactic): Tactic =>
  (outlook, gadget) =>
    isPressed(outlook, CLOSE) && !isPressed(outlook, 1) && tactic(outlook, gadget);

const late =
  (tactic: Tactic): Tactic =>
  (outlook, gadget) =>
    isPressed(outlook, 1) && tactic(outlook, gadget);

/** Whether the nearest hunter has a long way round, or none, once the cell is shut to it. */
function cutsOff(outlook: Outlook, cell: number): boolean {
  const { kind, cell: from } = outlook.hunters[0];
  const farthest = outlook.distanceTo(from) + LONG_DETOUR;
  const reaches = (blocked: number[]): boolean => {
    const { steps } = outlook.flood(from, PASSABLE_BY[kind.locomotion], farthest, blocked);
    return outlook.neighboursOf(outlook.here).some((near) => steps[near] !== UNREACHED);
  };
  return outlook.distanceTo(cell) < CLOSE && !outlook.way.includes(cell) && !reaches([cell]) && reaches([]);
}

/** The one cell that the nearest hunter must step on next, if it is to come any nearer. */
function nextStepOf(outlook: Outlook): number | undefined {
  const { kind, cell } = outlook.hunters[0];
  const { steps } = outlook.flood(outlook.here, PASSABLE_BY[kind.locomotion], 2 * CLOSE);
  const nearer = outlook.neighboursOf(cell).filter((next) => steps[next] < steps[cell]);
  return nearer.length === 1 ? nearer[0] : undefined;
}

/** A gadget that stops one guard is wasted while another is close. */
const atLoneHunter: Tactic = (outlook) => {
  const [first, second] = outlook.hunters;
  return (!second || outlook.distanceTo(second.cell) > CLOSE) && ((target) => target === first.cell);
};

const atSelf: Tactic = (outlook) => (target) => outlook.distanceTo(target) <= 1;

export const CHASED_TACTICS: Tactics = {
  snare: early((outlook) => {
    const next = nextStepOf(outlook);
    return outlook.hunters[0].kind.locomotion !== Locomotion.flies && ((target) => target === next);
  }),
  barrel: early((outlook) => (target) => cutsOff(outlook, target)),
  // The hole is a hiding place, which the escape then makes for.
  dig: early((outlook) => {
    const hasHole = outlook
      .neighboursOf(outlook.here)
      .some((near) => outlook.kindAt(near).barrier === 'tight');
    return !hasHole && (() => true);
  }),
  // Mushrooms halve a hunter's pace, and two cells of them break its sight.
  grow: early((outlook) => {
    const { world, hunters, here } = outlook;
    const between = (cell: number): number =>
      rookDistance(world, cell, hunters[0].cell) + rookDistance(world, cell, here);
    return (target) => between(target) === between(here) && outlook.distanceTo(target) === 1;
  }),
  drug: late(atLoneHunter),
  smoke: late(atSelf),
  cloak: late(atSelf),
  swap: late(atLoneHunter),
  leap: late(
    ({ world, hunters }) =>
      (target) =>
        Math.min(...hunters.map(({ cell }) => rookDistance(world, cell, target))) - 3,
  ),
};
