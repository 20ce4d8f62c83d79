import { defineAnimation } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { t } from '../../../../text/messages.ts';
import { floorCountOf } from '../../sim/rule-types.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import type { DescentViewContext } from '../view-context.ts';
import { captionStyle } from './captions.ts';
import { tintScreen } from './hud.ts';
import { drawLines, lineHeightOf, wrapToView } from './wrapped-text.ts';

const CAVERN = defineAnimation('title/cavern', 'still');
const ROCK = defineAnimation('title/rock', 'still');
const WATERFALL = defineAnimation('title/waterfall', 'flow');
const TRAIN = defineAnimation('title/train', 'ride');
const TORCH = defineAnimation('items/torch', 'wall', '!');

export const ENDING_MS = 9000;

/** True only at the last floor's hatch. Winning a single level file does not play the ending, and a campaign has its own. */
export function hasWonTheRun({ state, rules, campaign }: DescentWorld): boolean {
  return (
    state.progress === Progress.won && rules.isExpedition && !campaign && state.depth === floorCountOf(rules)
  );
}

const CHEER_MS = 1100;
const FADE_MS = 500;
const RIDE_MS = 5200;
/** In pixels from the middle of the cavern's picture. */
const OFFSET = { waterfallX: 50, waterfallY: -3, railsY: -15, startX: -190, torchX: 161, torchY: -23 };
const STORY_STYLE = captionStyle(Colour.sand);
const LINE_MS = 1500;
const SENTENCE_GAP = 3;
const SPILL = { count: 9, flightMs: 900 };

/** Draws the ending cutscene, in which a cart carries the miner home. Returns false while the cave still shows. */
export function drawEnding({ scene, world, looks, timeMs, endedAtMs }: DescentViewContext): boolean {
  const sinceMs = timeMs - endedAtMs - CHEER_MS;
  if (sinceMs < FADE_MS) {
    tintScreen(scene, Colour.ink, sinceMs / FADE_MS);
    return false;
  }
  const { overlay } = scene;
  const rideMs = sinceMs - FADE_MS;
  const [x, y] = [scene.width >> 1, scene.height >> 1];
  const remaining = 1 - Math.min(1, rideMs / RIDE_MS);
  const trainX = x + OFFSET.startX * remaining * remaining + 4 * Math.sin(timeMs * 0.0011);
  tintScreen(scene, Colour.ink, 1);
  overlay.add(ROCK, 0, 0).fill(scene.width, scene.height);
  overlay.add(CAVERN, x, y);
  overlay.add(WATERFALL, x + OFFSET.waterfallX, y + OFFSET.waterfallY, 0, timeMs);
  for (const side of [-1, 1])
    overlay.add(TORCH, x + 1 + side * OFFSET.torchX, y + OFFSET.torchY, 0, timeMs + 115 * side + 115);
  const gems = looks.tiles[Tile.gem].animations;
  for (let gem = 0; gem < SPILL.count && gems.length > 0; gem++) {
    const flightProgress = (timeMs / SPILL.flightMs + gem / SPILL.count) % 1;
    const lift = 4 * flightProgress * (1 - flightProgress) * (26 + (gem % 3) * 9);
    overlay.add(
      gems[gem % gems.length],
      trainX + 6 + ((gem % 5) - 2) * 16 * flightProgress,
      y + OFFSET.railsY - lift,
      0,
      timeMs + gem * 300,
    );
  }
  overlay.add(TRAIN, trainX, y + OFFSET.railsY, 0, timeMs);
  tintScreen(scene, Colour.ink, 1 - rideMs / FADE_MS);

  if (timeMs - endedAtMs >= ENDING_MS) return true;
  const story = [
    t('descent-ending.friend'),
    t('descent-ending.cargo', { worth: world.state.gemsTaken }),
    t('descent-ending.daylight'),
  ];
  scene.text(t('descent-ending'), GOLD_HEADING, x, y - 88, 'centre');
  let top = y + 52;
  for (const sentence of story.filter((_, index) => rideMs > (index + 0.5) * LINE_MS)) {
    const lines = wrapToView(scene, sentence, 'small');
    drawLines(scene, lines, STORY_STYLE, x, top);
    top += lines.length * lineHeightOf(scene, 'small') + (scene.textScreen ? 0 : SENTENCE_GAP);
  }
  return true;
}
