import { DX, DY, wrappedNeighbour } from '../../grid/grid.ts';
import { cellOf } from '../../systems/position.ts';
import { armsOf, type BlastWorld, spreadingBlasts } from '../../systems/spread-blasts.ts';
import { type AnimationRef, defineAnimations } from '../animation-ref.ts';
import { Depth, type LightStyle, type Scene } from '../scene.ts';
import type { SpriteList } from '../sprite-list.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../tile-layer.ts';

const FLAME = defineAnimations('effects/flame', ['core', 'stub', 'arm', 'tip', 'heart'], '*');
/** The length of the sheet's animations, which are stretched to the time that a cell burns. */
const FLAME_MS = 400;
const FIRELIGHT: LightStyle = { colour: 0xff8c1f, radius: 66, strength: 0.6 };
const BLOOM = 0.9;
/** From here on, the sheet's flames shrink and redden. */
const DYING_MS = 250;
/** Where flames overlap, the brighter part is on top, so that they join into one steady fire. */
const Layer = { core: 0, arm: 1, heart: 2, count: 3 } as const;

function addFlame(
  scene: Scene,
  animation: AnimationRef,
  x: number,
  y: number,
  layer: number,
  timeMs: number,
): SpriteList {
  const depth = Depth.flames + layer - (timeMs < DYING_MS ? 0 : Layer.count);
  return scene.sprites.add(animation, x, y, depth, timeMs).once().glow(1, BLOOM);
}

function addFireball(scene: Scene, x: number, y: number, timeMs: number): void {
  addFlame(scene, FLAME.core, x, y, Layer.core, timeMs);
  addFlame(scene, FLAME.heart, x, y, Layer.heart, timeMs);
}

/** Draws every blast. `lateTicks` is how far the frame is past the world's last tick. */
export function drawFlames(scene: Scene, world: BlastWorld, lateTicks: number): void {
  const { Blast } = world.components;
  const blasts = spreadingBlasts(world);
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    const origin = cellOf(world, eid);
    const ageTicks = Blast.ageTicks[eid] + lateTicks;
    const timeMs = flameTime(world, ageTicks);
    const x = pixelX(world, origin);
    const y = pixelY(world, origin);
    if (!scene.isNearView(x, y, Blast.range[eid] * TILE_PIXELS + FIRELIGHT.radius)) continue;
    for (let direction = 0; direction < 4; direction++) drawArm(scene, world, eid, direction, ageTicks);
    if (timeMs >= FLAME_MS) continue;
    addFireball(scene, x, y, timeMs);
    scene.light(FIRELIGHT, x, y, brightness(timeMs));
  }
}

/** Fills in a corner of a square blast. */
export function drawCornerFlame(scene: Scene, world: BlastWorld, cell: number, ageTicks: number): void {
  const timeMs = flameTime(world, ageTicks);
  if (timeMs >= FLAME_MS || !showsFlame(world, cell)) return;
  addFireball(scene, pixelX(world, cell), pixelY(world, cell), timeMs);
}

function drawArm(scene: Scene, world: BlastWorld, eid: number, direction: number, ageTicks: number): void {
  let arm = armsOf(world)[direction][eid];
  let cell = cellOf(world, eid);
  for (let step = 0; arm !== 0; step++, arm >>>= 1) {
    const next = wrappedNeighbour(world, cell, direction);
    const goesOn = (arm & 2) !== 0 && showsFlame(world, next);
    const timeMs = flameTime(world, ageTicks - step);
    if (arm & 1 && timeMs < FLAME_MS && showsFlame(world, cell) && (step > 0 || goesOn)) {
      const animation = step === 0 ? FLAME.stub : goesOn ? FLAME.arm : FLAME.tip;
      const x = pixelX(world, cell);
      const y = pixelY(world, cell);
      addFlame(scene, animation, x, y, Layer.arm, timeMs).turnTo(direction);
      // A little back from the tip, which may be inside a wall.
      if (!goesOn) scene.light(FIRELIGHT, x - DX[direction] * 12, y - DY[direction] * 12, brightness(timeMs));
    }
    cell = next;
  }
}

/** A flame ends inside the wall that stops it, but is drawn there only if that wall is breaking. */
function showsFlame(world: BlastWorld, cell: number): boolean {
  const kind = world.tiles.kinds[world.cells.tile[cell]];
  return !kind.solid || kind.crumblesInto !== undefined;
}

function flameTime(world: BlastWorld, ageTicks: number): number {
  return (Math.max(0, ageTicks - 1) / world.rules.flameTicks) * FLAME_MS;
}

function brightness(timeMs: number): number {
  return Math.min(1, 2.5 * (1 - timeMs / FLAME_MS));
}
