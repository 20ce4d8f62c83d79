// The carvers that a row of biomes.json can name.

import * as v from 'valibot';
import type { Random } from '../../../../core/random.ts';
import { whole } from '../../../../engine/content/fields.ts';
import type { Grid, Size } from '../../../../grid/grid.ts';
import { type Registered, register } from '../tables/fields.ts';
import { carveCaverns, carveGalleries } from './carve.ts';
import { carveHalls } from './halls.ts';

/** Makes floor and dirt inside an edge of bedrock, with all of the floor connected. */
type Carver = (size: Size, random: Random) => Grid;

export const CARVERS: Readonly<Record<string, Registered<Carver>>> = {
  caverns: register(
    'Rounded caverns.',
    { dirtPercent: v.optional(whole(40, 56, 'The share of dirt before it is smoothed.'), 51) },
    (shape) => (size, random) => carveCaverns(size, random, shape),
  ),
  galleries: register(
    'Winding galleries.',
    {
      floorPercent: v.optional(whole(30, 60, 'The share of the cave that is dug out.'), 42),
      straightPercent: v.optional(whole(0, 90, 'The chance that a gallery goes straight on.'), 62),
    },
    (shape) => (size, random) => carveGalleries(size, random, shape),
  ),
  halls: register(
    'Square halls, joined by corridors.',
    {
      loopPercent: v.optional(whole(0, 100, 'The chance that a hall has a second corridor.'), 45),
      railPercent: v.optional(whole(0, 100, 'The chance that a corridor has rails.'), 55),
    },
    (shape) => (size, random) => carveHalls(size, random, shape),
  ),
};
