import type { Note, Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING, RED_HEADING } from '../../../../scene/text/text.ts';
import { CHARACTER, columnsIn, wrapWords } from '../../../../scene/text/text-screen.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { t } from '../../../../text/messages.ts';
import { conditionOf } from '../../sim/conditions.ts';
import { isTeachingFloor, lessonAt } from '../../sim/generation/first-floor.ts';
import { kindOfGuard } from '../../sim/guards/kinds.ts';
import { isWindingUp, readyTrick } from '../../sim/guards/tricks.ts';
import { isMinerExposed } from '../../sim/miner.ts';
import { gadgetOn } from '../../sim/player/gadgets.ts';
import { gearOn } from '../../sim/player/gear.ts';
import { allGuards, heartsOf, isHunted, isInView, isPlayerSeen, playerCellOf } from '../../sim/world.ts';
import { conditionLore } from '../floor-looks.ts';
import { gearLore } from '../gear-words.ts';
import type { HeistViewContext } from '../view-context.ts';
import { gadgetLore, gadgetTitle, guardSubject } from '../words.ts';
import { minerLore } from './describe.ts';
import { type Band, floorBandOf, type Layout, MARGIN } from './layout.ts';

/** A wider note would lie under the tooltips of the tools in the corners. */
const WIDEST_NOTE = 280;
/** In cells: a note that would come this near the player moves to the other side. */
const CLEARANCE = 2.5;
/** For how long a new floor's condition, or the freed miner, is explained. */
const EXPLAINED_TURNS = 4;

type Advice = Pick<Note, 'title' | 'titleStyle' | 'text'>;

function tutorialHintOf({ world, scene, isPointing }: HeistViewContext): string | undefined {
  if (!isTeachingFloor(world)) return undefined;
  if (isHunted(world)) return t('heist-lesson.hunted');
  const lesson = lessonAt(world);
  if (lesson !== 'kick') return lesson && t(`heist-lesson.${lesson}`);
  // The leap's button has no name on it, and a terminal draws no bolt.
  const key = scene.preferences.swapCap;
  const isByKey = key && (!isPointing || scene.textScreen);
  return `${t('heist-lesson.kick')} ${isByKey ? t('heist-leap.by-key', { key }) : t('heist-leap.by-pointer')}`;
}

/** The top bar has it too, but there the shouts of the same turn may crowd it out. */
function trickWarningOf({ world }: HeistViewContext): string | undefined {
  const guard = allGuards(world).find((eid) => isWindingUp(world, eid) && isInView(world, eid));
  const trick = guard && readyTrick(world, guard);
  return trick
    ? t(`heist-trick.${trick.name}`, { guard: guardSubject(kindOfGuard(world, guard)) })
    : undefined;
}

/** The one thing that the player most needs to be told. There is none while aiming, as it could cover a target. */
export function adviceOf(context: HeistViewContext): Advice | undefined {
  const { world, aim, warning, turnAnimation } = context;
  if (aim) return undefined;
  if (context.offer) {
    const { title, lore } = context.offer.describe();
    const key = context.scene.preferences.actionCap;
    const how = key && !context.isPointing ? t('heist-offer', { key }) : t('heist-aim.again');
    const isRisky = !isPlayerSeen(world) && context.turnCache.forecast.isSeenAfter(context.offer.input);
    const risk = isRisky ? `${t('heist-offer.seen')} ` : '';
    return { title, titleStyle: isRisky ? RED_HEADING : GOLD_HEADING, text: `${lore} ${risk}${how}` };
  }
  if (warning) return { title: t('heist-warning'), titleStyle: RED_HEADING, text: t(warning.message) };
  const trick = trickWarningOf(context);
  if (trick) return { title: t('heist-warning'), titleStyle: RED_HEADING, text: trick };
  if (heartsOf(world) === 1 && turnAnimation.isHurt)
    return {
      title: t('heist-last-heart'),
      titleStyle: RED_HEADING,
      text: t('heist-last-heart.advice'),
    };
  const found = gadgetOn(world, playerCellOf(world));
  if (found)
    return {
      title: gadgetTitle(found),
      titleStyle: GOLD_HEADING,
      text: `${gadgetLore(found).lore} ${t('heist-trade.advice')}`,
    };
  const gear = gearOn(world, playerCellOf(world));
  if (gear) {
    const { title, lore } = gearLore(gear);
    const key = context.scene.preferences.powerCap;
    const how = key ? t('heist-wear.by-key', { key }) : t('heist-wear.by-touch');
    return { title, titleStyle: GOLD_HEADING, text: `${lore} ${how}` };
  }
  if (
    context.freedAtTurn !== undefined &&
    world.state.turns - context.freedAtTurn < EXPLAINED_TURNS &&
    isMinerExposed(world)
  ) {
    const { title, lore } = minerLore(world);
    return { title, titleStyle: GOLD_HEADING, text: lore };
  }
  const condition = conditionOf(world);
  if (condition && world.state.turns - context.arrivedAtTurn < EXPLAINED_TURNS) {
    const { title, lore } = conditionLore(condition);
    return { title, titleStyle: GOLD_HEADING, text: lore };
  }
  const hint = tutorialHintOf(context);
  return hint ? { title: '', titleStyle: GOLD_HEADING, text: hint } : undefined;
}

/** The height at which the driver will draw the note. */
function heightOf(scene: Scene, { title, text }: Advice, widest: number): number {
  if (!scene.textScreen)
    return (title ? 12 : 0) + scene.metrics.wrap(text, 'small', widest - 16).length * LINE_HEIGHT + 10;
  return (
    (wrapWords(scene, text, Math.min(Math.floor(widest / 5), columnsIn(scene) - 4)).length + 2) *
    CHARACTER.height
  );
}

/**
 * Advice lies at the foot of the floor, unless the top would keep it off the player or a guard. Returns the rows that
 * it leaves free.
 */
export function drawAdvice({ scene, camera, world }: HeistViewContext, layout: Layout, advice: Advice): Band {
  const { top, bottom } = floorBandOf(layout);
  const widest = Math.min(WIDEST_NOTE, scene.width - 2 * MARGIN);
  const height = heightOf(scene, advice, widest) + 2;
  const cellSize = TILE_PIXELS / camera.density;
  const guards = allGuards(world).filter((guard) => isInView(world, guard));
  const costAt = (y: number): number => {
    const gapTo = (cell: number): number => Math.abs(camera.viewY(cell) - y - height / 2) - height / 2;
    const hides = (cell: number): boolean =>
      gapTo(cell) < cellSize / 2 && Math.abs(camera.viewX(cell) - scene.width / 2) < widest / 2;
    const crowding = Math.max(0, CLEARANCE * cellSize - gapTo(playerCellOf(world)));
    return crowding + guards.filter((guard) => hides(world.components.GridPosition.cell[guard])).length;
  };
  const hangsAbove = costAt(bottom - height) <= costAt(top);
  scene.notes.push({ ...advice, x: scene.width / 2, y: hangsAbove ? bottom - 1 : top, hangsAbove, widest });
  return hangsAbove ? { top, bottom: bottom - height } : { top: top + height, bottom };
}
