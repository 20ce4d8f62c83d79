import { counted } from '../../../core/numbers.ts';
import { formatTime } from '../../../scene/text/text.ts';
import type { Summary } from '../../../scene/view.ts';
import { Progress } from '../../../systems/run-state.ts';
import { describeCause } from '../sim/mechanics/causes.ts';
import { figuresOf, type ScoreSource } from '../sim/mechanics/score.ts';
import { biomeAt } from '../sim/tables/biomes.ts';
import type { DescentWorld } from '../sim/world.ts';
import { ENDING_MS, hasWonTheRun } from './hud/ending.ts';
import type { DescentViewContext } from './view-context.ts';

const ITEMS_PER_LINE = 3;
const VICTORY = { headline: 'Out alive', reason: 'You have been to the bottom, and brought the gems home.' };

const SCORE_PHRASES: Readonly<Record<ScoreSource, (points: number) => string>> = {
  gemScore: (points) => `${points} for loot`,
  defusalScore: (points) => `${points} for defusing`,
  chainScore: (points) => `${points} for chains`,
  killScore: (points) => `${points} for monsters`,
  timeScore: (points) => `${points} for speed`,
  heartScore: (points) => `${points} for hearts left`,
};

function joinIntoLines(items: readonly string[], separator: string): string[] {
  return Array.from({ length: Math.ceil(items.length / ITEMS_PER_LINE) }, (_, line) =>
    items.slice(line * ITEMS_PER_LINE, (line + 1) * ITEMS_PER_LINE).join(separator),
  );
}

export function announceFloor({ world: { state, rules }, captions, biome }: DescentViewContext): void {
  if (!rules.isExpedition) return;
  const place = `Floor ${state.depth} of ${state.lastDepth}.`;
  captions.announce(
    biomeAt(state.depth).title,
    biome.title,
    `${place} Gems worth ${state.quota} open the hatch.`,
  );
}

export function describeStatus(world: DescentWorld, miner: number): string {
  const { Health, Inventory } = world.components;
  const { gemsLeft, depth } = world.state;
  const hearts = counted(Health.hearts[miner], 'heart');
  if (!world.rules.isExpedition) return `${hearts}, ${counted(gemsLeft, 'gem')} left`;
  const goal = gemsLeft === 0 ? 'the hatch is open' : `${counted(gemsLeft, 'gem')} left`;
  return `Floor ${depth}: ${hearts}, ${counted(Inventory.bombs[miner], 'bomb')}, ${goal}`;
}

/** `unlocked` names what this run has earned. */
export function summarise(world: DescentWorld, miner: number, unlocked: readonly string[]): Summary {
  const run = figuresOf(world);
  const isWon = world.state.progress === Progress.won;
  const gems = { label: 'Gems', value: String(run.gems) };
  const time = { label: 'Time', value: formatTime(run.seconds) };
  const loss = { headline: 'Game over', reason: describeCause(world, world.components.Miner.hurtBy[miner]) };
  if (!world.rules.isExpedition)
    return {
      ...(isWon ? { headline: 'Cave cleared', reason: 'Every gem is yours.' } : loss),
      figures: [gems, time],
    };

  const sources = run.scoreBySource.filter(({ points }) => points > 0);
  return {
    ...(isWon ? { headline: 'Floor cleared', reason: 'You made it down the hatch.' } : loss),
    figures: [
      { label: 'Depth', value: String(run.depth) },
      gems,
      { label: 'Defused', value: String(run.defusals) },
      // A blast that sets off no other is counted as 1, but is no chain.
      { label: 'Best chain', value: run.longestChain > 1 ? String(run.longestChain) : 'None' },
      time,
    ],
    details: joinIntoLines(
      sources.map(({ field, points }) => SCORE_PHRASES[field](points)),
      '  +  ',
    ).map((line, index) => (index > 0 ? `+  ${line}` : `Score:  ${line}`)),
    news: joinIntoLines(unlocked, ', ').map((line) => `Unlocked: ${line}`),
    timeMs: (world.state.playTicks * 1000) / world.rules.ticksPerSecond,
    ...(hasWonTheRun(world) && { ...VICTORY, holdMs: ENDING_MS }),
  };
}
