import { restoreSnapshot, takeSnapshot } from '../../../ecs/snapshot.ts';
import { Events } from '../../../engine/events.ts';
import { createBot } from '../../../modes/descent/bot/bots.ts';
import { AiState } from '../../../modes/descent/sim/components.ts';
import { allMonsters, minerInSeat } from '../../../modes/descent/sim/queries.ts';
import { RULES } from '../../../modes/descent/sim/rules.ts';
import { startRun } from '../../../modes/descent/sim/run.ts';
import { step } from '../../../modes/descent/sim/schedule.ts';
import { OWN_TABLES } from '../../../modes/descent/sim/tables/own.ts';
import type { DescentWorld } from '../../../modes/descent/sim/world.ts';
import { atSizes, type Case, type Trial } from '../case.ts';
import { replaying } from '../rewind.ts';

/** Its floors are the largest, and have the most seams and monsters. */
const HARD = RULES.expedition.hard;
const SEEDS = 100;
/** By then the monsters have gathered round him. */
const GATHERING_TICKS = 600;
const TICKS_REPLAYED = 600;

/** From the seed to a world on a proved floor with both hatches, every retry included. */
function floor(depth: number): Trial {
  let count = 0;
  return {
    run: () => startRun(OWN_TABLES, { ...HARD, firstDepth: depth }, `bench ${count++ % SEEDS}`),
  };
}

/** Keeps every monster alive and hunting, and the miner alive and in bombs. */
function keepHunting(world: DescentWorld): void {
  const { Monster, Awareness, Asleep, Health, Inventory } = world.components;
  if (world.state.tick % 30 !== 0) return;
  Inventory.bombs[minerInSeat(world, 0)] = world.rules.mostBombs;
  for (const eid of world.entities.inIdOrder(Health)) Health.hearts[eid] = 9;
  for (const eid of allMonsters(world)) {
    Awareness.huntTicks[eid] = world.rules.huntTicks;
    world.entities.remove(eid, Asleep);
    if (Monster.aiState[eid] === AiState.wandering) Monster.aiState[eid] = AiState.hunting;
  }
}

/** The mean tick of the last floor in a swarm, with every monster hunting the bot. The bot's own thinking is not timed. */
function busiestFloor(): Trial {
  const mood = 1 + OWN_TABLES.moods.findIndex(({ modifiers }) => modifiers.swarmPercent);
  const world = startRun(OWN_TABLES, { ...HARD, firstDepth: HARD.floors, mood }, 'bench');
  const bot = createBot(world);
  const recorded: number[] = [];
  const inputs = new Uint32Array(1);
  const tick = (events: Events): void => {
    keepHunting(world);
    recorded[world.state.tick] ??= bot();
    inputs[0] = recorded[world.state.tick];
    step(world, inputs, events);
  };
  while (world.state.tick < GATHERING_TICKS) tick(new Events());
  const start = takeSnapshot(world);
  for (let count = 0; count <= TICKS_REPLAYED; count++) tick(new Events());
  restoreSnapshot(world, start);
  return replaying(world, TICKS_REPLAYED, tick);
}

export const CASES: readonly Case[] = [
  ...atSizes('games', 'descent-generate-floor', 'floors down', floor, [1, 5, 9]),
  ...atSizes('games', 'descent-busiest-floor', 'tick', busiestFloor, [1]),
];
