// Gadgets that are used ahead of trouble.

import { Mood } from '../../sim/components.ts';
import { isHushedAt } from '../../sim/noise.ts';
import { wornTraits } from '../../sim/player/gear.ts';
import { arrivalNoiseAt } from '../../sim/player/own-noise.ts';
import { statusTurns } from '../../sim/player/statuses.ts';
import { heardCells } from '../../sim/sight/vision.ts';
import { TILES, Tile } from '../../sim/tiles.ts';
import type { Tactics } from './outlook.ts';

/** A guard farther off than this is not taken to hear a step or a creak. */
const EARSHOT = 8;
const anywhere = (): boolean => true;

export const FREE_TACTICS: Tactics = {
  reveal: ({ world }) => !world.cells.knownTile.some((tile) => TILES.kinds[tile].isExit) && anywhere,
  // Before a step that makes a noise, with a guard near.
  hush(outlook) {
    const { world, way, guards } = outlook;
    const [next] = way;
    if (next === undefined || isHushedAt(world, outlook.here)) return false;
    const tile = world.cells.knownTile[next];
    const creaks = (tile === Tile.chest || tile === Tile.cage) && !wornTraits(world).isQuiet;
    const listeners = [...guards.map(({ cell }) => cell), ...heardCells(world)];
    const isHeard = listeners.some((cell) => outlook.distanceTo(cell) <= EARSHOT);
    return (creaks || arrivalNoiseAt(world, next) > 0) && isHeard && anywhere;
  },
  // Before a shut door, behind which a guard that stands still cannot be heard.
  listen({ world, way, guards }) {
    const isAtDoor = world.cells.knownTile[way[0]] === Tile.door;
    const isCalm = guards.every(({ mood }) => mood === Mood.asleep);
    return isAtDoor && isCalm && statusTurns(world, 'Listening') === 0 && anywhere;
  },
};
