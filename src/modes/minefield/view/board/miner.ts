import { NO_CELL } from '../../../../grid/grid.ts';
import { type AnimationRef, defineAnimations } from '../../../../scene/animation-ref.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { Phase } from '../../sim/components.ts';
import type { MinefieldViewContext } from '../view-context.ts';
import { addSpriteOnCell, Layer, looksCovered } from './board.ts';
import { minerIsletPlace } from './sky.ts';
import { LARGE } from './tile-sets.ts';

const MINER = defineAnimations('actors/miner', ['idle-down', 'dig-down', 'hurt', 'cheer']);
const SWING_MS = 250;
const REELING_FRAME = 1;
/** From his feet to the middle of his frame. */
const STANCE = 5;

/** The miner stands only on an empty cell of the large art, where he hides no number. */
export function isOnBoard(context: MinefieldViewContext): boolean {
  const { minerCell, camera, world } = context;
  return (
    camera.set === LARGE &&
    minerCell !== NO_CELL &&
    world.cells.shown[minerCell] === 0 &&
    !looksCovered(context, minerCell)
  );
}

function poseOf({ world, timeMs, minerAtMs }: MinefieldViewContext): AnimationRef {
  if (world.state.phase === Phase.won) return MINER.cheer;
  if (world.state.phase === Phase.lost) return MINER.hurt;
  return timeMs - minerAtMs < SWING_MS ? MINER['dig-down'] : MINER['idle-down'];
}

/** The hurt animation opens with a white flash, which would strobe if it looped. */
function holdIfHurt({ world }: MinefieldViewContext, sprite: SpriteList): void {
  if (world.state.phase === Phase.lost) sprite.frame(REELING_FRAME);
}

/** The miner is minesweeper's smiley: he swings at each dig, reels at a loss and cheers at a win. */
export function drawMiner(context: MinefieldViewContext, standsOnBoard: boolean): void {
  const { scene, minerCell } = context;
  if (standsOnBoard) {
    addSpriteOnCell(context, MARKS.shadow, minerCell, Layer.groundMarks, STANCE);
    holdIfHurt(context, addSpriteOnCell(context, poseOf(context), minerCell, Layer.things, STANCE));
    return;
  }
  const place = minerIsletPlace(scene, context.camera);
  if (place)
    holdIfHurt(context, scene.backdrop.add(poseOf(context), place.x, place.y - STANCE, 0, context.timeMs));
}
