import { DIRECTIONS, DX, DY, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import { kickInput, stepInput, takeInput, useInput } from '../../sim/input.ts';
import { GADGETS, gadgetIn } from '../../sim/player/gadgets.ts';
import { previewStep } from '../../sim/player/moves.ts';
import { knownAffectedCells, targetsOf } from '../../sim/player/targeting.ts';
import { Item } from '../../sim/tiles.ts';
import { type HeistWorld, leapCooldownOf, playerCellOf } from '../../sim/world.ts';

/** The HUD's buttons are the gadget slots, then the leap. */
export const LEAP = SLOT_COUNT;
export const LEAP_TEXT = {
  title: 'Leap',
  lore: 'Vault over a guard, or kick off a wall. Then catch your breath.',
};

/** A gadget or a leap that has been chosen, and waits for its target. */
export interface Aim {
  readonly button: number;
  readonly title: string;
  readonly lore: string;
  /** Nearest first. */
  readonly targets: readonly number[];
  /** Where the keys have put the cursor. */
  target: number;
  /** If the pointer began it, the keys still walk and do not aim. */
  readonly isByPointer: boolean;
  areaOf(target: number): readonly number[];
  inputFor(target: number): number;
}

type Choice = Omit<Aim, 'button' | 'target' | 'isByPointer'>;

function leapChoice(world: HeistWorld): Choice | string {
  const inputs = new Map<number, number>();
  for (const direction of DIRECTIONS) {
    const step = previewStep(world, direction);
    if (step.action === 'vault') inputs.set(step.cell, stepInput(direction));
    const kick = previewStep(world, direction, true);
    if (kick.action === 'kick') inputs.set(kick.cell, kickInput(direction));
  }
  if (inputs.size === 0)
    return leapCooldownOf(world) > 0
      ? 'You are still out of breath.'
      : 'To leap, stand by a wall or a guard.';
  return {
    ...LEAP_TEXT,
    targets: [...inputs.keys()],
    areaOf: (cell) => [cell],
    inputFor: (cell) => inputs.get(cell) as number,
  };
}

function gadgetChoice(world: HeistWorld, slot: number): Choice | string {
  const gadget = gadgetIn(world, slot);
  if (!gadget) return 'That slot is empty.';
  const here = playerCellOf(world);
  const found = GADGETS[world.cells.item[here] - Item.gadget];
  if (found) {
    const title = `Trade ${gadget.title} for ${found.title}`;
    return { title, lore: found.lore, targets: [here], areaOf: () => [], inputFor: () => takeInput(slot) };
  }
  const targets = [...targetsOf(world, slot)];
  if (targets.length === 0) return `${gadget.title}: there is no target in range.`;
  const { title, lore } = gadget;
  return {
    title,
    lore,
    targets,
    areaOf: (cell) => knownAffectedCells(world, slot, cell),
    inputFor: (cell) => useInput(slot, cell),
  };
}

/** Returns a message instead, if there is nothing to aim at. */
export function beginAim(world: HeistWorld, button: number, isByPointer: boolean): Aim | string {
  const choice = button === LEAP ? leapChoice(world) : gadgetChoice(world, button);
  return typeof choice === 'string' ? choice : { ...choice, button, target: choice.targets[0], isByPointer };
}

export function instructionOf({ targets, isByPointer }: Aim): string {
  if (targets.length === 1) return 'Choose it again to confirm.';
  return isByPointer ? 'Choose a marked cell.' : 'Pick a marked cell, and confirm.';
}

/** The best target in a direction from the current one. */
export function nextTarget(size: Size, { targets, target }: Aim, direction: number): number {
  let [best, leastCost] = [target, Infinity];
  for (const cell of targets) {
    const [dx, dy] = [xOf(size, cell) - xOf(size, target), yOf(size, cell) - yOf(size, target)];
    const ahead = dx * DX[direction] + dy * DY[direction];
    const cost = ahead + 3 * Math.abs(dx * DY[direction] + dy * DX[direction]);
    if (ahead > 0 && cost < leastCost) [best, leastCost] = [cell, cost];
  }
  return best;
}
