import { clamp } from '../../../../core/numbers.ts';
import { directionOf, NO_CELL } from '../../../../grid/grid.ts';
import { defineAnimations } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { GOLD_HEADING, ICE_HEADING } from '../../../../scene/text/text.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import { ICONS } from '../animations.ts';
import type { DescentViewContext } from '../view-context.ts';
import { hudBottom } from './hud.ts';

const ARROWS = defineAnimations('ui/icons', ['pointer-side', 'pointer-corner']);
const INSET = { side: 20, underHud: 18 };
const ARROW_OFFSET = 11;

/** When no goal is on the screen, points from its edge to the nearest known gem, or to the open hatch. */
export function drawCompass(context: DescentViewContext): void {
  const { world, scene } = context;
  const goal = nearestGoalOffScreen(context);
  if (goal === NO_CELL) return;
  const goalX = pixelX(world, goal) - scene.cameraX;
  const goalY = pixelY(world, goal) - scene.cameraY;
  const x = Math.round(clamp(goalX, INSET.side, scene.width - INSET.side));
  const y = Math.round(clamp(goalY, hudBottom(scene) + INSET.underHud, scene.height - INSET.side));
  const dx = Math.sign(Math.round(goalX) - x);
  const dy = Math.sign(Math.round(goalY) - y);
  const isHatch = world.state.gemsLeft === 0;
  const arrowOffset = ARROW_OFFSET + Math.round(Math.sin(context.timeMs * 0.008)) - (dx && dy ? 3 : 0);

  if (scene.textScreen) {
    const pointer = '↖↑↗←·→↙↓↘'[3 * dy + dx + 4] + (isHatch ? '>' : '$');
    scene.text(pointer, isHatch ? GOLD_HEADING : ICE_HEADING, x, y, 'centre');
    return;
  }
  scene.overlay.add(isHatch ? ICONS.hatch : ICONS.gem, x, y);
  const arrow = scene.overlay.add(
    ARROWS[dx && dy ? 'pointer-corner' : 'pointer-side'],
    x + dx * arrowOffset,
    y + dy * arrowOffset,
  );
  if (dx && dy) arrow.flipX(dx < 0).flipY(dy > 0);
  else arrow.turnTo(directionOf(dx, dy));
  arrow.tint(isHatch ? Colour.yellow : Colour.ice);
}

function nearestGoalOffScreen({ world, scene, tweens, miner }: DescentViewContext): number {
  const { tile, sight } = world.cells;
  const wantsGems = world.state.gemsLeft > 0;
  let nearest = NO_CELL;
  let nearestDistance = Infinity;
  for (let cell = 0; cell < tile.length; cell++) {
    const isGoal = wantsGems
      ? world.tiles.hasGem[tile[cell]] && sight[cell] !== Sight.unknown
      : tile[cell] === Tile.openHatch;
    if (!isGoal) continue;
    if (scene.isNearView(pixelX(world, cell), pixelY(world, cell), 0)) return NO_CELL;
    const distance =
      Math.abs(pixelX(world, cell) - tweens.x(miner)) + Math.abs(pixelY(world, cell) - tweens.y(miner));
    if (distance >= nearestDistance) continue;
    nearest = cell;
    nearestDistance = distance;
  }
  return nearest;
}
