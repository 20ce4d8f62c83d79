import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Controls, Frame, ProfileFlags, View, Widgets } from '../../../scene/view.ts';
import { beginFrame } from '../../../scene/view-context.ts';
import { flowTowards } from '../../../systems/chase-target.ts';
import { Progress } from '../../../systems/run-state.ts';
import { BOMB, steer } from '../../../systems/steering.ts';
import { Phase } from '../sim/components.ts';
import { DEFUSE, POWER } from '../sim/input.ts';
import { minerInSeat } from '../sim/queries.ts';
import { chasedCells } from '../sim/systems/monsters/chase-miners.ts';
import { biomeRowAt } from '../sim/tables/biomes.ts';
import type { DescentWorld } from '../sim/world.ts';
import { drawBlasts, drawBombs, drawDecoys } from './bombs.ts';
import { Chronicler } from './chronicler.ts';
import { drawCompass } from './compass.ts';
import { drawDecor } from './decor.ts';
import { drawEnding, hasWonTheRun } from './ending.ts';
import { drawFixtures } from './fixtures.ts';
import { updateFog, updateTerrain } from './ground.ts';
import { Hover } from './hover.ts';
import { drawHud, hudBottom, wash } from './hud.ts';
import { drawMap } from './map.ts';
import { drawMiners } from './miner.ts';
import { drawMonsters } from './monsters.ts';
import { isAnotherMinersBusiness, keepTime, react } from './reactions.ts';
import { drawShopForWatcher, shopMenu } from './shop.ts';
import { drawTextHud, minerSteps } from './text-screen.ts';
import { FORGE_TUNE, GROTTO_TUNE, LOAM_TUNE } from './tune.ts';
import { Tutor } from './tutor.ts';
import { createDescentViewContext, type DescentViewContext } from './view-context.ts';
import { announceFloor, describeStatus, summarise } from './words.ts';

/** By row of BIOMES. */
const TUNES = [LOAM_TUNE, GROTTO_TUNE, FORGE_TUNE];
const LIT_AMBIENT = 0x9a92b8;
/** The miner climbs down for this long before the shop opens, so that a key pressed on the way buys nothing. */
const CLIMB_MS = 800;
const FADE_IN_MS = 400;

function inputOf(controls: Controls): number {
  const pressed =
    (controls.wasPressed('action') ? BOMB : 0) |
    (controls.wasPressed('special') ? DEFUSE : 0) |
    (controls.wasPressed('power') ? POWER : 0);
  return steer(controls.dx, controls.dy) | pressed;
}

function drawCave(context: DescentViewContext, frame: Frame): void {
  const { world, scene, camera, tweens, tiles } = context;
  const { state } = world;
  const animatedMs = beginFrame(context, frame);
  updateTerrain(context);
  if (world.rules.isDark) updateFog(context, frame.elapsedMs);
  scene.tiles = tiles;
  scene.ambient = world.rules.isDark ? context.biome.ambient : LIT_AMBIENT;
  camera.follow(tweens.x(context.miner), tweens.y(context.miner), frame.elapsedMs);
  camera.aim(scene, context.floorSize, frame.shakes);

  drawDecor(context);
  drawFixtures(context);
  context.ripples.draw(scene);
  drawDecoys(context);
  drawBombs(context);
  drawMonsters(context);
  drawMiners(context, frame.elapsedMs);
  drawBlasts(context, frame.lateTicks);
  context.particles.draw(scene, animatedMs);
  if (state.phase === Phase.shop)
    wash(scene, Colour.ink, Math.min(0.6, (context.timeMs - context.endedAtMs) / CLIMB_MS));
  else if (state.depth > world.rules.firstDepth)
    wash(scene, Colour.ink, 1 - (context.timeMs - context.floorAtMs) / FADE_IN_MS);
}

export function createDescentView(
  world: DescentWorld,
  scene: Scene,
  humanSeats: readonly boolean[],
  profile: ProfileFlags,
): View {
  const { state, rules } = world;
  // It follows the first seat that a person plays, or else the first.
  const seat = Math.max(0, humanSeats.indexOf(true));
  const isHuman = humanSeats[seat];
  const miner = minerInSeat(world, seat);
  const context = createDescentViewContext(world, scene, miner);
  const steps = minerSteps(world, miner);
  const hover = new Hover(context);
  const isOwnRun = isHuman && rules.isExpedition;
  const tutor = isOwnRun ? new Tutor(context, profile) : undefined;
  const chronicler = isOwnRun && !profile.earnsNothing ? new Chronicler(context, profile) : undefined;
  let shown: Widgets = {};
  if (state.floorTicks === 0) announceFloor(context);

  function draw(frame: Frame): void {
    drawCave(context, frame);
    const isOnFloor = state.progress === Progress.playing && state.phase === Phase.floor;
    if (frame.isPaused || (state.phase === Phase.shop && shown.menu)) scene.texts.clear();
    if (frame.isPaused) drawMap(context);
    else if (hasWonTheRun(world) && drawEnding(context)) return;
    else if (shown.menu) return;
    else context.captions.draw(scene, hudBottom(scene), context.tweens.y(context.miner));
    if (isOnFloor && !frame.isPaused) {
      tutor?.draw();
      drawCompass(context);
      hover.draw();
    }
    if (state.phase === Phase.shop && !isHuman && !frame.isPaused) drawShopForWatcher(scene);
    (scene.textScreen ? drawTextHud : drawHud)(context);
  }

  function widgets(): Widgets {
    if (state.phase === Phase.shop) {
      const isOpen = isHuman && context.timeMs - context.endedAtMs >= CLIMB_MS;
      if (isOpen !== (shown.menu !== undefined) || shown.prompt)
        shown = isOpen ? { menu: shopMenu(world, miner) } : {};
    } else if (shown.menu || shown.prompt !== tutor?.prompt) shown = { prompt: tutor?.prompt };
    return shown;
  }

  return {
    input: (controls) => inputOf(steps.follow(controls, scene.textScreen)),
    beforeTick() {
      keepTime(context);
      tutor?.watch();
      chronicler?.lookRound();
      context.tweens.remember();
    },
    react(event) {
      if (isAnotherMinersBusiness(context, event)) return;
      react(context, event);
      tutor?.hear(event);
      chronicler?.hear(event);
      if (shown.menu && state.phase === Phase.shop) shown = { menu: shopMenu(world, miner) };
    },
    draw,
    status: () => describeStatus(world, miner),
    summary: () => summarise(world, miner, chronicler?.unlocked ?? []),
    ui: {
      handleIntent: (intent) => void (intent === 'view' && tutor?.skip()),
      handlePointer: (pointing) => void hover.point(pointing),
      widgets,
    },
    tune: () => TUNES[biomeRowAt(state.depth)],
    flowField: () => flowTowards(world, chasedCells(world)),
  };
}
