// The animations and sounds of guards, gadgets and gear, as their rows name them.

import type { Sound } from '../../../audio/sound.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { defineRowLooks, soundOfRow } from '../../../scene/row-looks.ts';
import type { GuardRow } from '../sim/content/guard-row.ts';
import { OWN_TABLES } from '../sim/mode.ts';
import { gearOfItem } from '../sim/player/gear.ts';
import type { Gadget, Gear, GuardKind, HeistTables } from '../sim/tables.ts';
import { Item } from '../sim/tiles.ts';
import type { HeistWorld } from '../sim/world.ts';
import { type ActorAnimations, ICONS } from './animations.ts';
import { SOUNDS } from './sounds.ts';

export type GuardSound = keyof GuardRow['sounds'];

interface GuardLook extends ActorAnimations {
  readonly strike: readonly AnimationRef[];
  readonly sleep: AnimationRef;
  readonly sounds: Readonly<Record<GuardSound, Sound>>;
}

interface GadgetLook {
  readonly picture: AnimationRef;
  readonly sounds: { readonly use: Sound; readonly ring: Sound };
}

/** By direction. West is east, mirrored. */
const SIDES = ['up', 'side', 'down', 'side'];

export const guardLooksOf = defineRowLooks<GuardKind, GuardLook>(
  OWN_TABLES.guards,
  ({ row, symbol }, define) => {
    const { look, sounds } = row;
    const picture = { ...look, glyph: look.glyph ?? symbol };
    const facings = (action: 'idle' | 'walk' | 'strike'): AnimationRef[] =>
      SIDES.map((side, direction) =>
        define(
          { ...picture, animation: guardAnimationName(look.layout, action, side) },
          (like) => like[action][direction],
        ),
      );
    return {
      idle: facings('idle'),
      walk: facings('walk'),
      strike: facings('strike'),
      sleep: define({ ...picture, animation: 'sleep' }, (like) => like.sleep),
      sounds: {
        steps: soundOfRow(sounds.steps, SOUNDS, SOUNDS.farSteps),
        wary: soundOfRow(sounds.wary, SOUNDS, SOUNDS.puzzled),
        shout: soundOfRow(sounds.shout, SOUNDS, SOUNDS.spotted),
        strike: soundOfRow(sounds.strike, SOUNDS, SOUNDS.struck),
        trick: soundOfRow(sounds.trick, SOUNDS, SOUNDS.presto),
        fall: soundOfRow(sounds.fall, SOUNDS, SOUNDS.slump),
      },
    };
  },
);

/** A monster's sheet has no facings for standing or for striking. */
function guardAnimationName(layout: GuardRow['look']['layout'], action: string, side: string): string {
  if (layout === 'guard') return `${action}-${side}`;
  return action === 'strike' ? 'warn' : `walk-${side}`;
}

export const gadgetLooksOf = defineRowLooks<Gadget, GadgetLook>(
  OWN_TABLES.gadgets,
  ({ row: { look, sounds }, symbol }, define) => ({
    picture: define({ ...look, glyph: look.glyph ?? symbol }, (like) => like.picture),
    sounds: {
      use: soundOfRow(sounds.use, SOUNDS, SOUNDS.lob),
      ring: soundOfRow(sounds.ring, SOUNDS, SOUNDS.bellRing),
    },
  }),
);

export const gearLooksOf = defineRowLooks<Gear, { readonly picture: AnimationRef; readonly sound: Sound }>(
  OWN_TABLES.gear,
  ({ look, sounds, symbol }, define) => ({
    picture: define({ ...look, glyph: look.glyph ?? symbol }, (like) => like.picture),
    sound: soundOfRow(sounds.wear, SOUNDS, SOUNDS.wearSoft),
  }),
);

export function pictureOfGear({ gear }: HeistTables, piece: Gear): AnimationRef {
  return gearLooksOf(gear)[gear.indexOf(piece)].picture;
}

export function lookOfGuard({ tables, components }: HeistWorld, guard: number): GuardLook {
  return guardLooksOf(tables.guards)[components.Guard.kind[guard]];
}

export function lookOfGadget({ gadgets }: HeistTables, gadget: Gadget): GadgetLook {
  return gadgetLooksOf(gadgets)[gadgets.indexOf(gadget)];
}

export function animationOfItem(tables: HeistTables, item: number): AnimationRef {
  const gear = gearOfItem(tables, item);
  if (gear) return pictureOfGear(tables, gear);
  if (item >= Item.gadget) return gadgetLooksOf(tables.gadgets)[item - Item.gadget].picture;
  return item === Item.key ? ICONS.key : ICONS.food;
}
