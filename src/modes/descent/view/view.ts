// Descent's view: it turns controls into the simulation's input, and draws the world without ever changing it.
// Each frame draws the floor (floor/), then the HUD and screens over it (hud/). Events become sounds, particles
// and captions in reactions.ts. State that is only for show, such as timers and fog, is in view-context.ts.
// What only two or more miners need is in party/.

import type { Tune } from '../../../audio/sound.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Controls, Frame, MatchRoster, ProfileFlags, View } from '../../../scene/view.ts';
import { beginFrame } from '../../../scene/view-context.ts';
import { flowTowards } from '../../../systems/chase-target.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress } from '../../../systems/run-state.ts';
import { BOMB, steer } from '../../../systems/steering.ts';
import { Phase } from '../sim/components.ts';
import { guardianOf } from '../sim/guardians/guardian.ts';
import { DEFUSE, LEAVE, POWER } from '../sim/input.ts';
import { campaignFloorOf } from '../sim/mechanics/depth.ts';
import { allMiners } from '../sim/queries.ts';
import { chasedCells } from '../sim/systems/monsters/chase-miners.ts';
import type { DescentWorld } from '../sim/world.ts';
import { drawBlasts, drawBombs, drawDecoys } from './floor/bombs.ts';
import { drawHatchSigns, readNearSign } from './floor/hatch-signs.ts';
import { drawMiners } from './floor/miners.ts';
import { drawMonsters } from './floor/monsters.ts';
import { markCountedCells } from './floor/numbers.ts';
import { drawRollers, playRollers } from './floor/rollers.ts';
import { updateFog, updateTerrain } from './floor/terrain.ts';
import { drawDecor, drawTileObjects } from './floor/tile-objects.ts';
import { drawTremor, drawWeather } from './floor/weather.ts';
import type { Ghost } from './ghost/ghost.ts';
import { drawGuardian } from './guardians/draw-guardian.ts';
import { frameLair } from './guardians/frame-lair.ts';
import { drawGuardianBar, guardianBarHeight } from './guardians/guardian-bar.ts';
import { drawCompass } from './hud/compass.ts';
import { drawEnding, hasWonTheRun } from './hud/ending.ts';
import { drawHud, hudBottom, tintScreen } from './hud/hud.ts';
import { introduceTiles } from './hud/introductions.ts';
import { drawMap } from './hud/map.ts';
import { RouteBadges } from './hud/route-badges.ts';
import { drawShopForSpectator, isReady } from './hud/shop.ts';
import { drawStory, isReading, isStoryDue } from './hud/story.ts';
import { Tooltip } from './hud/tooltip.ts';
import { drawProof, Tutorial } from './hud/tutorial.ts';
import { JournalTracker } from './journal-tracker.ts';
import { PartyHud } from './party/party-hud.ts';
import { PartyShop } from './party/party-shop.ts';
import { barsBottom } from './party/text-bars.ts';
import { describeParty } from './party/words.ts';
import { isForAnotherMiner, playLoopingSounds, react } from './reactions.ts';
import { followRollback } from './rollback.ts';
import { announceFloor, describeRoute, describeStatus, summarise } from './summary.ts';
import { drawTextHud, minerSteps } from './text-screen.ts';
import { createDescentViewContext, type DescentViewContext, isLantern, isParty } from './view-context.ts';
import { CLIMB_MS, ShellWidgets } from './widgets.ts';

const LIT_AMBIENT = 0x9a92b8;
const FADE_IN_MS = 400;

function encodeInput(controls: Controls): number {
  const pressed =
    (controls.wasPressed('action') ? BOMB : 0) |
    (controls.wasPressed('special') ? DEFUSE : 0) |
    (controls.wasPressed('power') ? POWER : 0);
  return steer(controls.dx, controls.dy) | pressed;
}

function aimCamera(context: DescentViewContext, frame: Frame): void {
  const { world, scene, camera, tweens, floorSize } = context;
  if (frameLair(context, frame)) return;
  if (isParty(world)) {
    context.split.aim(
      scene,
      placesOfFollowed(context),
      floorSize,
      frame,
      scene.textScreen ? barsBottom(world) : 0,
    );
    return;
  }
  camera.follow(tweens.x(context.miner), tweens.y(context.miner), frame.elapsedMs);
  camera.aim(scene, floorSize, frame.shakes);
}

function placesOfFollowed({ followed, tweens }: DescentViewContext): { x: number; y: number }[] {
  return followed.map((miner) => ({ x: tweens.x(miner), y: tweens.y(miner) }));
}

/** Frames the cells that each followed miner's number counts. */
function markNumbersUnderfoot(context: DescentViewContext): void {
  const { world, followed } = context;
  for (let index = 0; index < followed.length; index++)
    markCountedCells(context, cellOf(world, followed[index]));
}

function drawCave(context: DescentViewContext, frame: Frame, ghost: Ghost | undefined): void {
  const { world, scene, tiles } = context;
  const { state } = world;
  const animatedMs = beginFrame(context, frame);
  updateTerrain(context);
  if (world.rules.isDark) updateFog(context, frame.elapsedMs);
  scene.tiles = tiles;
  scene.ambient = world.rules.isDark ? context.biome.ambient : LIT_AMBIENT;
  aimCamera(context, frame);

  ghost?.update(context);
  ghost?.drawMiners(context);
  drawDecor(context);
  drawHatchSigns(context);
  drawTileObjects(context);
  context.ripples.draw(scene);
  drawDecoys(context);
  drawRollers(context);
  drawBombs(context);
  drawTremor(context);
  drawMonsters(context);
  drawGuardian(context);
  drawMiners(context, frame.elapsedMs);
  drawBlasts(context, frame.lateTicks);
  drawWeather(context);
  context.particles.draw(scene, animatedMs);
  if (scene.panes.length > 0) context.split.drawDividers(scene);
  if (state.phase === Phase.shop)
    tintScreen(scene, Colour.ink, Math.min(0.6, (context.timeMs - context.endedAtMs) / CLIMB_MS));
  else if (state.depth > world.rules.firstDepth || state.isLair)
    tintScreen(scene, Colour.ink, 1 - (context.timeMs - context.floorAtMs) / FADE_IN_MS);
}

function tuneNow({ world, looks, biome }: DescentViewContext): Tune {
  const guardian = guardianOf(world);
  return (
    (guardian !== NO_ENTITY && looks.monsters[world.components.Guardian.kind[guardian]].tune) || biome.tune
  );
}

export function createDescentView(
  world: DescentWorld,
  scene: Scene,
  humanSeats: readonly boolean[],
  profile: ProfileFlags,
  roster?: MatchRoster,
): View {
  const { state, rules } = world;
  const miners = [...allMiners(world)];
  const people = miners.filter((_, seat) => humanSeats[seat]);
  const isHuman = people.length > 0;
  // It follows the people at this screen or, with none, everyone.
  const context = createDescentViewContext(world, scene, isHuman ? people : miners, roster);
  const steps = miners.map((miner) => minerSteps(world, miner));
  const badges = new RouteBadges(context);
  const tooltip = new Tooltip(context, badges);
  const isOwnRun = isHuman && rules.isExpedition;
  // A lesson speaks to one person, and shows that person's keys.
  const tutorial = isOwnRun && people.length === 1 ? new Tutorial(context, profile) : undefined;
  const journal = isOwnRun && !profile.earnsNothing ? new JournalTracker(context, profile) : undefined;
  const partyHud = isParty(world) ? new PartyHud(context) : undefined;
  const partyShop = isParty(world) ? new PartyShop(context) : undefined;
  const widgets = new ShellWidgets(context, isHuman, tutorial, partyShop);
  if (state.floorTicks === 0) announceFloor(context);

  function input(controls: Controls, seat: number): number {
    // One press ends a story for everyone at this screen.
    if (isReading(world) && isReady(world, context.miner)) return LEAVE;
    if (!partyShop || state.phase !== Phase.shop)
      return encodeInput(steps[seat].follow(controls, scene.textScreen));
    // The keys that steer a dialog must not move the cursor behind it too.
    if (widgets.shopsInDialog) return steer(0, 0);
    return (miners[seat] === context.miner && partyShop.takeClick()) || encodeInput(controls);
  }

  function drawFloorMarks(hudHeight: number): void {
    // A lesson's marks replace the usual ones, so that only one number is framed.
    if (tutorial?.proof && !state.isLair && !isLantern(world, context.miner))
      drawProof(context, tutorial.proof);
    else markNumbersUnderfoot(context);
    const badgesBottom = badges.draw(hudHeight + guardianBarHeight(context));
    if (partyHud) partyHud.drawArrows(badgesBottom);
    else drawCompass(context, { pane: scene, hudBottom: badgesBottom }, context.miner);
    widgets.ghost?.drawLead(context, hudHeight + guardianBarHeight(context));
    tooltip.draw();
    readNearSign(context);
  }

  function draw(frame: Frame): void {
    drawCave(context, frame, widgets.ghost);
    partyHud?.layOut(frame.isPaused);
    const hudHeight = partyHud ? partyHud.bottomIn(scene.panes[0] ?? scene) : hudBottom(scene);
    const { menu } = widgets.current;
    if (frame.isPaused || menu) scene.texts.clear();
    if (frame.isPaused) drawMap(context);
    else if (menu || (hasWonTheRun(world) && drawEnding(context))) return;
    else if (partyShop?.isOpen && !widgets.shopsInDialog) {
      partyShop.draw();
      return;
    } else
      context.captions.draw(
        scene,
        badges.clearOf(hudHeight + guardianBarHeight(context)),
        context.tweens.y(context.miner),
      );
    if (!frame.isPaused) {
      if (state.progress === Progress.playing && state.phase === Phase.floor) drawFloorMarks(hudHeight);
      const isInShop = state.phase === Phase.shop && campaignFloorOf(world)?.hasShop !== false;
      if (isInShop && !isHuman && !partyShop) drawShopForSpectator(scene);
      if (isStoryDue(context)) drawStory(context, hudHeight);
      else drawGuardianBar(context, hudHeight);
    }
    if (partyHud) partyHud.draw();
    else (scene.textScreen ? drawTextHud : drawHud)(context);
  }

  function follow(seat: number | undefined): void {
    context.followed = seat === undefined ? miners : [miners[seat]];
    [context.miner] = context.followed;
    context.split.reset();
  }

  return {
    input,
    beforeTick() {
      playLoopingSounds(context);
      playRollers(context);
      if (isOwnRun) introduceTiles(context, profile);
      tutorial?.update();
      journal?.update();
      context.tweens.remember();
    },
    react(event) {
      widgets.refreshShop();
      if (isForAnotherMiner(context, event)) return;
      react(context, event);
      tutorial?.handleEvent(event);
      journal?.handleEvent(event);
    },
    draw,
    status: () =>
      [
        isParty(world) ? describeParty(context) : describeStatus(world, context.miner),
        ...describeRoute(world),
        ...(widgets.ghost ? [widgets.ghost.status()] : []),
      ].join('; '),
    summary: () => summarise(context, journal?.unlocked ?? [], widgets.ghost?.summary()),
    ui: {
      handleIntent: (intent) => void (intent === 'view' && tutorial?.skip()),
      handlePointer(pointer): undefined {
        tooltip.handlePointer(pointer);
        partyShop?.handlePointer(pointer);
      },
      widgets: () => widgets.update(),
    },
    history: { smoothRollback: (rollBack) => followRollback(context, widgets, rollBack) },
    follow: isParty(world) ? follow : undefined,
    race(ghost: Ghost) {
      widgets.ghost = ghost;
      widgets.refreshShop();
    },
    tune: () => tuneNow(context),
    flowField: () => flowTowards(world, chasedCells(world)),
  };
}
