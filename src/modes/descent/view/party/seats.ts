// How the miners of a party are told apart: by helmet and beard, and by a badge whose shape differs too.

import { type AnimationRef, defineAnimation } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Emphasis } from '../../../../scene/text/glyph-style.ts';
import { t } from '../../../../text/messages.ts';
import { OWN_TABLES } from '../../sim/tables/own.ts';
import type { Tables } from '../../sim/world.ts';
import { captionStyle } from '../hud/captions.ts';
import { createHeroLook, type HeroLook } from '../looks/heroes.ts';
import { looksOf } from '../looks/looks.ts';

/** How far above a miner's feet his badge floats. */
export const BADGE_LIFT = 19;

export const SEAT_COLOURS = [Colour.yellow, Colour.blue, Colour.pink, Colour.green];
export const SEAT_STYLES = SEAT_COLOURS.map(captionStyle);
/** In a terminal. Digits and letters would be taken for numbers and monsters. */
export const SEAT_GLYPHS = ['@', '&', '§', 'Ω'];

/** On a text screen a badge takes the place of its miner's own glyph. */
export const BADGES: readonly AnimationRef[] = SEAT_GLYPHS.map((glyph, seat) =>
  Object.assign(defineAnimation('items/party', `badge-${seat + 1}`, glyph), {
    colour: SEAT_COLOURS[seat],
    glyphStyle: { emphasis: Emphasis.bold, lift: BADGE_LIFT },
  }),
);

const [USUAL_KIT] = OWN_TABLES.kits;
const FRIEND_SHEETS = [2, 3, 4].map((number) => `actors/miner-${number}`);
const FRIENDS = FRIEND_SHEETS.map((sheet) =>
  createHeroLook(USUAL_KIT, ({ animation, glyph, glyphStyle }) =>
    Object.assign(defineAnimation(sheet, animation, glyph), { glyphStyle }),
  ),
);

/** A lone miner's game draws none of these. */
export const PARTY_SHEETS = [...FRIEND_SHEETS, 'items/party'];

/** A kit that has a sheet of its own keeps it in every seat, and then only the badge tells its miners apart. */
export function heroInSeat(tables: Tables, kit: number, seat: number): HeroLook {
  const isUsual = tables.kits[kit].look.sheet === USUAL_KIT.look.sheet;
  return seat > 0 && isUsual ? FRIENDS[seat - 1] : looksOf(tables).heroes[kit];
}

export const seatLabel = (seat: number): string => t('descent-seat', { number: seat + 1 });
