// What is drawn on the floor to help the player choose a move.

import { DIRECTIONS, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../systems/position.ts';
import { blastCells } from '../../sim/player/targeting.ts';
import { playerCellOf } from '../../sim/world.ts';
import { GROUND, ICONS, Layer, MOODS } from '../animations.ts';
import { focusOf, type HeistViewContext } from '../view-context.ts';

/** Tints the watched cells, and outlines them so that they cannot be mistaken for light. */
export function drawWatched({ world, scene, turnCache }: HeistViewContext): void {
  const tinted = turnCache.shown.watchedNow;
  const { sprites } = scene;
  const levelAt = (cell: number): number => (cell === NO_CELL || !isExplored(world, cell) ? 0 : tinted[cell]);
  for (let cell = 0; cell < tinted.length; cell++) {
    const level = levelAt(cell);
    if (level === 0) continue;
    const { colour, hatch } = MOODS[level - 1];
    const [x, y] = [pixelX(world, cell), pixelY(world, cell)];
    // A pale tint would be lost on a pool of light.
    if (turnCache.lightOf[cell] !== NO_CELL)
      sprites.add(GROUND.solid, x, y, Layer.watch).tint(Colour.ink, 0.45);
    sprites.add(GROUND.solid, x, y, Layer.watch).tint(colour, 0.2);
    sprites.add(hatch, x, y, Layer.watch).tint(colour, 0.55);
    for (const direction of DIRECTIONS) {
      const isBorder = levelAt(neighbour(world, cell, direction)) < level;
      sprites
        .add(GROUND.edge, x, y, Layer.watch)
        .turnTo(direction)
        .tint(colour, isBorder ? 0.85 : 0.12);
    }
  }
}

export function drawBlastWarnings({ world, scene, timeMs }: HeistViewContext): void {
  for (const bomb of burningBombs(world)) {
    for (const cell of blastCells(world, cellOf(world, bomb), world.components.Fuse.range[bomb] - 1)) {
      const [x, y] = [pixelX(world, cell), pixelY(world, cell)];
      // Darkened first, since a pool of light would show through the stripes.
      scene.sprites.add(GROUND.solid, x, y, Layer.shadow).tint(Colour.ink, 0.55);
      scene.sprites.add(MARKS.danger, x, y, Layer.shadow, timeMs);
    }
  }
}

function drawPath({ world, scene, turnCache }: HeistViewContext): void {
  let previous = playerCellOf(world);
  for (const [index, cell] of turnCache.path.entries()) {
    const [x, y] = [pixelX(world, cell), pixelY(world, cell)];
    if (index > 0 && !scene.textScreen)
      scene.sprites.add(
        ICONS['dot-small'],
        (x + pixelX(world, previous)) / 2,
        (y + pixelY(world, previous)) / 2,
        Depth.flames,
      );
    if (index < turnCache.path.length - 1)
      scene.sprites.add(turnCache.isRisky(cell) ? ICONS.dotWatched : ICONS.dot, x, y, Depth.flames);
    previous = cell;
  }
}

/** The cursor and the path to it. While aiming: the valid targets, and the area that the chosen one affects. */
export function drawCursorAndPath(context: HeistViewContext, showsPath: boolean): void {
  const { world, scene, aim, warning, examined, timeMs } = context;
  const focus = focusOf(context);
  const add = (animation = GROUND.solid, cell = focus, depth: number = Depth.air) =>
    scene.sprites.add(animation, pixelX(world, cell), pixelY(world, cell), depth, timeMs);
  if (aim) {
    for (const cell of aim.targets) add(GROUND.solid, cell, Layer.shadow).tint(Colour.pink, 0.16);
    for (const cell of aim.targets) add(ICONS.dot, cell, Depth.flames);
    if (aim.targets.includes(focus))
      for (const cell of aim.areaOf(focus)) add(GROUND.solid, cell, Layer.shadow).tint(Colour.white, 0.14);
  } else if (showsPath) drawPath(context);
  if (context.offer) add(ICONS.cursor, context.offer.cell).tint(Colour.gold);
  if (warning) add(ICONS.dotWatched, warning.cell);
  if (examined !== NO_CELL && examined !== focus) add(ICONS.cursor, examined).tint(Colour.steel);
  if (focus !== NO_CELL)
    add(ICONS.cursor).tint(aim && !aim.targets.includes(focus) ? Colour.slate : Colour.none);
}
