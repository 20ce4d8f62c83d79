import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { defineQuery, Not } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { NO_CELL } from '../../../../../grid/grid.ts';
import { burningBombs } from '../../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB } from '../../../../../systems/steering.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { AIMED, DEFUSE, isAimedAt, POWER } from '../../input.ts';
import { Cause, CHAINED } from '../../mechanics/causes.ts';
import { damageMiner, defineHarm } from '../../mechanics/damage.ts';
import { layBomb } from '../../mechanics/lay-bomb.ts';
import { facedCell, facesSuspectDirt, kitOf } from '../../mechanics/miner.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { countDefusal } from '../../mechanics/party.ts';
import { isPowerReady, PowerRow, powerOf, powerTicksOf, rechargeTicksOf } from '../../mechanics/powers.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { rewardDefusal } from '../../mechanics/relic-rewards.ts';
import { addScore } from '../../mechanics/score.ts';
import { stunMonsters } from '../../mechanics/stun.ts';
import { awakeMonsters } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const equippedMiners = defineQuery(
  ({ Player, Miner, Inventory, Power, Down, Stunned }: DescentComponents) => [
    Player,
    Miner,
    Inventory,
    Power,
    Not(Down, Stunned),
  ],
);

/** Bomb, Defuse and Power. It runs before the miners move, so each acts on what the player saw when pressing it. */
export function pressButtons(world: DescentWorld, events: DescentEvents, inputs: Inputs): void {
  const { Player } = world.components;
  const miners = equippedMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const input = inputs[Player.seat[miner]];
    if (input & BOMB && !layBomb(world, miner, events))
      events.emit('bombRefused', miner, cellOf(world, miner));
    if (input & DEFUSE && !pressPlunger(world, miner, events)) defuse(world, miner, input, events);
    if (input & POWER) usePower(world, miner, events);
  }
}

/** Sets off his oldest bomb that no flame has reached. Returns false if he has no plunger, or no such bomb. */
function pressPlunger(world: DescentWorld, miner: number, events: DescentEvents): boolean {
  const { Fuse } = world.components;
  if (!effectsOf(world, miner).remote) return false;
  let oldest = NO_ENTITY;
  for (const bomb of burningBombs(world)) {
    if (Fuse.owner[bomb] !== miner || Fuse.cause[bomb] >= CHAINED) continue;
    if (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]) oldest = bomb;
  }
  if (oldest === NO_ENTITY) return false;
  Fuse.ticks[oldest] = 1;
  events.emit('plunged', miner, cellOf(world, miner));
  return true;
}

/** A right call makes no sound. A wrong one costs a heart, and the rock that falls marks the cell as safe. */
function defuse(world: DescentWorld, miner: number, input: number, events: DescentEvents): void {
  const cell = facedCell(world, miner);
  const isMeant = !(input & AIMED) || isAimedAt(input, cell);
  if (!isMeant || !facesSuspectDirt(world, miner)) events.emit('defuseRefused', miner, cell);
  else if (world.secretCells.mine[cell]) takeMine(world, miner, cell, events);
  else bringRoofDown(world, miner, cell, events);
}

const bringRoofDown = defineHarm((world, miner, cell, events) => {
  setTile(world, cell, Tile.rock);
  events.emit('roofFell', miner, cell);
  damageMiner(world, miner, Cause.roofFall, events);
  makeNoise(world, cell, world.rules.roofFallNoise, events);
});

function takeMine(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  const { state, rules } = world;
  const { Miner } = world.components;
  world.secretCells.mine[cell] = 0;
  setTile(world, cell, Tile.floor);
  addScore(world, 'defusalScore', rules.defusalScore * state.multiplier);
  Miner.defusals[miner]++;
  state.defusals++;
  state.multiplier = Math.min(rules.mostMultiplier, state.multiplier + 1);
  state.bestMultiplier = Math.max(state.bestMultiplier, state.multiplier);
  events.emit('defused', miner, cell, state.multiplier);
  rewardDefusal(world, miner, cell, events);
  countDefusal(world, miner, events);
}

function usePower(world: DescentWorld, miner: number, events: DescentEvents): void {
  const { Power } = world.components;
  const power = powerOf(world, miner);
  const cell = isPowerReady(world, miner) ? power.aim(world, miner) : NO_CELL;
  if (cell === NO_CELL) {
    events.emit('powerRefused', miner, cellOf(world, miner));
    return;
  }
  power.begin(world, miner, cell, powerTicksOf(world, miner));
  Power.rechargeTicks[miner] = rechargeTicksOf(world, miner);
  events.emit('powerUsed', miner, cell, PowerRow[power.name]);
  stunMonsters(world, awakeMonsters(world), cellOf(world, miner), kitOf(world, miner).powerStun, events);
}
