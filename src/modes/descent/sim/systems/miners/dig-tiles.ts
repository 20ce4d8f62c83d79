import { defineQuery, Not } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { NO_CELL } from '../../../../../grid/grid.ts';
import { kindAt, setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { AIMED, FINISHES } from '../../input.ts';
import { Cause, Source } from '../../mechanics/causes.ts';
import { damageMiner } from '../../mechanics/damage.ts';
import { digTicksOf, facesSuspectDirt, isHeldBack, isSteered } from '../../mechanics/miner.ts';
import { primeMine } from '../../mechanics/mines.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { earnGems } from '../../mechanics/purse.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { startRolling } from '../../mechanics/rolling.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const diggers = defineQuery(({ Player, Walker, Steering, Digging, Down }: DescentComponents) => [
  Player,
  Walker,
  Steering,
  Digging,
  Not(Down),
]);

/** Pushing into a wall digs it, or sets it rolling if it can roll. Letting go loses the progress. */
export function digTiles(world: DescentWorld, events: DescentEvents, inputs: Inputs): void {
  const { seat } = world.components.Player;
  const miners = diggers(world);
  for (let index = 0; index < miners.length; index++)
    dig(world, miners[index], inputs[seat[miners[index]]], events);
}

function dig(world: DescentWorld, miner: number, input: number, events: DescentEvents): void {
  const { Walker, Digging } = world.components;
  const cell = isSteered(world, miner) ? Walker.pushing[miner] : NO_CELL;
  const isNewPush = cell !== Digging.cell[miner];
  Digging.cell[miner] = cell;
  if (isNewPush) Digging.ticks[miner] = 0;
  if (cell === NO_CELL) return;

  const tile = world.cells.tile[cell];
  const { digsInto } = kindAt(world, cell);
  if (!digsInto || isHeldBack(world, miner)) {
    Digging.ticks[miner] = 0;
    if (isNewPush && digsInto) events.emit('heldBack', miner, cell);
    if (isNewPush && tile === Tile.bedrock) events.emit('bumped', miner, cell);
    return;
  }
  if (Digging.ticks[miner] === 0) events.emit('swung', miner, cell, tile);
  Digging.ticks[miner]++;
  if (Digging.ticks[miner] < digTicksOf(world, miner)) return;
  if (mustWait(world, miner, cell, input)) {
    Digging.ticks[miner]--;
    return;
  }
  Digging.ticks[miner] = 0;
  if (startRolling(world, cell, Walker.facing[miner], events)) return;
  breakThrough(world, miner, cell, world.tiles.id[digsInto], events);
}

/** Online, the last blow waits for word that the player has not let go. One that strikes a mine is never predicted. */
function mustWait(world: DescentWorld, miner: number, cell: number, input: number): boolean {
  if (world.isPrediction && world.secretCells.mine[cell]) return true;
  return (input & (AIMED | FINISHES)) === AIMED && facesSuspectDirt(world, miner);
}

function breakThrough(
  world: DescentWorld,
  miner: number,
  cell: number,
  into: number,
  events: DescentEvents,
): void {
  const { splitsRock, silent, digNoise, rockGems } = effectsOf(world, miner);
  const tile = world.cells.tile[cell];
  const beneath = world.tiles.kinds[into].digsInto;
  setTile(world, cell, splitsRock && beneath ? world.tiles.id[beneath] : into);
  if (world.secretCells.mine[cell]) {
    primeMine(world, cell, Source.dugMine, 1);
    events.emit('mineDug', miner, cell);
    damageMiner(world, miner, Cause.dugMine, events);
    return;
  }
  events.emit('dug', miner, cell, tile);
  if (!silent || digNoise > 0) makeNoise(world, cell, Math.max(digNoise, world.rules.digNoise), events);
  const isBoulder = tile === Tile.rock || tile === Tile.crackedRock;
  if (isBoulder && !kindAt(world, cell).solid) earnGems(world, miner, cell, rockGems, events);
}
