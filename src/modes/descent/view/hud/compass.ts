import { clamp } from '../../../../core/numbers.ts';
import { directionOf, NO_CELL } from '../../../../grid/grid.ts';
import { type AnimationRef, defineAnimations } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { isNearPane, type Pane } from '../../../../scene/scene.ts';
import { GOLD_HEADING, ICE_HEADING, RED_HEADING, type TextStyle } from '../../../../scene/text/text.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { signsOf } from '../../sim/mechanics/hatch-signs.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import { ICONS, SIGNS } from '../animations.ts';
import { moodIconOf } from '../floor/hatch-signs.ts';
import type { DescentViewContext } from '../view-context.ts';

const ARROWS = defineAnimations('ui/icons', ['pointer-side', 'pointer-corner']);
const INSET = { side: 20, underHud: 18 };
const ARROW_OFFSET = 11;
const ARROW_GAP = 16;

/** What an arrow leads to: its icon and colour, and its character and style on a text screen. */
export interface Sign {
  readonly icon: AnimationRef;
  /** Drawn behind the icon, on the side away from the arrow. */
  readonly badge?: AnimationRef;
  readonly colour: number;
  readonly glyph: string;
  readonly style: TextStyle;
}

const GEM: Sign = { icon: ICONS.gem, colour: Colour.ice, glyph: '$', style: ICE_HEADING };
const HATCH: Sign = { ...GEM, icon: ICONS.hatch, colour: Colour.yellow, glyph: '>', style: GOLD_HEADING };

/** Where a pane's arrows may stand. */
export interface ArrowRoom {
  readonly pane: Pane;
  readonly hudBottom: number;
  /** For several arrows: the places of those so far, which the next keeps clear of. */
  readonly taken?: { readonly x: number; readonly y: number }[];
}

/** Points from a pane's edge to a place of the world outside it. */
export function drawArrow(
  { scene, timeMs }: DescentViewContext,
  { pane, hudBottom, taken }: ArrowRoom,
  sign: Sign,
  worldX: number,
  worldY: number,
): void {
  const goalX = Math.round(pane.left + worldX - pane.cameraX);
  const goalY = Math.round(pane.top + worldY - pane.cameraY);
  let x = clamp(goalX, pane.left + INSET.side, pane.left + pane.width - INSET.side);
  let y = clamp(goalY, Math.max(pane.top, hudBottom) + INSET.underHud, pane.top + pane.height - INSET.side);
  const dx = Math.sign(goalX - x);
  const dy = Math.sign(goalY - y);
  const arrowOffset = ARROW_OFFSET + Math.round(Math.sin(timeMs * 0.008)) - (dx && dy ? 3 : 0);
  // It moves along the edge, towards the middle.
  const step = Math.sign(dy ? pane.left + pane.width / 2 - x : pane.top + pane.height / 2 - y) || 1;
  while (taken && isCrowded(taken, x, y)) {
    if (dy) x += step;
    else y += step;
  }
  taken?.push({ x, y });

  if (scene.textScreen) {
    scene.text('↖↑↗←·→↙↓↘'[3 * dy + dx + 4] + sign.glyph, sign.style, x, y, 'centre');
    return;
  }
  if (sign.badge) scene.overlay.add(sign.badge, x + (dx < 0 ? 9 : -9), y + (dy < 0 ? 7 : -7));
  scene.overlay.add(sign.icon, x, y);
  const arrow = scene.overlay.add(
    ARROWS[dx && dy ? 'pointer-corner' : 'pointer-side'],
    x + dx * arrowOffset,
    y + dy * arrowOffset,
  );
  if (dx && dy) arrow.flipX(dx < 0).flipY(dy > 0);
  else arrow.turnTo(directionOf(dx, dy));
  arrow.tint(sign.colour);
}

/** Points to each of two open hatches that is out of the pane, with the icon of its mood. */
function pointToSigns(context: DescentViewContext, room: ArrowRoom): void {
  const { world, looks } = context;
  const shared = { taken: [], ...room };
  for (const sign of signsOf(world)) {
    const [x, y] = [pixelX(world, sign.cell), pixelY(world, sign.cell)];
    if (isNearPane(room.pane, x, y, 0)) continue;
    const glyph = `${HATCH.glyph}${sign.isRisky ? '!' : ''}${looks.moods[sign.mood - 1]?.glyph ?? ''}`;
    const look = sign.isRisky
      ? { badge: SIGNS.risky, colour: Colour.red, style: RED_HEADING }
      : { badge: HATCH.icon };
    drawArrow(context, shared, { ...HATCH, ...look, icon: moodIconOf(context, sign), glyph }, x, y);
  }
}

/** When no goal is in a miner's pane, points to the nearest known gem, or to the open hatch. */
export function drawCompass(context: DescentViewContext, room: ArrowRoom, miner: number): void {
  const { world } = context;
  if (world.state.gemsLeft === 0 && !world.state.chosenHatch && signsOf(world).length > 0) {
    pointToSigns(context, room);
    return;
  }
  const goal = nearestGoalOffScreen(context, room.pane, miner);
  if (goal !== NO_CELL)
    drawArrow(
      context,
      room,
      world.state.gemsLeft === 0 ? HATCH : GEM,
      pixelX(world, goal),
      pixelY(world, goal),
    );
}

function isCrowded(taken: NonNullable<ArrowRoom['taken']>, x: number, y: number): boolean {
  return taken.some((other) => Math.abs(other.x - x) < ARROW_GAP && Math.abs(other.y - y) < ARROW_GAP);
}

function nearestGoalOffScreen({ world, tweens }: DescentViewContext, pane: Pane, miner: number): number {
  const { tile, sight } = world.cells;
  const wantsGems = world.state.gemsLeft > 0;
  let nearest = NO_CELL;
  let nearestDistance = Infinity;
  for (let cell = 0; cell < tile.length; cell++) {
    const isGoal = wantsGems
      ? world.tiles.hasGem[tile[cell]] && sight[cell] !== Sight.unknown
      : tile[cell] === Tile.openHatch;
    if (!isGoal) continue;
    if (isNearPane(pane, pixelX(world, cell), pixelY(world, cell), 0)) return NO_CELL;
    const distance =
      Math.abs(pixelX(world, cell) - tweens.x(miner)) + Math.abs(pixelY(world, cell) - tweens.y(miner));
    if (distance >= nearestDistance) continue;
    nearest = cell;
    nearestDistance = distance;
  }
  return nearest;
}
