// What a miner can see in the dark: whatever his lamp or a torch lights, by line of sight, and a little way into the
// walls there. Each miner's view is a cache. The `updateSight` system merges them into `cells.sight`.

import { copyChanges } from '../../../../core/bytes.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import { isWithin, kingDistance, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { FieldOfView } from '../../../../grid/sight/shadowcast.ts';
import { isVisible } from '../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { kindAt, mapOf } from '../../../../systems/tiles.ts';
import { AiState } from '../components.ts';
import { allMiners } from '../queries.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { isAsleep } from './ai-state.ts';
import { lampRadiusOf } from './miner.ts';
import { modifiersOf } from './modifiers.ts';
import { effectsOf } from './relic-effects.ts';

/** How far off a lit place can be made out: to the side of a usual window. */
export const HORIZON = 15;

interface Lights {
  /** 1 for each cell that a torch lights. */
  readonly isLit: Uint8Array;
  /** By the cell of each torch: the cells that it lights, or undefined after a tile near it has changed. */
  readonly litByTorch: Map<number, number[] | undefined>;
  /** The map that all this was worked out from. */
  readonly tiles: Uint8Array;
  mapVersion: number;
}

const fieldOfViewOf = defineCache((world: DescentWorld) => new FieldOfView(mapOf(world), world.tiles.opaque));

const cachedLights = defineCache(
  (world: DescentWorld): Lights => ({
    isLit: new Uint8Array(world.cells.tile.length),
    litByTorch: new Map(),
    tiles: new Uint8Array(world.cells.tile.length).fill(Tile.bedrock),
    mapVersion: -1,
  }),
);

/** By seat: each view, and what it was worked out from. */
const cachedViews = defineCache((world: DescentWorld) =>
  allMiners(world).map(() => ({ cells: new DistanceMap(world), origin: NO_CELL, radius: 0, mapVersion: 0 })),
);

/** The torches' light. It is brought up to date after each edit, and worked out again only if one was near a torch. */
function torchlightOf(world: DescentWorld): Uint8Array {
  const lights = cachedLights(world);
  const { isLit, litByTorch, tiles } = lights;
  if (lights.mapVersion === world.state.mapVersion) return isLit;
  lights.mapVersion = world.state.mapVersion;
  const { tile } = world.cells;
  let hasChanged = false;
  copyChanges(tile, tiles, (cell) => {
    if (kindAt(world, cell).givesLight) litByTorch.set(cell, undefined);
    else if (litByTorch.delete(cell)) hasChanged = true;
    for (const torch of litByTorch.keys()) {
      if (kingDistance(world, torch, cell) > world.rules.torchRadius) continue;
      litByTorch.set(torch, undefined);
      hasChanged = true;
    }
  });
  if (!hasChanged) return isLit;
  isLit.fill(0);
  for (const torch of litByTorch.keys()) for (const lit of cellsLitBy(world, lights, torch)) isLit[lit] = 1;
  return isLit;
}

function cellsLitBy(world: DescentWorld, { litByTorch }: Lights, torch: number): readonly number[] {
  const known = litByTorch.get(torch);
  if (known) return known;
  const { torchRadius } = world.rules;
  const inLine = fieldOfViewOf(world);
  const lit: number[] = [];
  inLine.lookFrom(torch, torchRadius);
  for (let index = 0; index < inLine.count; index++)
    if (isWithin(world, torch, inLine.cells[index], torchRadius)) lit.push(inLine.cells[index]);
  litByTorch.set(torch, lit);
  return lit;
}

/** The cells that one miner sees, glints aside. Those in his line of sight are at 0 steps; the rest are in walls. */
export function viewOf(world: DescentWorld, miner: number): DistanceMap {
  const view = cachedViews(world)[world.components.Player.seat[miner]];
  const { cells } = view;
  const { mapVersion } = world.state;
  const origin = cellOf(world, miner);
  const radius = lampRadiusOf(world, miner);
  if (view.origin === origin && view.radius === radius && view.mapVersion === mapVersion) return cells;
  view.origin = origin;
  view.radius = radius;
  view.mapVersion = mapVersion;

  const isLit = torchlightOf(world);
  const { tile } = world.cells;
  const { lightsItself } = world.tiles;
  const inLine = fieldOfViewOf(world);
  inLine.lookFrom(origin, HORIZON);
  cells.clear();
  // This is `isWithin`, with the lamp's own place worked out only once.
  const lampX = xOf(world, origin);
  const lampY = yOf(world, origin);
  for (let index = 0; index < inLine.count; index++) {
    const cell = inLine.cells[index];
    const y = yOf(world, cell);
    const dx = cell - y * world.width - lampX;
    const dy = y - lampY;
    if (isLit[cell] || lightsItself[tile[cell]] || dx * dx + dy * dy <= radius * (radius + 1))
      cells.addSource(cell);
  }
  return cells.spread(mapOf(world), world.tiles.opaque, world.rules.soakDepth - 1);
}

/** Whether this miner sees a cell himself, and not only through another. */
export function canSeeCell(world: DescentWorld, miner: number, cell: number): boolean {
  if (!isVisible(world, cell)) return false;
  if (
    allMiners(world).length === 1 ||
    !world.rules.isDark ||
    world.state.isLair ||
    kindAt(world, cell).glints
  )
    return true;
  return viewOf(world, miner).steps[cell] !== UNREACHED;
}

/**
 * Whether the players are shown a monster: it is in sight, a miner hears it coming, or a canary senses it. One that
 * passes for a gem is remembered as a gem would be.
 */
export function isMonsterShown(world: DescentWorld, monster: number): boolean {
  const cell = cellOf(world, monster);
  const sight = world.cells.sight[cell];
  if (sight === Sight.visible || isSensed(world, cell)) return true;
  if (world.components.Monster.aiState[monster] === AiState.wandering)
    return sight === Sight.remembered && passesForGem(world, monster);
  const earshot = Math.max(0, world.rules.earshot + modifiersOf(world).earshot);
  for (const miner of allMiners(world)) if (isWithin(world, cellOf(world, miner), cell, earshot)) return true;
  return false;
}

/** Whether it is to be shown as a gem. */
export function passesForGem(world: DescentWorld, monster: number): boolean {
  const { isDisguised } = world.monsters[world.components.Monster.kind[monster]];
  return isDisguised && isAsleep(world, monster) && !isSensed(world, cellOf(world, monster));
}

/** Whether a cell is within reach of any miner's canary. */
function isSensed(world: DescentWorld, cell: number): boolean {
  for (const miner of allMiners(world)) {
    const { senseRadius } = effectsOf(world, miner);
    if (senseRadius > 0 && isWithin(world, cellOf(world, miner), cell, senseRadius)) return true;
  }
  return false;
}
