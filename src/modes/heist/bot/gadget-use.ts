// The bot's use of gadgets and gear, by effect and by trait. It keeps no memory, and reads only the guards in view and
// the map as the player remembers it. gadgets/ has a tactic for each effect.

import { Mood } from '../sim/components.ts';
import type { EffectKind } from '../sim/content/gadget-row.ts';
import { choiceOf, takeInput, useInput, Verb, verbOf, WEAR } from '../sim/input.ts';
import { gadgetIn, gadgetOn } from '../sim/player/gadgets.ts';
import { SLOTS, slotFor } from '../sim/player/inventory.ts';
import { targetsOf } from '../sim/player/targeting.ts';
import type { Gadget } from '../sim/tables.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import { BLOCKED_TACTICS } from './gadgets/blocked.ts';
import { leaveBlast } from './gadgets/bombs.ts';
import { CHASED_TACTICS } from './gadgets/chased.ts';
import { FREE_TACTICS } from './gadgets/free.ts';
import { isBetterGear } from './gadgets/gear-choice.ts';
import { Outlook, type Tactics } from './gadgets/outlook.ts';

/** `blocked`: a guard watches the way, and waiting has not helped. `free`: neither that nor chased. */
export type Situation = 'chased' | 'blocked' | 'free';

const TACTICS: Readonly<Record<Situation, Tactics>> = {
  chased: CHASED_TACTICS,
  blocked: { ...BLOCKED_TACTICS, ...FREE_TACTICS },
  free: FREE_TACTICS,
};

const QUICK_EFFECTS: readonly EffectKind[] = [
  'smoke',
  'cloak',
  'drug',
  'swap',
  'leap',
  'feint',
  'grow',
  'douse',
];

/** How much a slot of each is worth. With every slot full, the bot trades the least for a better. */
// biome-ignore format: one run of names
const WORTH: Readonly<Record<EffectKind, number>> = {
  drug: 9, smoke: 9, cloak: 8, swap: 7, leap: 7, lure: 6, snare: 6, reveal: 6, grow: 5, feint: 5, dig: 5, douse: 4,
  barrel: 4, hush: 3, listen: 3, ignite: 2, bomb: 1,
};

/**
 * The input that uses a gadget, takes one, changes gear or gets clear of a lit bomb. Undefined if none of those helps.
 * Ask in every turn: it spends nothing until there is need. `way` is the route that the bot would take if no guard
 * watched it, or its route of escape in a chase.
 */
export function chooseGadgetInput(
  world: HeistWorld,
  situation: Situation,
  way: readonly number[],
): number | undefined {
  const outlook = new Outlook(world, way);
  return (
    leaveBlast(outlook) ??
    useBestGadget(outlook, TACTICS[situation]) ??
    (situation === 'chased' ? undefined : takeWhatLiesHere(outlook))
  );
}

/** Whether an input uses a gadget that can keep the player from being seen in this very turn. */
export function hidesAtOnce(world: HeistWorld, input: number): boolean {
  const effect = verbOf(input) === Verb.use ? gadgetIn(world, choiceOf(input))?.effect : undefined;
  return effect !== undefined && QUICK_EFFECTS.includes(effect);
}

/** Whether the gadget or the gear on a known cell is better than what the bot has. */
export function isWorthFetching(world: HeistWorld, cell: number): boolean {
  const found = gadgetOn(world, cell);
  if (!found) return isBetterGear(world, cell);
  return (
    slotFor(world, world.tables.gadgets.indexOf(found)) !== undefined ||
    slotToTrade(world, found) !== undefined
  );
}

function useBestGadget(outlook: Outlook, tactics: Tactics): number | undefined {
  const { world } = outlook;
  for (const [effect, tactic] of Object.entries(tactics)) {
    for (const slot of SLOTS) {
      const gadget = gadgetIn(world, slot);
      const scoreOf = gadget?.effect === effect && tactic(outlook, gadget);
      if (!scoreOf) continue;
      let [best, bestScore] = [0, 0];
      for (const target of targetsOf(world, slot)) {
        const score = Number(scoreOf(target));
        if (score > bestScore) [best, bestScore] = [target, score];
      }
      if (bestScore > 0) return useInput(slot, best);
    }
  }
  return undefined;
}

function slotToTrade(world: HeistWorld, found: Gadget): number | undefined {
  const worthIn = (slot: number): number => {
    const held = gadgetIn(world, slot);
    return held ? WORTH[held.effect] : 0;
  };
  const least = SLOTS.reduce((worst, slot) => (worthIn(slot) < worthIn(worst) ? slot : worst));
  return worthIn(least) < WORTH[found.effect] ? least : undefined;
}

/** It takes a turn, and gear may let guards see farther, so it waits until none in view is awake. */
function takeWhatLiesHere({ world, guards }: Outlook): number | undefined {
  if (guards.some(({ mood }) => mood !== Mood.asleep)) return undefined;
  const found = gadgetOn(world, playerCellOf(world));
  if (!found) return isBetterGear(world, playerCellOf(world)) ? WEAR : undefined;
  const slot = slotFor(world, world.tables.gadgets.indexOf(found)) ?? slotToTrade(world, found);
  return slot === undefined ? undefined : takeInput(slot);
}
