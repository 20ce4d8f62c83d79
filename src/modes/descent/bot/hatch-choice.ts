// Which of two hatches the bot goes down.

import { ticksToHaunt } from '../sim/mechanics/monster-speed.ts';
import { allMiners } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Observation } from './perception.ts';
import type { Skills } from './skills.ts';

/** With this many hearts each, the miners can afford a risk. */
const HEARTS_TO_RISK = 3;

/** Which hatches it will step on. */
export interface HatchChoice {
  /** The cell of the risky one, if it has seen that sign. Otherwise 0. */
  riskyHatch: number;
  takesRisky: boolean;
  takesSafe: boolean;
}

export function updateHatchChoice(
  choice: HatchChoice,
  world: DescentWorld,
  { hatches }: Skills,
  { riskyHatch, hasSafeHatch, gemsLeft, isHatchCounting }: Observation,
): void {
  const { hearts } = world.components.Health;
  const isBold = hatches
    ? hatches === 'risky'
    : allMiners(world).every((miner) => hearts[miner] >= HEARTS_TO_RISK);
  choice.riskyHatch = riskyHatch;
  // Once a friend has chosen, either will do. With a wisp after it, the usual bot takes whichever is nearer.
  choice.takesRisky = isBold || isHatchCounting || (gemsLeft === 0 && !hasSafeHatch);
  choice.takesSafe = !isBold || isHatchCounting || riskyHatch === 0 || (!hatches && ticksToHaunt(world) < 0);
}

export function takesHatch({ riskyHatch, takesRisky, takesSafe }: HatchChoice, cell: number): boolean {
  return cell === riskyHatch ? takesRisky : takesSafe;
}
