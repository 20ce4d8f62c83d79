// The traits and attacks that a row of monsters.json can name. A new one is a function, and a line here.

import * as v from 'valibot';
import { whole } from '../../../../engine/content/fields.ts';
import { type Registered, register } from '../tables/fields.ts';
import type { AttackShape } from '../tables/monster-kind.ts';
import type { Trait } from '../world.ts';
import { dodgesBlasts, dropsBombs, sniffsBombs } from './bombing.ts';
import { flutters, hunts, lurks, searches, snuffsTorches, tunnels, wanders } from './roaming.ts';
import { lunges, slams } from './striking.ts';

/** `shape` tells the view which cells to mark, and the bot which to leave. */
export const ATTACKS: Readonly<Record<string, { readonly shape: AttackShape; readonly strike: Trait }>> = {
  lunge: { shape: 'lane', strike: lunges },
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
