import { rookDistance } from '../../../grid/grid.ts';
import { Mood } from '../sim/components.ts';
import { useInput } from '../sim/input.ts';
import { type GadgetName, gadgetIn } from '../sim/player/gadgets.ts';
import { SLOTS } from '../sim/player/inventory.ts';
import { targetsOf } from '../sim/player/targeting.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';

/** The gadgets that the bot knows a use for. */
export const USEFUL_GADGETS: readonly GadgetName[] = [
  'smoke',
  'dart',
  'cloak',
  'spring',
  'bell',
  'douse',
  'map',
];

/** The input that uses a gadget on its best target. Undefined if it is not held, or no target scores above 0. */
function useGadget(
  world: HeistWorld,
  name: GadgetName,
  score: (cell: number) => number = () => 1,
): number | undefined {
  const slot = SLOTS.find((held) => gadgetIn(world, held)?.name === name);
  if (slot === undefined) return undefined;
  const [best] = targetsOf(world, slot)
    .filter((cell) => score(cell) > 0)
    .sort((a, b) => score(b) - score(a));
  return best === undefined ? undefined : useInput(slot, best);
}

/** For when a hunter is about to strike. */
export function useGadgetToEscape(world: HeistWorld, danger: DangerMap): number | undefined {
  const playerCell = playerCellOf(world);
  const close = danger.inView.filter(
    ({ cell, mood }) => mood === Mood.hunting && rookDistance(world, cell, playerCell) <= 2,
  );
  return (
    (close.length === 1 ? useGadget(world, 'dart', (cell) => (cell === close[0].cell ? 1 : 0)) : undefined) ??
    useGadget(world, 'smoke') ??
    useGadget(world, 'cloak') ??
    useGadget(world, 'spring', (cell) => danger.distanceToHunter(cell) - 3)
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
    useGadget(world, 'bell', lureScore)
  );
}

/** For a floor whose stairs are still to be found. */
export function useMap(world: HeistWorld): number | undefined {
  return useGadget(world, 'map');
}
