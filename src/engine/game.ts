// A Game runs one Mode: it makes the world from a setup, steps it with one input word a seat, and records as it
// goes. It has no clock and no screen. The shell, the server and the benchmarks each decide when to step it.

import { fault } from '../core/fault.ts';
import { hashWorld } from '../ecs/snapshot.ts';
import type { AnyWorld } from '../ecs/world.ts';
import { Events } from './events.ts';
import type { Bot, Inputs, LevelPicture, Mode, Outcome, Rules } from './mode.ts';
import type { Moment } from './replay/chapter.ts';
import { Recording } from './replay/recording.ts';
import { changeRules, type RuleChanges } from './rule-changes.ts';
import { rulesFor, type Setup } from './setup.ts';

export interface GameResult {
  readonly seed: string;
  readonly outcome: Exclude<Outcome, 'playing'> | 'timeout';
  readonly ticks: number;
  readonly score: number;
  readonly hash: string;
}

export interface GameOptions {
  /** False for a game that nobody will replay. It then keeps its inputs, but no checks, keyframes or moments. */
  readonly isReplayable?: boolean;
  /** In place of the mode's own table for these rules and this difficulty: the one that a saved game began with. */
  readonly table?: Rules;
}

export class Game {
  readonly mode: Mode;
  readonly setup: Setup;
  /** The rows of the level that it was given, if any. */
  readonly level: readonly string[] | undefined;
  readonly ruleChanges: RuleChanges | undefined;
  /** The rules before the options and the changes. */
  readonly table: Rules;
  readonly rules: Rules;
  readonly world: AnyWorld;
  readonly events = new Events();
  readonly recording: Recording;

  constructor(
    mode: Mode,
    setup: Setup,
    level?: LevelPicture,
    ruleChanges?: RuleChanges,
    { isReplayable = true, table = mode.rules[setup.rules][setup.difficulty] }: GameOptions = {},
  ) {
    if (level && !mode.drawLevel) throw level.error(fault('level-unsupported', { mode: mode.id }));
    this.mode = mode;
    this.setup = setup;
    this.level = level?.rows;
    this.ruleChanges = ruleChanges;
    this.table = table;
    this.rules = changeRules(rulesFor(mode, setup, table), ruleChanges);
    this.world = mode.generate(this.rules, setup.seed, level);
    this.recording = new Recording(mode, this.rules, this.world, isReplayable);
  }

  get moments(): readonly Moment[] {
    return this.recording.moments;
  }

  get isOver(): boolean {
    return this.mode.outcome(this.world) !== 'playing';
  }

  /** `waitMs` is for a turn-based game: the time since its last tick. */
  step(inputs: Inputs, waitMs?: number): void {
    this.events.clear();
    this.mode.step(this.world, inputs, this.events);
    this.recording.append(inputs, waitMs, this.events);
  }

  /** Lets one bot a seat play until the game ends or times out. */
  playOut(bots: readonly Bot[]): GameResult {
    const inputs = new Uint32Array(this.rules.seats);
    while (!this.isOver && this.world.state.tick < this.rules.timeoutTicks) {
      for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = bots[seat]();
      this.step(inputs);
    }
    return this.result();
  }

  result(): GameResult {
    return resultOf(this.mode, this.world, this.setup.seed);
  }
}

export function resultOf(mode: Mode, world: AnyWorld, seed: string): GameResult {
  const outcome = mode.outcome(world);
  return {
    seed,
    outcome: outcome === 'playing' ? 'timeout' : outcome,
    ticks: world.state.tick,
    score: mode.score(world),
    hash: hashWorld(world),
  };
}
