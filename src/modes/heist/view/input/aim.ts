import { DIRECTIONS, DX, DY, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { t } from '../../../../text/messages.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import { kickInput, stepInput, takeInput, useInput, WEAR } from '../../sim/input.ts';
import { gadgetIn, gadgetOn } from '../../sim/player/gadgets.ts';
import { canChangeGear, gearOn, wornGear } from '../../sim/player/gear.ts';
import { previewStep } from '../../sim/player/moves.ts';
import { knownAffectedCells, targetsOf } from '../../sim/player/targeting.ts';
import { type HeistWorld, leapCooldownOf, playerCellOf } from '../../sim/world.ts';
import { gearLore, gearTitle } from '../gear-words.ts';
import type { Wording } from '../hud/message-log.ts';
import { gadgetLore, gadgetTitle, type Lore, loreOf } from '../words.ts';

/** The HUD's buttons are the gadget slots, then the leap, then the gear. */
export const LEAP = SLOT_COUNT;
export const GEAR = LEAP + 1;

/** A gadget, a leap or a change of gear that has been chosen, and waits for its target. */
export interface Aim {
  readonly button: number;
  describe(): Lore;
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

function leapChoice(world: HeistWorld): Choice | Wording {
  const inputs = new Map<number, number>();
  for (const direction of DIRECTIONS) {
    const step = previewStep(world, direction);
    if (step.action === 'vault') inputs.set(step.cell, stepInput(direction));
    const kick = previewStep(world, direction, true);
    if (kick.action === 'kick') inputs.set(kick.cell, kickInput(direction));
  }
  if (inputs.size === 0) return leapCooldownOf(world) > 0 ? 'heist-refusal.winded' : 'heist-aim.no-leap';
  return {
    describe: () => loreOf('heist-leap'),
    targets: [...inputs.keys()],
    areaOf: (cell) => [cell],
    inputFor: (cell) => inputs.get(cell) as number,
  };
}

function gadgetChoice(world: HeistWorld, slot: number): Choice | Wording {
  const gadget = gadgetIn(world, slot);
  if (!gadget) return 'heist-refusal.emptySlot';
  const here = playerCellOf(world);
  const found = gadgetOn(world, here);
  if (found) {
    const describe = (): Lore => ({
      title: t('heist-trade', { held: gadgetTitle(gadget), found: gadgetTitle(found) }),
      lore: gadgetLore(found).lore,
    });
    return { describe, targets: [here], areaOf: () => [], inputFor: () => takeInput(slot) };
  }
  const targets = [...targetsOf(world, slot)];
  if (targets.length === 0) return () => t('heist-aim.no-target', { gadget: gadgetTitle(gadget) });
  return {
    describe: () => gadgetLore(gadget),
    targets,
    areaOf: (cell) => knownAffectedCells(world, slot, cell),
    inputFor: (cell) => useInput(slot, cell),
  };
}

function gearChoice(world: HeistWorld): Choice | Wording {
  const here = playerCellOf(world);
  const [worn, found] = [wornGear(world), gearOn(world, here)];
  const subject = found ?? worn;
  if (!subject || !canChangeGear(world)) return 'heist-refusal.nothingToWear';
  const title = (): string =>
    worn && found
      ? t('heist-trade', { held: gearTitle(worn), found: gearTitle(found) })
      : t(found ? 'heist-wear' : 'heist-wear.off', { gear: gearTitle(subject) });
  const describe = (): Lore => ({ title: title(), lore: gearLore(subject).lore });
  return { describe, targets: [here], areaOf: () => [], inputFor: () => WEAR };
}

/** Returns a message instead, if there is nothing to aim at. */
export function beginAim(world: HeistWorld, button: number, isByPointer: boolean): Aim | Wording {
  const choice =
    button === GEAR ? gearChoice(world) : button === LEAP ? leapChoice(world) : gadgetChoice(world, button);
  return typeof choice !== 'object' ? choice : { ...choice, button, target: choice.targets[0], isByPointer };
}

export function instructionOf({ button, targets, isByPointer }: Aim): string {
  // The gear has no key of its own to press again.
  if (button === GEAR && !isByPointer) return t('heist-wear.confirm');
  if (targets.length === 1) return t('heist-aim.again');
  return t(isByPointer ? 'heist-aim.pointer' : 'heist-aim.keys');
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
