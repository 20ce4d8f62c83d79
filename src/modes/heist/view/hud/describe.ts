import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { NO_CELL, SOUTH } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { bombAt } from '../../../../systems/bomb-cells.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { t } from '../../../../text/messages.ts';
import { Mood } from '../../sim/components.ts';
import { kindOfGuard } from '../../sim/guards/kinds.ts';
import { hasLoot } from '../../sim/guards/theft.ts';
import { digsLeft, isMinerExposed } from '../../sim/miner.ts';
import { fixtureOn } from '../../sim/player/fixtures.ts';
import { chargesIn, gadgetIn, gadgetOfBell, gadgetOn } from '../../sim/player/gadgets.ts';
import { gearOn } from '../../sim/player/gear.ts';
import { sightRangesOf } from '../../sim/sight/watched-cells.ts';
import { Item, TILES } from '../../sim/tiles.ts';
import {
  allBells,
  allGuards,
  type HeistWorld,
  hasKey,
  isInView,
  leapCooldownOf,
  minerCellOf,
  playerCellOf,
} from '../../sim/world.ts';
import { EFFECT_PICTURES, ICONS, MINER, MOODS, PLAYER, PROP_OF, PROPS } from '../animations.ts';
import { nextActionOf } from '../floor/next-turn.ts';
import { fixtureLore, fixturePictureOn } from '../floor-looks.ts';
import { gearLore } from '../gear-words.ts';
import { GEAR, LEAP } from '../input/aim.ts';
import { animationOfItem, lookOfGadget, lookOfGuard, pictureOfGear } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import { gadgetLore, gadgetTitle, guardLore, type Lore, loreOf, namedLore, ringingTitle } from '../words.ts';
import { describeGear, describeGuardEffects, describeStatuses } from './describe-effects.ts';
import type { Description, Phrase } from './description.ts';
import { exposureOf } from './exposure.ts';
import { Tone } from './message-log.ts';

type Subject = Lore & { readonly picture?: AnimationRef };

const faint = (text: string): Phrase => ({ text, tone: Tone.faint });
const loreLines = (lore: string): Phrase[] => (lore ? [faint(lore)] : []);

function describePath({ turnCache, aim, scene }: HeistViewContext): Phrase[] {
  const { path } = turnCache;
  if (path.length === 0 || aim) return [];
  const risky = path.filter((cell) => turnCache.isRisky(cell)).length;
  const steps = path.length;
  return [
    risky > 0
      ? { text: t('heist-path.watched', { steps, watched: risky }), tone: Tone.bad }
      : { text: t('heist-path', { steps }), tone: Tone.own },
    ...(scene.preferences.device === 'touch' ? [{ text: t('heist-path.tap-again'), tone: Tone.plain }] : []),
  ];
}

function describeSight(world: HeistWorld, guard: number): string {
  if (world.components.Guard.mood[guard] === Mood.asleep || hasLoot(world, guard))
    return t('heist-sight.none');
  const { lit, dark } = sightRangesOf(world, guard);
  if (kindOfGuard(world, guard).seesAllRound) return t('heist-sight.all-round', { lit, dark });
  return lit === dark ? t('heist-sight.even', { cells: lit }) : t('heist-sight', { lit, dark });
}

/** For the guard in focus, unless it will sleep on. */
function describeNextAction(context: HeistViewContext): Phrase[] {
  return context.turnCache.shown.guards
    .filter(({ mood }) => mood !== Mood.asleep)
    .map((forecast) => ({ text: t(`heist-next.${nextActionOf(context, forecast)}`), tone: Tone.plain }));
}

function describeGuard(context: HeistViewContext, guard: number): Description {
  const { world } = context;
  const { Guard, Drugged } = world.components;
  const { title, lore } = guardLore(kindOfGuard(world, guard));
  const mood = MOODS[Guard.mood[guard]];
  const drugged = Drugged.turns[guard];
  return {
    title,
    picture: lookOfGuard(world, guard).idle[SOUTH],
    state: {
      text: drugged > 0 ? t('heist-mood.drugged', { turns: drugged }) : t(mood.title),
      tone: { font: 'small', colour: mood.colour },
    },
    lines: [
      ...describeNextAction(context),
      { text: describeSight(world, guard), tone: Tone.plain },
      ...loreLines(lore),
      ...(hasKey(world, guard) ? [{ text: t('heist-cell.has-key'), tone: Tone.wary }] : []),
      ...describeGuardEffects(world, guard),
      ...describePath(context),
    ],
  };
}

export function minerLore(world: HeistWorld): Lore {
  if (!isMinerExposed(world)) return loreOf('heist-thing-miner');
  const lore = `${t('heist-thing-miner.exposed')} ${t('heist-thing-miner.digs', { count: digsLeft(world) })}`;
  return { title: t('heist-thing-miner'), lore };
}

/** The most important thing on a cell, other than a guard in view. */
export function subjectAt({ world, turnCache }: HeistViewContext, cell: number): Subject {
  const { LastKnown, Fuse, GridPosition, Lifetime } = world.components;
  const { knownTile, item, sight, smokeTurns } = world.cells;

  if (turnCache.heard.includes(cell)) return { ...loreOf('heist-thing-footsteps'), picture: ICONS.steps };
  const lost = allGuards(world).find((guard) => LastKnown.cell[guard] === cell && !isInView(world, guard));
  if (lost)
    return {
      title: guardLore(kindOfGuard(world, lost)).title,
      lore: t('heist-cell.last-seen'),
      picture: lookOfGuard(world, lost).idle[SOUTH],
    };
  const bomb = bombAt(world, cell);
  if (bomb)
    return { title: t('heist-lit-bomb'), lore: t('heist-lit-bomb.lore', { turns: Fuse.ticks[bomb] }) };
  const bell = allBells(world).find((eid) => GridPosition.cell[eid] === cell);
  if (bell)
    return {
      title: ringingTitle(gadgetOfBell(world, bell)),
      lore: t('heist-ringing-bell.lore', { turns: Lifetime.ticks[bell] }),
    };
  if (cell === minerCellOf(world)) return { ...minerLore(world), picture: MINER.idle[SOUTH] };
  if (sight[cell] === Sight.unknown) return { title: t('heist-cell.unknown'), lore: '' };
  const gear = gearOn(world, cell);
  if (gear) return { ...gearLore(gear), picture: pictureOfGear(world.tables, gear) };
  if (world.cells.snareTurns[cell] > 0)
    return { ...loreOf('heist-thing-snare'), picture: EFFECT_PICTURES.snare };
  const fixture = fixtureOn(world, cell);
  if (fixture) {
    const { title, lore } = fixtureLore(fixture);
    const picture = fixturePictureOn(world, cell);
    return {
      title,
      lore: world.cells.isSpent[cell] ? t('heist-cell.spent') : `${lore} ${t('heist-cell.works-once')}`,
      picture,
    };
  }
  if (item[cell] !== Item.none) {
    const gadget = gadgetOn(world, cell);
    const thing = gadget
      ? gadgetLore(gadget)
      : loreOf(item[cell] === Item.key ? 'heist-thing-key' : 'heist-thing-food');
    return { ...thing, picture: animationOfItem(world.tables, item[cell]) };
  }
  if (smokeTurns[cell] > 0 && sight[cell] === Sight.visible)
    return { ...loreOf('heist-thing-smoke'), picture: PROPS.smoke };
  return { ...loreOf(`heist-tile-${TILES.kinds[knownTile[cell]].name}`), picture: PROP_OF[knownTile[cell]] };
}

function stateOf({ world, turnCache }: HeistViewContext, cell: number): Phrase {
  const { sight, knownTile } = world.cells;
  const { solid, shady } = TILES.kinds[knownTile[cell]];
  if (sight[cell] === Sight.unknown) return faint(t('heist-cell.unseen'));
  if (turnCache.forecast.watchedNow[cell]) return { text: t('heist-cell.watched'), tone: Tone.bad };
  if (turnCache.isRisky(cell)) return { text: t('heist-cell.watched-next'), tone: Tone.bad };
  if (sight[cell] === Sight.remembered) return faint(t('heist-cell.remembered'));
  if (solid) return faint(t('heist-cell.solid'));
  return turnCache.lightOf[cell] !== NO_CELL && !shady
    ? { text: t('heist-cell.lit'), tone: Tone.wary }
    : faint(t('heist-cell.dark'));
}

/** `cell` must be the one in focus, which the turn cache was updated for. */
export function describeCell(context: HeistViewContext, cell: number): Description {
  if (context.turnCache.guard !== NO_ENTITY) return describeGuard(context, context.turnCache.guard);
  const { title, lore, picture } = subjectAt(context, cell);
  if (cell === playerCellOf(context.world)) {
    const { word, tone } = exposureOf(context);
    return {
      title: t('heist-cell.you'),
      picture: PLAYER.idle[SOUTH],
      state: { text: word, tone },
      lines: [faint(namedLore({ title, lore })), ...describeStatuses(context.world)],
    };
  }
  return {
    title,
    picture,
    state: stateOf(context, cell),
    lines: [...loreLines(lore), ...describePath(context)],
  };
}

export function describeButton({ world, scene }: HeistViewContext, button: number): Description {
  const own = (text: string): Phrase => ({ text, tone: Tone.own });
  if (button === GEAR) return describeGear(world);
  if (button === LEAP) {
    const vaultTurns = leapCooldownOf(world);
    const state = own(
      vaultTurns > 0 ? t('heist-leap.resting', { turns: vaultTurns }) : t('heist-leap.ready'),
    );
    return { title: t('heist-leap'), picture: ICONS.bolt, state, lines: [faint(t('heist-leap.lore'))] };
  }
  const gadget = gadgetIn(world, button);
  if (!gadget)
    return {
      title: t('heist-slot', { number: button + 1 }),
      state: faint(t('heist-slot.empty')),
      lines: [faint(t('heist-slot.lore'))],
    };
  const state = own(t('heist-slot.charges', { count: chargesIn(world, button) }));
  const cap = scene.preferences.slotCaps[button];
  return {
    title: gadgetTitle(gadget),
    picture: lookOfGadget(world.tables, gadget).picture,
    state,
    lines: [
      ...loreLines(gadgetLore(gadget).lore),
      ...(cap ? [faint(t('heist-slot.key', { key: cap }))] : []),
    ],
  };
}
