// What snares, tricks and statuses put on the floor.

import { rookDistance } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { hasLoot } from '../../sim/guards/theft.ts';
import { isWindingUp } from '../../sim/guards/tricks.ts';
import { statusTurns } from '../../sim/player/statuses.ts';
import { TILES } from '../../sim/tiles.ts';
import { allGuards, isInView, playerCellOf } from '../../sim/world.ts';
import { EFFECT_PICTURES, ICONS, Layer, STATUS_ICONS } from '../animations.ts';
import { gadgetLooksOf } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';

export function drawEffects(context: HeistViewContext): void {
  const { world, scene, turnAnimation, timeMs } = context;
  const { snareTurns, knownTile } = world.cells;
  const add = (picture: AnimationRef, cell: number, depth: number) =>
    scene.sprites.add(picture, pixelX(world, cell), pixelY(world, cell), depth);
  const isLockedIn = statusTurns(world, 'LockedIn') > 0;
  for (let cell = 0; cell < snareTurns.length; cell++) {
    if (snareTurns[cell] > 0) add(EFFECT_PICTURES.snare, cell, Layer.shadow);
    if (isLockedIn && TILES.kinds[knownTile[cell]].isExit && isExplored(world, cell))
      add(EFFECT_PICTURES.portcullis, cell, Depth.standing + pixelY(world, cell));
  }
  for (const guard of allGuards(world)) if (isInView(world, guard)) drawGuardEffects(context, guard);

  if (scene.textScreen) return;
  const { x, y } = turnAnimation.interpolate(
    turnAnimation.playerFrom,
    playerCellOf(world),
    turnAnimation.progress(timeMs),
  );
  if (statusTurns(world, 'Glowing') > 0)
    scene.sprites.add(EFFECT_PICTURES.glow, x, y - 2, Depth.air, scene.timeMs);
  if (statusTurns(world, 'Jingling') > 0) scene.sprites.add(STATUS_ICONS.Jingling, x - 8, y + 4, Depth.air);
}

/** The gadget that it has stolen, and a dotted line to the player while it winds up. */
function drawGuardEffects({ world, scene, turnAnimation, timeMs }: HeistViewContext, guard: number): void {
  if (scene.textScreen) return;
  const { GridPosition, Loot } = world.components;
  const [cell, playerCell] = [GridPosition.cell[guard], playerCellOf(world)];
  if (hasLoot(world, guard)) {
    const { x, y } = turnAnimation.interpolate(
      turnAnimation.guardFrom.get(guard) ?? cell,
      cell,
      turnAnimation.progress(timeMs),
    );
    scene.sprites.add(
      gadgetLooksOf(world.tables.gadgets)[Loot.gadget[guard]].picture,
      x - 6,
      y + 3,
      Depth.air,
    );
  }
  if (!isWindingUp(world, guard)) return;
  const dots = 2 * rookDistance(world, cell, playerCell);
  for (let dot = 1; dot < dots; dot++) {
    const { x, y } = turnAnimation.interpolate(cell, playerCell, dot / dots);
    scene.sprites.add(ICONS['dot-small'], x, y, Depth.flames).tint(Colour.yellow);
  }
}
