// Heist's view. It draws the floor as the player knows it, and turns keys, clicks and taps into input words. It never
// writes the world.
//
// input/ queues the inputs. After each turn, reactions.ts turns the events into sounds, particles and log lines. Each
// frame then draws floor/ and hud/, or text-screen.ts in a terminal. They share one HeistViewContext.

import { NO_INPUT } from '../../../engine/mode.ts';
import { cellAt, kingDistance, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import { stillLoops } from '../../../scene/still-loops.ts';
import type { Frame, ProfileFlags, View } from '../../../scene/view.ts';
import { t } from '../../../text/messages.ts';
import { activeStatuses } from '../sim/player/statuses.ts';
import { type HeistWorld, heartsOf, playerCellOf } from '../sim/world.ts';
import { drawActors } from './floor/actors.ts';
import { drawCondition } from './floor/condition.ts';
import { drawEffects } from './floor/effects.ts';
import { drawGround } from './floor/ground.ts';
import { drawNextMoves, drawWatchedNext } from './floor/next-turn.ts';
import { drawBlastWarnings, drawCursorAndPath, drawWatched } from './floor/overlays.ts';
import { conditionLooksOf, fixtureLooksOf } from './floor-looks.ts';
import { statusLore } from './gear-words.ts';
import { adviceOf, drawAdvice } from './hud/advice.ts';
import { describeCell } from './hud/describe.ts';
import { exposureOf } from './hud/exposure.ts';
import { drawMap, drawTextMap } from './hud/floor-map.ts';
import { createToolbar, drawHud } from './hud/hud.ts';
import { floorBandOf, layOut } from './hud/layout.ts';
import { drawLog } from './hud/log-panel.ts';
import { drawFocus } from './hud/panels.ts';
import { conditionText } from './hud/top-bar.ts';
import { drawEnding, drawFloorIntro, drawLastHeart, ENDING_MS } from './hud/transitions.ts';
import { instructionOf } from './input/aim.ts';
import { KeyInput } from './input/keys.ts';
import { PlayerController } from './input/player-controller.ts';
import { PointerInput } from './input/pointer.ts';
import { recordEncounters, recordFeats } from './journal.ts';
import { gadgetLooksOf, gearLooksOf, guardLooksOf } from './looks.ts';
import { react } from './reactions.ts';
import { summarise } from './summary.ts';
import { drawTextGround, drawTextHud, drawTextLog } from './text-screen.ts';
import { createHeistViewContext, focusOf, type HeistViewContext, isOver } from './view-context.ts';
import { goalArgs } from './words.ts';

/** In cells. */
const NEAR_TARGET = 3;

function describeStatus(context: HeistViewContext): string {
  const { world, turnCache, log, aim } = context;
  const focus = focusOf(context);
  turnCache.update(focus);
  const subject = focus === NO_CELL ? undefined : describeCell(context, focus);
  return [
    context.story.text,
    t('heist-status', { ...goalArgs(world, turnCache.goal), hearts: heartsOf(world) }),
    conditionText(world),
    exposureOf(context).spoken,
    ...activeStatuses(world).map((status) => statusLore(world, status).title),
    log.lines.at(-1)?.text(),
    subject && t('heist-status.focus', { name: subject.title, state: subject.state.text }),
    aim ? `${aim.describe().lore} ${instructionOf(aim)}` : adviceOf(context)?.text,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A far target that the keys have chosen could be out of view, so the camera goes half way to it. */
function followedCell({ world, aim, examined }: HeistViewContext): number {
  const here = playerCellOf(world);
  if (!aim) return examined === NO_CELL ? here : examined;
  if (aim.isByPointer || kingDistance(world, here, aim.target) <= NEAR_TARGET) return here;
  return cellAt(
    world,
    (xOf(world, here) + xOf(world, aim.target)) >> 1,
    (yOf(world, here) + yOf(world, aim.target)) >> 1,
  );
}

export function createHeistView(
  world: HeistWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  profile: ProfileFlags,
): View {
  const context = createHeistViewContext(world, scene, profile, !isHuman[0]);
  const controller = new PlayerController(context);
  const [keys, pointer] = [new KeyInput(context, controller), new PointerInput(context, controller)];
  // A pack's looks are defined now, so that their sheets are loaded before they come into view.
  guardLooksOf(world.tables.guards);
  gadgetLooksOf(world.tables.gadgets);
  gearLooksOf(world.tables.gear);
  fixtureLooksOf(world.tables.fixtures);
  conditionLooksOf(world.tables.conditions);
  let exactMs = 0;
  let metAtTick = -1;

  function drawInterface(isPaused: boolean): void {
    const layout = layOut(context);
    const isQuiet = isPaused || isOver(world);
    if (heartsOf(world) === 1 && !isQuiet && !scene.textScreen)
      drawLastHeart(context, layout.top, layout.bottom);
    if (!isPaused && !context.story.text && !context.isMapOpen) drawFloorIntro(context);
    (scene.textScreen ? drawTextHud : drawHud)(context, layout);
    if (isOver(world)) drawEnding(context);
    if (isQuiet) return;
    if (context.story.draw(scene, floorBandOf(layout), context.timeMs)) return;
    if (context.isMapOpen) {
      (scene.textScreen ? drawTextMap : drawMap)(context, layout);
      return;
    }
    if (context.openLog) {
      (scene.textScreen ? drawTextLog : drawLog)(context, layout, context.openLog);
      return;
    }
    drawCursorAndPath(context, !controller.isTravelling && !context.isWatched);
    const advice = context.isWatched ? undefined : adviceOf(context);
    const free = advice ? drawAdvice(context, layout, advice) : floorBandOf(layout);
    if (!controller.isTravelling) drawFocus(context, layout, free);
  }

  function draw({ elapsedMs, shakes, isPaused }: Frame): void {
    exactMs += elapsedMs;
    context.timeMs = Math.floor(exactMs);
    // Whatever bobs, beats or flickers between turns goes by the scene's clock.
    scene.timeMs = scene.preferences.reducesMotion ? 0 : context.timeMs;
    if (isPaused) controller.cancel();
    if (!context.isWatched && !profile.earnsNothing && metAtTick !== world.state.tick) {
      recordEncounters(world, profile);
      recordFeats(context);
    }
    metAtTick = world.state.tick;
    context.log.dropAfterRewind();
    context.camera.follow(followedCell(context), elapsedMs, shakes);
    pointer.refreshHover();
    context.turnCache.update(controller.isTravelling ? NO_CELL : focusOf(context));
    (scene.textScreen ? drawTextGround : drawGround)(context);
    drawCondition(context);
    if (!isOver(world)) {
      drawWatched(context);
      drawWatchedNext(context);
    }
    drawBlastWarnings(context);
    drawActors(context);
    drawEffects(context);
    if (!isOver(world)) drawNextMoves(context);
    context.particles.draw(scene, elapsedMs);
    drawInterface(isPaused);
    stillLoops(scene);
  }

  return {
    input(controls) {
      if (isOver(world) || context.story.text) return NO_INPUT;
      keys.repeat(controls);
      return controller.nextInput();
    },
    beforeTick() {
      context.turnAnimation.begin(context.timeMs);
      context.turnCache.invalidate();
      context.camera.release();
    },
    react: (event) => react(context, event),
    draw,
    status: () => describeStatus(context),
    summary: (clockMs, moments) => ({ ...summarise(world, clockMs, moments), holdMs: ENDING_MS }),
    ui: {
      handleIntent: (intent) => void keys.handleIntent(intent),
      handlePointer: (message) => void pointer.handle(message),
      closeOverlay: () => keys.closeOverlay(),
      widgets: createToolbar(context),
    },
    history: {
      load(moments) {
        context.log.loadHistory(moments);
        // A game that was saved as a floor began opens on that floor's story.
        if (moments.findLast(({ kind }) => kind === 'floor')?.tick === world.state.tick)
          context.story.open(context.timeMs);
      },
    },
  };
}
