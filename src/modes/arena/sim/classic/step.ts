import { defineSchedule, runSchedule } from '../../../../ecs/schedule.ts';
import { defineCache } from '../../../../ecs/world.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { burnFuses } from '../../../../systems/burn-fuses.ts';
import { crumbleTilesWith } from '../../../../systems/crumble-tiles.ts';
import { cellOf } from '../../../../systems/position.ts';
import { isBurning, spreadBlasts } from '../../../../systems/spread-blasts.ts';
import { BOMB } from '../../../../systems/steering.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import {
  awardRound,
  countSurvival,
  dropBomb,
  gainBomb,
  gainRange,
  lastTeamStanding,
  recordDowning,
  STILL_CONTESTED,
} from '../fighters.ts';
import { type Pickup, Tile } from '../tiles.ts';
import { type ArenaEvents, type ArenaWorld, fighterOf, Life, NO_TEAM, Phase } from '../world.ts';
import { nextOfThree } from './java-random.ts';
import { isOnCentre, run } from './running.ts';

export const CLASSIC_SEATS = 4;

function orderings(seats: readonly number[]): number[][] {
  if (seats.length === 0) return [[]];
  return seats.flatMap((first) =>
    orderings(seats.filter((seat) => seat !== first)).map((rest) => [first, ...rest]),
  );
}

/** Each tick takes the next of the 24 orders of the seats, in which the earlier wins every conflict. */
const PRIORITIES = orderings([0, 1, 2, 3]);
const CRATE_CONTENTS = [Tile.bomb, Tile.range, Tile.floor];

/** By seat: a bonus is taken before bombs are dropped, but counts only from the end of the tick. */
const bonusesOf = defineCache((_world: ArenaWorld): (Pickup | undefined)[] =>
  Array(CLASSIC_SEATS).fill(undefined),
);

export const CLASSIC_SCHEDULE = defineSchedule<ArenaWorld, ArenaEvents>({
  spreadBlasts,
  bonuses: takeBonuses,
  crumble: (world, events) => crumbleTilesWith(world, events, drawContents),
  drops: dropBombs,
  burnFuses,
  players: updatePlayers,
  judge: judgeClassic,
});

/** One tick of XBlast 2016. As there, it goes on ticking after the game is over. */
export function stepClassic(
  world: ArenaWorld,
  inputs: Inputs,
  events: ArenaEvents,
  schedule = CLASSIC_SCHEDULE,
): void {
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}

/** For the tick in progress, which the world has already counted. */
function priorityOf({ state }: ArenaWorld): readonly number[] {
  return PRIORITIES[(state.tick - 1) % PRIORITIES.length];
}

function takeBonuses(world: ArenaWorld, events: ArenaEvents): void {
  const bonuses = bonusesOf(world);
  const priority = priorityOf(world);
  for (let index = 0; index < priority.length; index++) {
    const seat = priority[index];
    bonuses[seat] = takeBonus(world, fighterOf(seat), events);
  }
}

function dropBombs(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  const priority = priorityOf(world);
  for (let index = 0; index < priority.length; index++) {
    const seat = priority[index];
    if (inputs[seat] & BOMB) requestBomb(world, fighterOf(seat), events);
  }
}

function updatePlayers(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  const bonuses = bonusesOf(world);
  for (let seat = 0; seat < CLASSIC_SEATS; seat++) {
    const fighter = fighterOf(seat);
    run(world, fighter, inputs[seat]);
    live(world, fighter, events);
    if (bonuses[seat] === 'bomb') gainBomb(world, fighter);
    if (bonuses[seat] === 'range') gainRange(world, fighter);
  }
}

function takeBonus(world: ArenaWorld, fighter: number, events: ArenaEvents): Pickup | undefined {
  if (!isOnCentre(world, fighter)) return undefined;
  const cell = cellOf(world, fighter);
  const { pickup } = kindAt(world, cell);
  if (!pickup) return undefined;
  events.emit('pickedUp', fighter, cell, world.cells.tile[cell]);
  setTile(world, cell, Tile.floor);
  return pickup;
}

function drawContents(world: ArenaWorld, cell: number): void {
  if (world.cells.tile[cell] === Tile.crate)
    world.secretCells.hidden[cell] = CRATE_CONTENTS[nextOfThree(world.random)];
}

function requestBomb(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  if (world.components.Fighter.lives[fighter] > 0) dropBomb(world, fighter, cellOf(world, fighter), events);
}

function live(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { life, lifeTicks, lives } = world.components.Fighter;
  if (life[fighter] === Life.vulnerable) {
    const cell = cellOf(world, fighter);
    if (!isBurning(world, cell) || world.isPredicted) return;
    life[fighter] = Life.dying;
    lifeTicks[fighter] = world.rules.dyingTicks;
    recordDowning(world, fighter, world.cells.burntBy[cell], events);
    return;
  }
  if (life[fighter] === Life.dead) return;
  lifeTicks[fighter]--;
  if (lifeTicks[fighter] > 0) return;
  if (life[fighter] === Life.invulnerable) {
    life[fighter] = Life.vulnerable;
    return;
  }
  lives[fighter]--;
  life[fighter] = lives[fighter] > 0 ? Life.invulnerable : Life.dead;
  lifeTicks[fighter] = world.rules.safeTicks;
}

export function judgeClassic(world: ArenaWorld, events: ArenaEvents): void {
  const { state } = world;
  if (state.tick > 0) countSurvival(world);
  if (state.phase === Phase.over || world.isPredicted) return;
  const standing = lastTeamStanding(world);
  if (standing === STILL_CONTESTED && state.tick <= world.rules.roundTicks) return;
  state.phase = Phase.over;
  awardRound(world, standing === STILL_CONTESTED ? NO_TEAM : standing, events);
}
