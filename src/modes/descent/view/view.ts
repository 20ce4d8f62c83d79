// Descent's view: it turns controls into the simulation's input, and draws the world without ever changing it.
// Each frame draws the floor (floor/), then the HUD and screens over it (hud/). Events become sounds, particles
// and captions in reactions.ts. State that is only for show, such as timers and fog, is in view-context.ts.

import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Controls, Frame, ProfileFlags, View, Widgets } from '../../../scene/view.ts';
import { beginFrame } from '../../../scene/view-context.ts';
import { flowTowards } from '../../../systems/chase-target.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress } from '../../../systems/run-state.ts';
import { BOMB, steer } from '../../../systems/steering.ts';
import { currentCatalogue } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { DEFUSE, LEAVE, POWER } from '../sim/input.ts';
import { campaignFloorOf } from '../sim/mechanics/depth.ts';
import { POWERS, powerOf } from '../sim/mechanics/powers.ts';
import { minerInSeat } from '../sim/queries.ts';
import { chasedCells } from '../sim/systems/monsters/chase-miners.ts';
import type { DescentWorld } from '../sim/world.ts';
import { POWER_ANIMATIONS } from './animations.ts';
import { drawBlasts, drawBombs, drawDecoys } from './floor/bombs.ts';
import { drawMiners } from './floor/miners.ts';
import { drawMonsters } from './floor/monsters.ts';
import { markCountedCells } from './floor/numbers.ts';
import { updateFog, updateTerrain } from './floor/terrain.ts';
import { drawDecor, drawTileObjects } from './floor/tile-objects.ts';
import { drawCompass } from './hud/compass.ts';
import { drawEnding, hasWonTheRun } from './hud/ending.ts';
import { drawHud, hudBottom, tintScreen } from './hud/hud.ts';
import { drawMap } from './hud/map.ts';
import { drawShopForSpectator, shopMenu } from './hud/shop.ts';
import { drawStory, isReading, isStoryDue, storyMenu } from './hud/story.ts';
import { Tooltip } from './hud/tooltip.ts';
import { drawProof, Tutorial } from './hud/tutorial.ts';
import { JournalTracker } from './journal-tracker.ts';
import { isForAnotherMiner, playLoopingSounds, react } from './reactions.ts';
import { announceFloor, describeStatus, summarise } from './summary.ts';
import { drawTextHud, minerSteps } from './text-screen.ts';
import { createDescentViewContext, type DescentViewContext } from './view-context.ts';
import { titleOf } from './words.ts';

const LIT_AMBIENT = 0x9a92b8;
/** The miner climbs down for this long before the shop opens, so that a key pressed on the way buys nothing. */
const CLIMB_MS = 800;
const FADE_IN_MS = 400;

function encodeInput(controls: Controls): number {
  const pressed =
    (controls.wasPressed('action') ? BOMB : 0) |
    (controls.wasPressed('special') ? DEFUSE : 0) |
    (controls.wasPressed('power') ? POWER : 0);
  return steer(controls.dx, controls.dy) | pressed;
}

function controlsOf(world: DescentWorld, miner: number): Widgets['controls'] {
  const power = powerOf(world, miner);
  return { power: { label: titleOf('power', power), picture: POWER_ANIMATIONS[POWERS.indexOf(power)] } };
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
  drawTileObjects(context);
  context.ripples.draw(scene);
  drawDecoys(context);
  drawBombs(context);
  drawMonsters(context);
  drawMiners(context, frame.elapsedMs);
  drawBlasts(context, frame.lateTicks);
  context.particles.draw(scene, animatedMs);
  if (state.phase === Phase.shop)
    tintScreen(scene, Colour.ink, Math.min(0.6, (context.timeMs - context.endedAtMs) / CLIMB_MS));
  else if (state.depth > world.rules.firstDepth)
    tintScreen(scene, Colour.ink, 1 - (context.timeMs - context.floorAtMs) / FADE_IN_MS);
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
  const tooltip = new Tooltip(context);
  const isOwnRun = isHuman && rules.isExpedition;
  const tutorial = isOwnRun ? new Tutorial(context, profile) : undefined;
  const journal = isOwnRun && !profile.earnsNothing ? new JournalTracker(context, profile) : undefined;
  let catalogue = currentCatalogue();
  let controls = controlsOf(world, miner);
  let currentWidgets: Widgets = { controls };
  if (state.floorTicks === 0) announceFloor(context);

  const hasRead = (): boolean => isReading(world) && world.entities.has(miner, world.components.Ready);

  function draw(frame: Frame): void {
    drawCave(context, frame);
    const isOnFloor = state.progress === Progress.playing && state.phase === Phase.floor;
    if (frame.isPaused || currentWidgets.menu) scene.texts.clear();
    if (frame.isPaused) drawMap(context);
    else if (hasWonTheRun(world) && drawEnding(context)) return;
    else if (currentWidgets.menu) return;
    else context.captions.draw(scene, hudBottom(scene), context.tweens.y(context.miner));
    if (isOnFloor && !frame.isPaused) {
      // A lesson's marks replace the usual ones, so that only one number is framed.
      if (tutorial?.proof) drawProof(context, tutorial.proof);
      else markCountedCells(context, cellOf(world, miner));
      drawCompass(context);
      tooltip.draw();
    }
    const isInShop = state.phase === Phase.shop && campaignFloorOf(world)?.hasShop !== false;
    if (isInShop && !isHuman && !frame.isPaused) drawShopForSpectator(scene);
    if (isStoryDue(context) && !frame.isPaused) drawStory(context);
    (scene.textScreen ? drawTextHud : drawHud)(context);
  }

  function widgets(): Widgets {
    // The widgets hold words, so a new language makes them all again.
    if (catalogue !== currentCatalogue()) {
      catalogue = currentCatalogue();
      controls = controlsOf(world, miner);
      currentWidgets = { controls };
      tutorial?.refreshPrompt();
    }
    if (state.phase === Phase.shop) {
      const isOpen = isHuman && context.timeMs - context.endedAtMs >= CLIMB_MS;
      if (isOpen !== (currentWidgets.menu !== undefined) || currentWidgets.prompt)
        currentWidgets = isOpen ? { menu: shopMenu(world, miner), controls } : { controls };
    } else if (isReading(world)) {
      const isOpen = isHuman && isStoryDue(context) && !hasRead();
      if (isOpen !== (currentWidgets.menu !== undefined) || currentWidgets.prompt)
        currentWidgets = isOpen ? { menu: storyMenu(context), controls } : { controls };
    } else if (currentWidgets.menu || currentWidgets.prompt !== tutorial?.prompt)
      currentWidgets = { prompt: tutorial?.prompt, controls };
    return currentWidgets;
  }

  return {
    // One press ends a story for everyone at this screen.
    input: (controls) => (hasRead() ? LEAVE : encodeInput(steps.follow(controls, scene.textScreen))),
    beforeTick() {
      playLoopingSounds(context);
      tutorial?.update();
      journal?.update();
      context.tweens.remember();
    },
    react(event) {
      if (isForAnotherMiner(context, event)) return;
      react(context, event);
      tutorial?.handleEvent(event);
      journal?.handleEvent(event);
      if (currentWidgets.menu && state.phase === Phase.shop)
        currentWidgets = { menu: shopMenu(world, miner), controls };
    },
    draw,
    status: () => describeStatus(world, miner),
    summary: () => summarise(context, journal?.unlocked ?? []),
    ui: {
      handleIntent: (intent) => void (intent === 'view' && tutorial?.skip()),
      handlePointer: (pointer) => void tooltip.handlePointer(pointer),
      widgets,
    },
    tune: () => context.biome.tune,
    flowField: () => flowTowards(world, chasedCells(world)),
  };
}
