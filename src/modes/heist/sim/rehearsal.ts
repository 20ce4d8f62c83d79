// Plays turns on a copy of the world, with the real systems. The forecast and the proof of a floor both look ahead in
// this way, so neither has rules of its own that could differ from the game's.

import { runSchedule } from '../../../ecs/schedule.ts';
import { createWorld, defineCache } from '../../../ecs/world.ts';
import { editsOf, kindAt } from '../../../systems/tiles.ts';
import { HEIST_SCHEMA } from './components.ts';
import type { HeistEvents } from './events.ts';
import { FLOOR_TURN } from './floor-turn.ts';
import { absentPlayerOf } from './noise.ts';
import { handleInput } from './systems/handle-input.ts';
import { allFollowers, type HeistWorld, playerCellOf, playerOf } from './world.ts';

/** A corner of the rim of bedrock, where nobody is seen, smelt or in a guard's way. */
const OFF_STAGE = 0;
const inputs = new Uint32Array(1);

export const IGNORE_EVENTS: HeistEvents = { emit() {} };

function createTwin(world: HeistWorld): HeistWorld {
  const { width, height, rules, tiles, tables, campaign } = world;
  const entities = world.entities.commonIds.end - 1;
  return Object.assign(createWorld(HEIST_SCHEMA, { width, height, entities }), {
    rules,
    tiles,
    tables,
    campaign,
  });
}

/**
 * Returns a function that copies a world. Each call overwrites the last copy of that world. Unlike a restore, it keeps
 * the copy's pathfinders and other caches, and only tells them if the map has changed.
 */
export function defineWorldCopy(): (world: HeistWorld) => HeistWorld {
  const twinOf = defineCache((world: HeistWorld) => ({
    copy: createTwin(world),
    worldVersion: -1,
    copyVersion: -1,
  }));
  return (world) => {
    const twin = twinOf(world);
    const { copy } = twin;
    const { mapVersion } = copy.state;
    const isSameMap = twin.worldVersion === world.state.mapVersion && twin.copyVersion === mapVersion;
    copy.words.set(world.words);
    copy.entities.resync();
    editsOf(copy).length = 0;
    twin.worldVersion = world.state.mapVersion;
    twin.copyVersion = copy.state.mapVersion = isSameMap ? mapVersion : mapVersion + 1;
    return copy;
  };
}

/** Takes the player and the miner off a copy's floor, so that the guards do what they would if they met nobody. */
export function hidePlayer(copy: HeistWorld): HeistWorld {
  absentPlayerOf(copy).cell = playerCellOf(copy);
  for (const body of [playerOf(copy), ...allFollowers(copy)])
    copy.components.GridPosition.cell[body] = OFF_STAGE;
  return copy;
}

/** On stairs, or dropping through a trapdoor. */
export function isOnExit(world: HeistWorld): boolean {
  const cell = playerCellOf(world);
  return kindAt(world, cell).isExit === true || world.cells.fixture[cell] > 0;
}

/** The player's half of a turn on a copy. Returns whether the floor's half follows: not after a refusal or an exit. */
export function rehearseInput(copy: HeistWorld, input: number, events: HeistEvents): boolean {
  copy.state.tick++;
  inputs[0] = input;
  return handleInput(copy, events, inputs) === undefined && !isOnExit(copy);
}

export function rehearseFloorTurn(copy: HeistWorld, events: HeistEvents): void {
  runSchedule(FLOOR_TURN, copy, events, inputs);
}

/** A whole turn on a copy. It leaves out the fog of war, which no guard's move depends on. */
export function rehearseTurn(copy: HeistWorld, input: number, events = IGNORE_EVENTS): void {
  if (rehearseInput(copy, input, events)) rehearseFloorTurn(copy, events);
}
