// A copy of a game, for search. Making a world takes far longer than overwriting one, since bitECS must register its
// queries. So a copy is only a snapshot, and all the copies of a game take turns in one spare world.

import { restoreSnapshot, type Snapshot, takeSnapshot } from '../ecs/snapshot.ts';
import type { AnyWorld } from '../ecs/world.ts';
import { Events } from './events.ts';
import { type Game, type GameResult, resultOf } from './game.ts';
import type { Inputs, Rules } from './mode.ts';
import { chaptersOf, type Origin, startAgain } from './replay/replay.ts';
import type { Setup } from './setup.ts';

/** What all the copies of one game share. */
export class SpareWorld {
  readonly origin: Origin;
  readonly rules: Rules;
  /** The copy whose state the world holds. Its own snapshot is stale meanwhile. */
  holder: GameCopy | undefined;
  private made: Game | undefined;

  constructor(origin: Origin, rules: Rules) {
    this.origin = origin;
    this.rules = rules;
  }

  get game(): Game {
    this.made ??= startAgain(this.origin, false);
    return this.made;
  }
}

/** A list that runs backwards, so that copies share the steps before they part. */
interface Step {
  readonly inputs: Inputs;
  readonly waitMs: number | undefined;
  readonly previous: Step | undefined;
}

/** Where a line of copies left a recorded game. */
interface Branch {
  readonly game: Game;
  readonly ticks: number;
  readonly snapshot: Snapshot;
}

const spareWorlds = new WeakMap<Game, SpareWorld>();

export function spareWorldOf(game: Game | GameCopy): SpareWorld {
  if (game instanceof GameCopy) return game.spare;
  const spare = spareWorlds.get(game) ?? new SpareWorld(game, game.rules);
  spareWorlds.set(game, spare);
  return spare;
}

export class GameCopy {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly events = new Events();
  readonly spare: SpareWorld;
  private readonly snapshot: Snapshot;
  private branch: Branch | undefined;
  private lastStep: Step | undefined;

  /** It takes the snapshot for its own, and has no past. */
  constructor(spare: SpareWorld, setup: Setup, snapshot: Snapshot) {
    this.spare = spare;
    this.setup = setup;
    this.rules = spare.rules;
    this.snapshot = snapshot;
  }

  /** The same game, with its past. */
  static of(source: Game | GameCopy): GameCopy {
    const copy = source instanceof GameCopy ? source.copy() : GameCopy.branchOff(source);
    for (let index = 0; index < source.events.count; index++) {
      const { kind, entity, cell, detail } = source.events.items[index];
      copy.events.emit(kind, entity, cell, detail);
    }
    return copy;
  }

  private static branchOff(game: Game): GameCopy {
    const copy = new GameCopy(spareWorldOf(game), game.setup, takeSnapshot(game.world));
    copy.branch = { game, ticks: game.recording.ticks, snapshot: takeSnapshot(game.world) };
    return copy;
  }

  /** The same object for every copy of a game. It holds this one's state until another's is asked for. */
  get world(): AnyWorld {
    const { spare } = this;
    const { world } = spare.game;
    if (spare.holder !== this) {
      spare.holder?.snapshot.set(world.words);
      restoreSnapshot(world, this.snapshot);
      spare.holder = this;
    }
    return world;
  }

  get isOver(): boolean {
    return this.spare.origin.mode.outcome(this.world) !== 'playing';
  }

  step(inputs: Inputs, waitMs?: number): void {
    this.events.clear();
    this.spare.origin.mode.step(this.world, inputs, this.events);
    if (!this.branch) return;
    const previous = this.lastStep;
    const repeats = previous?.inputs.every((word, seat) => word === inputs[seat]);
    this.lastStep = { inputs: previous && repeats ? previous.inputs : inputs.slice(), waitMs, previous };
  }

  result(): GameResult {
    return resultOf(this.spare.origin.mode, this.world, this.setup.seed);
  }

  /** Plays its own steps again, into a game that can be saved. Undefined if it has no past. */
  recorded(): Game | undefined {
    if (!this.branch) return undefined;
    const { game: source, ticks, snapshot } = this.branch;
    const game = startAgain(source, true);
    restoreSnapshot(game.world, snapshot);
    game.recording.resume(
      chaptersOf(source)
        .filter(({ start }) => start < ticks)
        .map((chapter) => (chapter.end < ticks ? chapter : chapter.cut(ticks - chapter.start))),
    );
    const steps: Step[] = [];
    for (let step = this.lastStep; step; step = step.previous) steps.push(step);
    for (const { inputs, waitMs } of steps.reverse()) game.step(inputs, waitMs);
    return game;
  }

  private copy(): GameCopy {
    const snapshot = this.spare.holder === this ? takeSnapshot(this.world) : this.snapshot.slice();
    const copy = new GameCopy(this.spare, this.setup, snapshot);
    copy.branch = this.branch;
    copy.lastStep = this.lastStep;
    return copy;
  }
}
