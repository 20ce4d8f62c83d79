// The traits and attacks that a row of monsters.json can name. A new one is a function, and a line here.

import * as v from 'valibot';
import { whole } from '../../../../engine/content/fields.ts';
import { type Registered, register } from '../tables/fields.ts';
import type { AttackShape } from '../tables/monster-kind.ts';
import type { Trait } from '../world.ts';
import { dodgesBlasts, dropsBombs, facesBombs, sniffsBombs } from './bombing.ts';
import { buriesMines, smudgesNumbers } from './meddling.ts';
import { flutters, hunts, keepsAway, lurks, searches, snuffsTorches, tunnels, wanders } from './roaming.ts';
import { lunges, slams, spits } from './striking.ts';
import { eatsGems, swallowsBombs } from './swallowing.ts';

/** `shape` tells the view which cells to mark, and the bot which to leave. */
export const ATTACKS: Readonly<Record<string, { readonly shape: AttackShape; readonly strike: Trait }>> = {
  lunge: { shape: 'lane', strike: lunges },
  spit: { shape: 'jet', strike: spits },
  slam: { shape: 'circle', strike: slams },
  bomb: { shape: 'bomb', strike: dropsBombs },
};

const attacks: Trait = (world, monster, kind, events) => kind.strike(world, monster, kind, events);

export const TRAITS: Readonly<Record<string, Registered<Trait>>> = {
  attacks: register('Winds up when a miner is in reach, and then strikes.', {}, () => attacks),
  hunts: register('Goes after a miner whom it has noticed.', {}, () => hunts),
  searches: register('Goes to a noise, or to where it lost the miner.', {}, () => searches),
  lurks: register('Goes back to sleep at once.', {}, () => lurks),
  dodgesBlasts: register('Runs out of the way of a lit bomb.', {}, () => dodgesBlasts),
  facesBombs: register('Stops in the way of a lit bomb, and turns to face it.', {}, () => facesBombs),
  keepsAway: register(
    'Backs off from a miner whom it hunts, and circles him.',
    { distance: v.optional(whole(2, 8, 'The distance that it keeps, in cells.'), 3) },
    keepsAway,
  ),
  buriesMines: register(
    'Turns a patch of dirt, and hides a mine in it that the numbers can prove.',
    {
      mines: v.optional(whole(1, 12, 'How many it has.'), 3),
      restTicks: v.optional(whole(60, 3600, 'The time between two, in ticks.'), 420),
    },
    buriesMines,
  ),
  smudgesNumbers: register(
    'Seeks out numbers, and hides them until a miner steps on them.',
    {
      radius: v.optional(whole(1, 4, 'How far its ink flies, in cells.'), 2),
      restTicks: v.optional(whole(120, 3600, 'The time between two squirts, in ticks.'), 300),
    },
    smudgesNumbers,
  ),
  eatsGems: register(
    'Eats a gem and runs. It gives it up whole if it is caught, and cracked if it is not.',
    {
      reach: v.optional(whole(1, 16, 'How far off a gem draws it, in steps.'), 10),
      digestTicks: v.optional(whole(60, 1800, 'For how long it keeps one, in ticks.'), 600),
    },
    eatsGems,
  ),
  swallowsBombs: register(
    "Swallows a miner's lit bomb, and spits it back at his feet.",
    {
      reach: v.optional(whole(1, 12, 'How far off a fuse draws it, in cells.'), 4),
      spitReach: v.optional(whole(1, 12, 'How far it spits, in cells.'), 7),
      fuseTicks: v.optional(whole(60, 600, 'The fuse of the bomb that it spits, in ticks.'), 90),
    },
    swallowsBombs,
  ),
  wanders: register(
    'Ambles at half speed, and in the end dozes off.',
    { dozePercent: v.optional(whole(0, 100, 'The chance at each step that it dozes off.'), 8) },
    wanders,
  ),
  flutters: register(
    'Veers off at random, and now and then hovers.',
    {
      veerPercent: v.optional(whole(0, 100, 'The chance at each step that it veers.'), 35),
      hoverPercent: v.optional(whole(0, 100, 'The chance at each step that it hovers.'), 10),
      hoverTicks: v.optional(whole(0, 600, 'For how long it hovers, in ticks.'), 30),
    },
    flutters,
  ),
  tunnels: register(
    'Makes for its target through dirt, and trips the mines there.',
    { digTicks: v.optional(whole(4, 600, 'How long it takes over a cell, in ticks.'), 24) },
    tunnels,
  ),
  snuffsTorches: register(
    'Puts out the torches near a miner.',
    { reach: v.optional(whole(1, 16, 'How far off a torch draws it, in steps.'), 7) },
    snuffsTorches,
  ),
  sniffsBombs: register(
    "Walks up to a miner's lit bomb, and stares at it.",
    { reach: v.optional(whole(1, 12, 'How far off a fuse draws it, in cells.'), 3) },
    sniffsBombs,
  ),
};
