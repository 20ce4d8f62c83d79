import { directionOf, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { defineAnimation } from '../../../../scene/animation-ref.ts';
import { MARKS, PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Depth } from '../../../../scene/scene.ts';
import { Fog, pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { playVaried } from '../../../../scene/view-context.ts';
import { cellOf } from '../../../../systems/position.ts';
import { facedCell } from '../../sim/mechanics/miner.ts';
import { laneOf } from '../../sim/mechanics/rolling.ts';
import { allRollers } from '../../sim/queries.ts';
import { type DescentViewContext, isLantern } from '../view-context.ts';

/** A frame for each direction. */
const LANE = defineAnimation('items/finds', 'lane');
const NOISE_TICKS = 10;
/** Going north or west, its animation runs backwards from this time. */
const LONG_MS = 1e9;

/** Draws what is rolling, and the lane of whatever a followed miner could push. */
export function drawRollers(context: DescentViewContext): void {
  const { world, scene, tweens, followed, timeMs } = context;
  const { Roller } = world.components;
  const rollers = allRollers(world);
  for (let index = 0; index < rollers.length; index++) {
    const roller = rollers[index];
    const look = context.looks.tiles[Roller.tile[roller]];
    if (!look.style || context.tiles.fog[cellOf(world, roller)] === Fog.unknown) continue;
    const x = tweens.x(roller);
    const y = tweens.y(roller);
    const animationMs = Roller.direction[roller] % 3 === 0 ? LONG_MS - timeMs : timeMs;
    scene.sprites.add(MARKS.shadow, x + 1, y + 2, Depth.shadows);
    scene.sprites
      .add(look.second ?? look.animations[0], x, y, Depth.standing + y, animationMs % 60_000)
      .glow(look.ownLight, look.bloom);
  }
  for (let index = 0; index < followed.length; index++)
    if (!isLantern(world, followed[index])) markLane(context, followed[index]);
}

function markLane({ world, scene, tiles }: DescentViewContext, miner: number): void {
  let from = facedCell(world, miner);
  const rolls = from === NO_CELL ? undefined : world.tiles.kinds[world.cells.tile[from]].rolls;
  if (!rolls) return;
  for (const cell of laneOf(world, rolls, from, world.components.Walker.facing[miner])) {
    if (tiles.fog[cell] === Fog.unknown) return;
    scene.sprites
      .add(LANE, pixelX(world, cell), pixelY(world, cell), Depth.shadows)
      .frame(directionOf(xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from)))
      .glow(1);
    from = cell;
  }
}

/** Call once a tick. */
export function playRollers(context: DescentViewContext): void {
  const { world, tweens } = context;
  if (world.state.tick % NOISE_TICKS !== 0) return;
  const rollers = allRollers(world);
  for (let index = 0; index < rollers.length; index++) {
    const roller = rollers[index];
    const { sounds } = context.looks.tiles[world.components.Roller.tile[roller]];
    playVaried(context, sounds.step, tweens.x(roller), tweens.y(roller));
    context.particles.emit(PARTICLES.dust, tweens.x(roller), tweens.y(roller) + 4);
  }
}
