import { hashWorld, restoreSnapshot, type Snapshot, takeSnapshot } from '../../../ecs/snapshot.ts';
import { Events } from '../../../engine/events.ts';
import { Game } from '../../../engine/game.ts';
import { type Bot, type Inputs, TURN_BASED } from '../../../engine/mode.ts';
import type { Setup } from '../../../engine/setup.ts';
import { arenaDefinition } from '../../../modes/arena/definition.ts';
import { Phase } from '../../../modes/arena/sim/components.ts';
import { isSittingOut } from '../../../modes/arena/sim/fighters.ts';
import type { ArenaWorld } from '../../../modes/arena/sim/world.ts';
import { step } from '../../../modes/descent/sim/schedule.ts';
import { botsOf, defaultBot, type ModeDefinition } from '../../../modes/mode-definition.ts';
import { atSizes, type Case, type Trial } from '../case.ts';
import { Crowd, sideFor } from '../crowd.ts';
import { replaying } from '../rewind.ts';

const TICKS_REPLAYED = 1200;
const CLASSIC_GAME_TICKS = 2400;
const DECISIONS = { ticks: 3600, everyTicks: 50 };
const MOST_SEEDS = 50;
/** The ticks that the miner takes to cross a cell, so a batch includes one rebuild of the flow field. */
const CROWD_TICKS = 12;
/** By then the first blasts have burnt out, and the first walls have crumbled. */
const CROWD_SETTLING_TICKS = 40;

/** The inputs of the first game of bots that lasts `ticks`. The bots' own thinking is not timed. */
function recordGame(
  definition: ModeDefinition,
  rules: string,
  ticks: number,
): { setup: Setup; inputs: Inputs[] } {
  for (let attempt = 1; attempt <= MOST_SEEDS; attempt++) {
    const setup: Setup = { mode: definition.mode.id, rules, difficulty: 'normal', seed: `bench ${attempt}` };
    const game = new Game(definition.mode, setup);
    const bots = Array.from({ length: game.rules.seats }, (_, seat) =>
      botsOf(definition).create(game.world, defaultBot(definition, 'normal'), seat, setup.seed),
    );
    const inputs: Inputs[] = [];
    while (inputs.length < ticks && !game.isOver) {
      inputs.push(Uint32Array.from(bots, (bot) => bot()));
      game.step(inputs[inputs.length - 1]);
    }
    if (inputs.length === ticks) return { setup, inputs };
  }
  throw new Error(`No game of ${definition.mode.id} by ${rules} rules lasted ${ticks} ticks`);
}

/** The mean tick of an ordinary game, for every set of real-time rules of a mode. */
function tickCases(definition: ModeDefinition): Case[] {
  return Object.keys(definition.mode.rules).flatMap((rules) => {
    if (definition.mode.rules[rules].normal.ticksPerSecond === TURN_BASED) return [];
    const prepare = (): Trial => {
      const { setup, inputs } = recordGame(definition, rules, TICKS_REPLAYED + 1);
      const { mode, world } = new Game(definition.mode, setup);
      return replaying(world, TICKS_REPLAYED, (events) => mode.step(world, inputs[world.state.tick], events));
    };
    return atSizes('games', `tick-${definition.mode.id}-${rules}`, 'tick', prepare, [1]);
  });
}

/** From making the world to the last tick, as `sim` plays it: its inputs are recorded, but no checks. */
function classicGame(ticks: number): Trial {
  const { setup, inputs } = recordGame(arenaDefinition, 'classic', ticks);
  return {
    run() {
      const game = new Game(arenaDefinition.mode, setup, undefined, undefined, { isReplayable: false });
      for (const words of inputs) game.step(words);
    },
  };
}

/** One decision of the hard bot, at moments spread over a match. A bot that is new to a game must think in full. */
function botDecision(): Trial {
  const { setup, inputs } = recordGame(arenaDefinition, 'party', DECISIONS.ticks);
  const game = new Game(arenaDefinition.mode, setup);
  const world = game.world as ArenaWorld;
  const moments: Snapshot[] = [];
  for (const words of inputs) {
    game.step(words);
    const isFighting = world.state.phase === Phase.fight && !isSittingOut(world, 0);
    if (isFighting && world.state.tick % DECISIONS.everyTicks === 0) moments.push(takeSnapshot(world));
  }
  let next = 0;
  let bot: Bot;
  const reset = (): void => {
    restoreSnapshot(world, moments[next++ % moments.length]);
    bot = botsOf(arenaDefinition).create(world, 'hard', 0, setup.seed);
  };
  return { run: () => bot(), reset, runsEach: 1 };
}

function tickerOf(crowd: Crowd): (events: Events) => void {
  const inputs = new Uint32Array(1);
  return (events) => {
    crowd.refill();
    inputs[0] = crowd.patrol();
    step(crowd.world, inputs, events);
  };
}

/** One bomb to ten monsters, at the density of 10,000 on 256×256. */
function settledCrowd(monsters: number): Crowd {
  const crowd = new Crowd(sideFor(monsters), monsters, monsters / 10);
  const tick = tickerOf(crowd);
  for (let count = 0; count < CROWD_SETTLING_TICKS; count++) tick(new Events());
  return crowd;
}

function crowdTick(monsters: number): Trial {
  const crowd = settledCrowd(monsters);
  return replaying(crowd.world, CROWD_TICKS, tickerOf(crowd));
}

/** Goes to and fro between two states a few ticks apart, as a rollback does, so bitECS has work to do. */
function restoring(monsters: number): Trial {
  const crowd = settledCrowd(monsters);
  const snapshots = [takeSnapshot(crowd.world)];
  const tick = tickerOf(crowd);
  for (let count = 0; count < CROWD_TICKS; count++) tick(new Events());
  snapshots.push(takeSnapshot(crowd.world));
  let next = 0;
  return { run: () => restoreSnapshot(crowd.world, snapshots[next++ % 2]) };
}

function onCrowd(work: typeof takeSnapshot | typeof hashWorld): (monsters: number) => Trial {
  return (monsters) => {
    const { world } = new Crowd(sideFor(monsters), monsters, monsters / 10);
    return { run: () => work(world) };
  };
}

/** Every mode gets its tick timed just by being listed. */
export const CASES = (definitions: readonly ModeDefinition[]): Case[] => [
  ...atSizes('state', 'snapshot', 'monsters', onCrowd(takeSnapshot)),
  ...atSizes('state', 'restore', 'monsters', restoring),
  ...atSizes('state', 'hash', 'monsters', onCrowd(hashWorld)),
  ...atSizes('games', 'tick-crowd', 'monsters', crowdTick),
  ...atSizes('games', 'arena-classic-game', 'ticks', classicGame, [CLASSIC_GAME_TICKS]),
  ...atSizes('games', 'arena-hard-bot', 'decision', botDecision, [1]),
  ...definitions.filter(({ bots }) => bots).flatMap(tickCases),
];
