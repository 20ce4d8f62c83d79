import { counted } from '../../../../core/numbers.ts';
import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { NO_CELL, SOUTH } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import { bombAt } from '../../../../systems/bomb-cells.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { Mood } from '../../sim/components.ts';
import { kindOfGuard } from '../../sim/guards/kinds.ts';
import { chargesIn, GADGETS, gadgetIn } from '../../sim/player/gadgets.ts';
import { sightRangesOf } from '../../sim/sight/watched-cells.ts';
import { FOOD, Item, KEY, SMOKE, TILES } from '../../sim/tiles.ts';
import {
  allBells,
  allGuards,
  hasKey,
  isInView,
  leapCooldownOf,
  minerCellOf,
  playerCellOf,
} from '../../sim/world.ts';
import {
  animationOfItem,
  GADGET_ANIMATIONS,
  GUARD_ANIMATIONS,
  ICONS,
  MINER,
  MOODS,
  PLAYER,
  PROP_OF,
  PROPS,
} from '../animations.ts';
import { LEAP, LEAP_TEXT } from '../input/aim.ts';
import type { HeistViewContext } from '../view-context.ts';
import { exposureOf } from './hud.ts';
import { Tone } from './message-log.ts';

interface Phrase {
  readonly text: string;
  readonly tone: TextStyle;
}

/** What a panel says of its subject. */
export interface Description {
  readonly title: string;
  readonly picture?: AnimationRef;
  readonly state: Phrase;
  readonly lines: readonly Phrase[];
}

type Subject = { readonly title: string; readonly lore: string; readonly picture?: AnimationRef };

const faint = (text: string): Phrase => ({ text, tone: Tone.faint });

function describePath({ turnCache: { path, watched }, aim, scene }: HeistViewContext): Phrase[] {
  if (path.length === 0 || aim) return [];
  const risky = path.filter((cell) => watched[cell]).length;
  const steps = counted(path.length, 'step');
  return [
    risky > 0 ? { text: `${steps}, ${risky} watched`, tone: Tone.bad } : { text: steps, tone: Tone.own },
    ...(scene.preferences.device === 'touch' ? [{ text: 'Tap again to go there.', tone: Tone.plain }] : []),
  ];
}

function describeGuard(context: HeistViewContext, guard: number): Description {
  const { world } = context;
  const { Guard, Drugged } = world.components;
  const { title, lore, seesAllRound } = kindOfGuard(world, guard);
  const mood = MOODS[Guard.mood[guard]];
  const { lit, dark } = sightRangesOf(world, guard);
  const drugged = Drugged.turns[guard];
  const range = lit === dark ? counted(lit, 'cell') : `${lit} lit, ${dark} dark`;
  const sight =
    Guard.mood[guard] === Mood.asleep ? 'Sees nothing' : `Sees ${range}${seesAllRound ? ', all round' : ''}`;
  return {
    title,
    picture: GUARD_ANIMATIONS[Guard.kind[guard]].idle[SOUTH],
    state: {
      text: drugged > 0 ? `Out for ${counted(drugged, 'turn')}` : mood.title,
      tone: { font: 'small', colour: mood.colour },
    },
    lines: [
      { text: sight, tone: Tone.plain },
      faint(lore),
      ...(hasKey(world, guard) ? [{ text: 'Has the key', tone: Tone.wary }] : []),
      ...describePath(context),
    ],
  };
}

/** The most important thing on a cell, other than a guard in view. */
function subjectAt({ world, turnCache }: HeistViewContext, cell: number): Subject {
  const { LastKnown, Guard, Fuse, GridPosition, Lifetime } = world.components;
  const { knownTile, item, sight, smokeTurns } = world.cells;

  if (turnCache.heard.includes(cell))
    return { title: 'Footsteps', lore: 'A guard that you cannot see.', picture: ICONS.steps };
  const lost = allGuards(world).find((guard) => LastKnown.cell[guard] === cell && !isInView(world, guard));
  if (lost)
    return {
      title: kindOfGuard(world, lost).title,
      lore: 'Last seen here.',
      picture: GUARD_ANIMATIONS[Guard.kind[lost]].idle[SOUTH],
    };
  const bomb = bombAt(world, cell);
  if (bomb) return { title: 'Lit bomb', lore: `Goes off in ${counted(Fuse.ticks[bomb], 'turn')}.` };
  const bell = allBells(world).find((eid) => GridPosition.cell[eid] === cell);
  if (bell)
    return { title: 'Ringing bell', lore: `Draws guards for ${counted(Lifetime.ticks[bell], 'turn')}.` };
  if (cell === minerCellOf(world))
    return { title: 'The miner', lore: 'He follows you, and guards ignore him.', picture: MINER.idle[SOUTH] };
  if (sight[cell] === Sight.unknown) return { title: 'Unknown', lore: '' };
  if (item[cell] !== Item.none) {
    const thing = GADGETS[item[cell] - Item.gadget] ?? (item[cell] === Item.key ? KEY : FOOD);
    return { ...thing, picture: animationOfItem(item[cell]) };
  }
  if (smokeTurns[cell] > 0 && sight[cell] === Sight.visible) return { ...SMOKE, picture: PROPS.smoke };
  return { ...TILES.kinds[knownTile[cell]], picture: PROP_OF[knownTile[cell]] };
}

function stateOf({ world, turnCache }: HeistViewContext, cell: number): Phrase {
  const { sight, knownTile } = world.cells;
  const { solid, shady } = TILES.kinds[knownTile[cell]];
  if (sight[cell] === Sight.unknown) return faint('Not seen yet');
  if (turnCache.watched[cell]) return { text: 'Watched', tone: Tone.bad };
  if (sight[cell] === Sight.remembered) return faint('Out of sight');
  if (solid) return faint('In the way');
  return turnCache.lightOf[cell] !== NO_CELL && !shady ? { text: 'Lit', tone: Tone.wary } : faint('Dark');
}

/** `cell` must be the one in focus, which the turn cache was updated for. */
export function describeCell(context: HeistViewContext, cell: number): Description {
  if (context.turnCache.guard !== NO_ENTITY) return describeGuard(context, context.turnCache.guard);
  const { title, lore, picture } = subjectAt(context, cell);
  if (cell === playerCellOf(context.world)) {
    const { word, tone } = exposureOf(context);
    return {
      title: 'You',
      picture: PLAYER.idle[SOUTH],
      state: { text: word, tone },
      lines: [faint(`${title}: ${lore}`)],
    };
  }
  return {
    title,
    picture,
    state: stateOf(context, cell),
    lines: [...(lore ? [faint(lore)] : []), ...describePath(context)],
  };
}

export function describeButton({ world, scene }: HeistViewContext, button: number): Description {
  const own = (text: string): Phrase => ({ text, tone: Tone.own });
  if (button === LEAP) {
    const vaultTurns = leapCooldownOf(world);
    const state = own(vaultTurns > 0 ? `In ${counted(vaultTurns, 'turn')}` : 'Ready');
    return { title: LEAP_TEXT.title, picture: ICONS.bolt, state, lines: [faint(LEAP_TEXT.lore)] };
  }
  const gadget = gadgetIn(world, button);
  if (!gadget)
    return {
      title: `Slot ${button + 1}`,
      state: faint('Empty'),
      lines: [faint('Step on a gadget to take it.')],
    };
  const state = own(counted(chargesIn(world, button), 'charge'));
  const cap = scene.preferences.slotCaps[button];
  return {
    title: gadget.title,
    picture: GADGET_ANIMATIONS[GADGETS.indexOf(gadget)],
    state,
    lines: [faint(gadget.lore), ...(cap ? [faint(`Key: ${cap}`)] : [])],
  };
}
