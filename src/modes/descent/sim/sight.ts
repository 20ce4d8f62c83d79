import { defineCache } from '../../../ecs/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { isWithin, NO_CELL, neighbour, xOf, yOf } from '../../../grid/grid.ts';
import { FieldOfView } from '../../../grid/sight/shadowcast.ts';
import { cellOf } from '../../../systems/position.ts';
import { Sight } from '../../../systems/run-state.ts';
import { mapOf, tilesWhere } from '../../../systems/tiles.ts';
import { lampRadiusOf } from './miner.ts';
import { effectsOf } from './relics.ts';
import { TILES } from './tiles.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

/** How far off a lit place can be made out: to the side of a usual window. */
const HORIZON = 15;
const SHINES = tilesWhere(TILES.kinds, (kind) => kind.givesLight || kind.glows || kind.glints);

const scratchOf = defineCache((world: DescentWorld) => ({
  fromMiner: new FieldOfView(mapOf(world), world.tiles.opaque),
  fromTorch: new FieldOfView(mapOf(world), world.tiles.opaque),
  soak: new DistanceMap(world),
  isLit: new Uint8Array(world.cells.tile.length),
  glints: [] as number[],
  mapVersion: -1,
}));

/**
 * Whether the player is shown a monster: it is in sight, he hears it coming, or the canary senses it. One that
 * passes for a gem is remembered as a gem would be.
 */
export function isMonsterShown(world: DescentWorld, eid: number): boolean {
  const cell = cellOf(world, eid);
  const sight = world.cells.sight[cell];
  if (sight === Sight.visible || isSensed(world, eid)) return true;
  const mood = world.components.Monster.mood[eid];
  if (mood === Mood.asleep) return sight === Sight.remembered && passesForGem(world, eid);
  return mood !== Mood.wandering && isWithin(world, cellOf(world, MINER), cell, world.rules.earshot);
}

/** Whether it is to be shown as a gem. */
export function passesForGem(world: DescentWorld, eid: number): boolean {
  const { kind, mood } = world.components.Monster;
  return world.monsters[kind[eid]].isDisguised === true && mood[eid] === Mood.asleep && !isSensed(world, eid);
}

function isSensed(world: DescentWorld, eid: number): boolean {
  const { senseRadius } = effectsOf(world);
  return senseRadius > 0 && isWithin(world, cellOf(world, MINER), cellOf(world, eid), senseRadius);
}

/** The miner sees, by line of sight, what his lamp or a torch lights, and a little way into the walls there. */
export function look(world: DescentWorld): void {
  const { state, rules } = world;
  if (!rules.isDark) return;
  const origin = cellOf(world, MINER);
  const radius = lampRadiusOf(world);
  if (
    origin === state.sightCell &&
    state.mapVersion === state.sightMapVersion &&
    radius === state.sightRadius
  )
    return;
  if (state.sightCell !== NO_CELL) fade(world, state.sightCell);
  state.sightCell = origin;
  state.sightMapVersion = state.mapVersion;
  state.sightRadius = radius;

  const { fromMiner, soak } = scratchOf(world);
  const { sight } = world.cells;
  fromMiner.lookFrom(origin, HORIZON);
  soak.clear();
  const { isLit, glints } = lightsOf(world);
  for (let index = 0; index < fromMiner.count; index++) {
    const cell = fromMiner.cells[index];
    if (isLit[cell] || isWithin(world, origin, cell, radius)) soak.addSource(cell);
  }
  for (let index = 0; index < glints.length; index++) {
    if (isWithin(world, origin, glints[index], radius)) sight[glints[index]] = Sight.visible;
  }
  soak.spread(mapOf(world), world.tiles.opaque, rules.soakDepth - 1);
  for (let index = 0; index < soak.reachedCount; index++) sight[soak.reached[index]] = Sight.visible;
  for (let index = 0; index < soak.reachedCount && soak.steps[soak.reached[index]] === 0; index++)
    glimpseAround(world, soak.reached[index]);
}

/** Turns all that could be seen from a cell into memory. */
function fade(world: DescentWorld, origin: number): void {
  const { width, height } = world;
  const { sight } = world.cells;
  const reach = HORIZON + world.rules.soakDepth;
  const left = Math.max(0, xOf(world, origin) - reach);
  const right = Math.min(width - 1, xOf(world, origin) + reach);
  const bottom = Math.min(height - 1, yOf(world, origin) + reach);
  for (let y = Math.max(0, yOf(world, origin) - reach); y <= bottom; y++) {
    for (let cell = y * width + left; cell <= y * width + right; cell++)
      if (sight[cell] === Sight.visible) sight[cell] = Sight.remembered;
  }
}

/** What the torches light, and the cells that glint. It changes only with the map. */
function lightsOf(world: DescentWorld): { readonly isLit: Uint8Array; readonly glints: readonly number[] } {
  const lights = scratchOf(world);
  if (lights.mapVersion === world.state.mapVersion) return lights;
  const { isLit, glints, fromTorch } = lights;
  const { tile } = world.cells;
  const { torchRadius } = world.rules;
  lights.mapVersion = world.state.mapVersion;
  isLit.fill(0);
  glints.length = 0;
  for (let cell = 0; cell < tile.length; cell++) {
    if (!SHINES[tile[cell]]) continue;
    const kind = TILES.kinds[tile[cell]];
    if (kind.glints) glints.push(cell);
    else isLit[cell] = 1;
    if (!kind.givesLight) continue;
    fromTorch.lookFrom(cell, torchRadius);
    for (let index = 0; index < fromTorch.count; index++) {
      if (isWithin(world, cell, fromTorch.cells[index], torchRadius)) isLit[fromTorch.cells[index]] = 1;
    }
  }
  return lights;
}

/** Light spills one cell round a corner: enough to show the ground there, but not what stands on it. */
function glimpseAround(world: DescentWorld, cell: number): void {
  const { sight } = world.cells;
  const { width } = world;
  // Sight.unknown is the only 0, and off the map there is nothing to show.
  if (sight[cell - 1] && sight[cell + 1] && sight[cell - width] && sight[cell + width]) return;
  for (let direction = 0; direction < 4; direction++) {
    const beside = neighbour(world, cell, direction);
    if (beside !== NO_CELL && sight[beside] === Sight.unknown) sight[beside] = Sight.remembered;
  }
}
