import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import {
  colour,
  described,
  facings,
  glyph,
  listOf,
  nameOf,
  oneOf,
  sheet,
  sound,
  whole,
} from '../../../../engine/content/fields.ts';
import { FEAT_NAMES } from './feats.ts';

const LOOK = v.strictObject({
  sheet: v.optional(
    sheet("The hero's sheet.", [...facings('idle', 'walk', 'dig'), 'hurt', 'die', 'cheer']),
    'actors/miner',
  ),
  glyph: v.optional(glyph('His character in a terminal.'), '@'),
  colour: v.optional(colour('His colour in a terminal.'), '#ffe873'),
});

const SOUNDS = v.strictObject({
  hurt: v.optional(sound('Losing a heart.'), 'hurt'),
  die: v.optional(sound('Losing the last.'), 'die'),
});

/** What a run starts with. The first that is not off is the default, and open to all. */
export const KIT_ROW = v.strictObject({
  ...ROW_FIELDS,
  power: oneOf(['slow', 'block', 'decoy'], 'His special move.'),
  powerStun: v.optional(
    whole(0, 6, 'His power also stuns the waking monsters within this many cells of him.'),
    0,
  ),
  bombs: v.optional(whole(0, 25, 'The bombs that he starts with, if he can carry them.'), 3),
  hearts: v.optional(whole(-2, 6, "Added to the rules' hearts. He always has one."), 0),
  relics: v.optional(listOf(nameOf('relics', 'A relic.'), 12, 'The relics that he starts with.'), []),
  unlockedBy: v.optional(oneOf(FEAT_NAMES, 'It cannot be chosen until this feat is done.')),
  look: v.optional(described(LOOK, 'How the hero is shown.'), {}),
  sounds: v.optional(described(SOUNDS, "The hero's sounds."), {}),
});

export type Kit = v.InferOutput<typeof KIT_ROW>;
export type PowerName = Kit['power'];
