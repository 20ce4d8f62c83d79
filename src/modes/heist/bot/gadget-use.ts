import { rookDistance } from '../../../grid/grid.ts';
import { Mood } from '../sim/components.ts';
import type { EffectKind } from '../sim/content/gadget-row.ts';
import { useInput } from '../sim/input.ts';
import { gadgetIn } from '../sim/player/gadgets.ts';
import { SLOTS } from '../sim/player/inventory.ts';
import { targetsOf } from '../sim/player/targeting.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';

/** The effects that the bot knows a use for, whichever gadget has them. */
export const USEFUL_EFFECTS: readonly EffectKind[] = [
  'smoke',
  'drug',
  'cloak',
  'leap',
  'lure',
  'douse',
  'reveal',
];

/** The input that uses an effect on its best target. Undefined if it is not held, or no target scores above 0. */
function useGadget(
  world: HeistWorld,
  effect: EffectKind,
  score: (cell: number) => number = () => 1,
): number | undefined {
  for (const slot of SLOTS.filter((held) => gadgetIn(world, held)?.effect === effect)) {
    const [best] = targetsOf(world, slot)
      .filter((cell) => score(cell) > 0)
      .sort((a, b) => score(b) - score(a));
    if (best !== undefined) return useInput(slot, best);
  }
  return undefined;
}

/** For when a hunter is about to strike. */
export function useGadgetToEscape(world: HeistWorld, danger: DangerMap): number | undefined {
  const playerCell = playerCellOf(world);
  const close = danger.inView.filter(
    ({ cell, mood }) => mood === Mood.hunting && rookDistance(world, cell, playerCell) <= 2,
  );
  return (
    (close.length === 1 ? useGadget(world, 'drug', (cell) => (cell === close[0].cell ? 1 : 0)) : undefined) ??
    useGadget(world, 'smoke') ??
    useGadget(world, 'cloak') ??
    useGadget(world, 'leap', (cell) => danger.distanceToHunter(cell) - 3)
  );
}

/** For when a guard will not get out of the way. */
export function useGadgetToDistract(world: HeistWorld, danger: DangerMap): number | undefined {
  const playerCell = playerCellOf(world);
  const blocker = danger.inView.find(
    ({ cell, mood }) => mood === Mood.patrolling && rookDistance(world, cell, playerCell) <= 8,
  );
  if (!blocker) return undefined;
  const lureScore = (cell: number): number => {
    const isAside =
      rookDistance(world, cell, playerCell) >= 6 && rookDistance(world, cell, blocker.cell) <= 8;
    return isAside ? rookDistance(world, cell, blocker.cell) + rookDistance(world, cell, playerCell) : 0;
  };
  return (
    useGadget(world, 'douse', (cell) => 8 - rookDistance(world, cell, blocker.cell)) ??
    useGadget(world, 'lure', lureScore)
  );
}

/** For a floor whose stairs are still to be found. */
export function useMap(world: HeistWorld): number | undefined {
  return useGadget(world, 'reveal');
}
