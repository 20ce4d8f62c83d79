import { clamp, wrap } from '../../core/numbers.ts';
import { type AnimationRef, defineAnimation } from '../../scene/animation-ref.ts';
import { isNarrow } from '../../scene/preferences.ts';
import type { Scene } from '../../scene/scene.ts';
import type { SpriteList } from '../../scene/sprite-list.ts';

const ROCK = defineAnimation('title/rock', 'still');
const CAVERN = defineAnimation('title/cavern', 'still');
const WATERFALL = defineAnimation('title/waterfall', 'flow');
const TRAIN = defineAnimation('title/train', 'ride');
const LOGO = defineAnimation('title/logo', 'still');
const STACKED_LOGO = defineAnimation('title/logo-stacked', 'still');
const SPARK = defineAnimation('title/spark', 'burn');
const TORCH = defineAnimation('items/torch', 'wall');
const SLIME = defineAnimation('actors/slime', 'walk-side');
const BAT = defineAnimation('actors/bat', 'walk-down');
const CRAB = defineAnimation('title/crab', 'snap');
const BOMB = defineAnimation('items/bomb', 'lit');
const MOTE = defineAnimation('effects/bits', 'mote');

// The picture is composed for a view of this size, which the cavern's frame overhangs on every side.
const DESIGN = { width: 480, height: 270 };
const CAVERN_CORNER = { x: -80, y: -45 };
const ROCK_PIXELS = 64;
/** In a short view the cavern slides up behind the logo, by this much at most, to leave room for the cards. */
const MOST_LIFT = 22;
/** In a narrow view: the room that the menu takes, and the span of the picture from the logo's top to the rails. */
const NARROW = { menuHeight: 284, top: -34, rails: 138, tallest: 480 };
const MOTE_COUNT = 14;

export function drawTitleScene(scene: Scene, nowMs: number, showsLogo: boolean): void {
  const timeMs = scene.preferences.reducesMotion ? 0 : nowMs;
  const spareHeight = scene.height - DESIGN.height;
  const lift = isNarrow(scene) ? 0 : clamp(-spareHeight, 0, MOST_LIFT);
  scene.timeMs = timeMs;
  scene.cameraX = Math.round((DESIGN.width - scene.width) / 2);
  scene.cameraY = lift - Math.max(0, spareHeight >> 1);
  if (isNarrow(scene)) {
    const menuTop = Math.min(scene.height, (scene.height + NARROW.tallest) >> 1) - NARROW.menuHeight;
    scene.cameraY = Math.min(NARROW.top, NARROW.rails - menuTop);
  }
  const put = (look: AnimationRef, x: number, y: number, phaseMs = 0): SpriteList =>
    scene.sprites.add(look, Math.round(x), Math.round(y), 0, timeMs + phaseMs).glow(1);

  const rockX = scene.cameraX - wrap(scene.cameraX - CAVERN_CORNER.x, ROCK_PIXELS);
  const rockY = scene.cameraY - wrap(scene.cameraY - CAVERN_CORNER.y, ROCK_PIXELS);
  const overhang = 2 * Math.min(-CAVERN_CORNER.x, -CAVERN_CORNER.y - MOST_LIFT);
  const outgrowsCavern = scene.width > DESIGN.width + overhang || spareHeight > overhang || isNarrow(scene);
  if (outgrowsCavern)
    put(ROCK, rockX, rockY).fill(scene.width + 2 * ROCK_PIXELS, scene.height + 2 * ROCK_PIXELS);
  put(CAVERN, 240, 135);
  put(WATERFALL, 290, 132);
  for (let mote = 0; mote < MOTE_COUNT; mote++) {
    const drift = timeMs * 0.0006 + mote * 2.4;
    put(
      MOTE,
      104 + mote * 21 + 6 * Math.sin(drift),
      100 + 14 * Math.sin(mote * 5.1) + 4 * Math.cos(drift),
      mote * 410,
    ).glow(1, 0.6);
  }
  put(TORCH, 80, 112).glow(1, 0.8);
  put(TORCH, 402, 112, 230).glow(1, 0.8);

  const surge = 5 * Math.sin(timeMs * 0.0011);
  put(SLIME, 112 + surge / 2, 127);
  put(SLIME, 142 - surge / 2, 127, 250);
  put(BAT, 166 + 2 * surge, 98 + lift / 2 + 3 * Math.sin(timeMs * 0.003));
  put(TRAIN, 214 + surge, 120);
  put(BOMB, 340, 127).glow(1, 0.1);
  put(CRAB, 366, 127);

  if (!showsLogo) return;
  if (isNarrow(scene)) {
    put(STACKED_LOGO, 236, 28);
    put(SPARK, 336, -7).glow(1, 0.9);
  } else {
    put(LOGO, 232, 42 + lift);
    put(SPARK, 402, 31 + lift).glow(1, 0.9);
  }
}
