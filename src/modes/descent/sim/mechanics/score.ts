import { cellOf } from '../../../../systems/position.ts';
import { Progress } from '../../../../systems/run-state.ts';
import type { DescentEvents } from '../events.ts';
import { allMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';

const SCORE_SOURCES = [
  'gemScore',
  'defusalScore',
  'chainScore',
  'killScore',
  'timeScore',
  'heartScore',
] as const;
export type ScoreSource = (typeof SCORE_SOURCES)[number];

export function addScore(world: DescentWorld, field: ScoreSource, usualPoints: number): void {
  // A lair's mines never run out, so they score nothing, or a fight would pay to drag out.
  if (world.state.isLair && (field === 'defusalScore' || field === 'chainScore')) return;
  const points = plusPercent(usualPoints, modifiersOf(world).scorePercent);
  world.state[field] += points;
  world.state.score += points;
}

export interface RunFigures {
  readonly depth: number;
  /** Without the time in the shop. */
  readonly seconds: number;
  /** Their worth. */
  readonly gems: number;
  readonly defusals: number;
  readonly bestMultiplier: number;
  readonly longestChain: number;
  readonly kills: number;
  readonly bombs: number;
  readonly heartsLost: number;
  readonly score: number;
  readonly scoreBySource: readonly { readonly field: ScoreSource; readonly points: number }[];
}

export function figuresOf({ state, rules }: DescentWorld): RunFigures {
  return {
    depth: state.depth,
    seconds: Math.floor(state.playTicks / rules.ticksPerSecond),
    gems: state.gemsTaken,
    defusals: state.defusals,
    bestMultiplier: state.bestMultiplier,
    longestChain: state.longestChain,
    kills: state.kills,
    bombs: state.bombsLaid,
    heartsLost: state.heartsLost,
    score: state.score,
    scoreBySource: SCORE_SOURCES.map((field) => ({ field, points: state[field] })),
  };
}

/** Every heart that the miners have left scores. */
export function winRun(world: DescentWorld, finisher: number, events: DescentEvents): void {
  const { hearts } = world.components.Health;
  for (const miner of allMiners(world)) addScore(world, 'heartScore', hearts[miner] * world.rules.heartScore);
  world.state.progress = Progress.won;
  events.emit('won', finisher, cellOf(world, finisher));
}
