// What a game that was saved with release 0.1 plays with. Its file holds the rules that 0.1 had; this has the rest.

import { type Edition, unchanged } from '../../../engine/content/edition.ts';
import type { HeistRules } from './rules.ts';

/** Rules that 0.1 did not have, each set so that it changes nothing. */
export const FIRST_EDITION_RULES: Partial<HeistRules> = {
  edition: 1,
  teaches: true,
  hoardFloors: 0,
  fixtures: 0,
  conditionPercent: 0,
  seesMiner: false,
  minerDigs: 0,
  specialists: 0,
  gearPercent: 0,
  hasFixedRounds: false,
  cageNoise: 9,
  squeezesOut: false,
  knowsWayOut: false,
  unseenDeals: 0,
};

export const FIRST_EDITION: Edition = {
  rows: {
    gadgets: unchanged('smoke douse dart bell swap dig bomb flint cloak spring map'),
    guards: unchanged('sentry jailer hound watcher lamplighter bat crier brute newt'),
  },
  maps: {
    rooms: [
      'banquet',
      'cellar',
      'colonnade',
      'fountain',
      'guardroom',
      'hothouse',
      'jail',
      'kitchen',
      'quarters',
      'ruin',
      'strongroom',
    ],
  },
};
