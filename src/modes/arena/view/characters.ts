// Each seat's character: its name, colours and animations.

import { defineAnimation, defineAnimations, defineFacings } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Preferences } from '../../../scene/preferences.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import { NO_TEAM } from '../sim/components.ts';
import { type ArenaRules, TEAM_LETTERS, teamOf } from '../sim/rules.ts';
import type { ArenaViewContext } from './view-context.ts';

interface TeamColours {
  readonly bright: number;
  readonly banner: number;
  readonly shade: number;
}

// biome-ignore format: a table reads best in rows
const FIGHTERS = [
  { name: 'Dugan',  bright: Colour.yellow, banner: 0xc9822a, shade: 0x6e3b3b },
  { name: 'Cinder', bright: 0xff7466,      banner: 0xb02342, shade: 0x6b1638 },
  { name: 'Rivet',  bright: Colour.blue,   banner: 0x2878c4, shade: 0x1e4a8f },
  { name: 'Olma',   bright: Colour.pink,   banner: 0xa34cc8, shade: 0x6a2f94 },
  { name: 'Morel',  bright: Colour.orange, banner: 0x96563f, shade: 0x4a2735 },
  { name: 'Sprig',  bright: Colour.green,  banner: 0x38894c, shade: 0x1f5f48 },
  { name: 'Wisp',   bright: Colour.white,  banner: 0x677796, shade: 0x363a5e },
  { name: 'Bram',   bright: Colour.teal,   banner: 0x17707c, shade: 0x173a3c },
];

/** By seat. Each has a shape and a number of its own, so that colour is never the only clue. */
export const CHARACTERS = FIGHTERS.map((fighter, seat) => {
  const id = fighter.name.toLowerCase();
  const sheet = `arena/fighters/${id}`;
  const glyph = String(seat + 1);
  const tagStyle: TextStyle = { font: 'small', colour: fighter.bright, outlined: true };
  return {
    ...fighter,
    ...defineAnimations(sheet, ['hurt', 'die', 'cheer', 'sulk'], glyph),
    idle: defineFacings(sheet, 'idle', glyph),
    walk: defineFacings(sheet, 'walk', glyph),
    portrait: defineAnimation('arena/portraits', id),
    tagStyle,
  };
});

/** By seat: colours that stay apart with any one kind of colour blindness. */
export const SAFE_COLOURS = [
  Colour.yellow,
  Colour.orange,
  Colour.blue,
  Colour.peach,
  0xb5744a,
  0x8c7a7c,
  Colour.steel,
  Colour.ice,
];
const SAFE_TEAM_COLOURS = SAFE_COLOURS.map((colour, seat) => ({
  bright: colour,
  banner: colour,
  shade: CHARACTERS[seat].shade,
  tagStyle: { ...CHARACTERS[seat].tagStyle, colour },
}));

const TAGS = CHARACTERS.map((_, seat) => ({
  alone: `P${seat + 1}`,
  inTeam: [...TEAM_LETTERS].map((letter) => `P${seat + 1} ${letter}`),
}));

/** Team A wears the first fighter's colours, team B the second's, and so on. */
export function coloursOf(
  rules: ArenaRules,
  seat: number,
  { isColourSafe }: Pick<Preferences, 'isColourSafe'>,
): TeamColours & { readonly tagStyle: TextStyle } {
  return (isColourSafe ? SAFE_TEAM_COLOURS : CHARACTERS)[teamOf(rules, seat)];
}

/** The seat's number, and its team's letter. */
export function tagOf(rules: ArenaRules, seat: number): string {
  return rules.teams > 0 ? TAGS[seat].inTeam[teamOf(rules, seat)] : TAGS[seat].alone;
}

export function teamName(team: number): string {
  return `Team ${TEAM_LETTERS[team]}`;
}

/** Online, the name of the person in the seat. Otherwise the character's. */
export function nameOf({ roster }: ArenaViewContext, seat: number): string {
  return roster?.names[seat] || CHARACTERS[seat].name;
}

/** Such as "Cinder wins", "Team B wins" or "Draw". */
export function resultText(context: ArenaViewContext): string {
  const { winner } = context.world.state;
  if (winner === NO_TEAM) return 'Draw';
  return `${context.world.rules.teams > 0 ? teamName(winner) : nameOf(context, winner)} wins`;
}
