// Each seat's character: its name, colours and animations.

import { defineAnimation, defineAnimations, defineFacings } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Preferences } from '../../../scene/preferences.ts';
import { memoizeLast, type TextStyle } from '../../../scene/text/text.ts';
import { t } from '../../../text/messages.ts';
import { showPlayerName } from '../../../text/player-names.ts';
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
  { id: 'dugan',  bright: Colour.yellow, banner: 0xc9822a, shade: 0x6e3b3b },
  { id: 'cinder', bright: 0xff7466,      banner: 0xb02342, shade: 0x6b1638 },
  { id: 'rivet',  bright: Colour.blue,   banner: 0x2878c4, shade: 0x1e4a8f },
  { id: 'olma',   bright: Colour.pink,   banner: 0xa34cc8, shade: 0x6a2f94 },
  { id: 'morel',  bright: Colour.orange, banner: 0x96563f, shade: 0x4a2735 },
  { id: 'sprig',  bright: Colour.green,  banner: 0x38894c, shade: 0x1f5f48 },
  { id: 'wisp',   bright: Colour.white,  banner: 0x677796, shade: 0x363a5e },
  { id: 'bram',   bright: Colour.teal,   banner: 0x17707c, shade: 0x173a3c },
] as const;

/** By seat. Each has a shape and a number of its own, so that colour is never the only clue. */
export const CHARACTERS = FIGHTERS.map((fighter, seat) => {
  const { id } = fighter;
  const sheet = `arena/fighters/${id}`;
  const glyph = String(seat + 1);
  const tagStyle: TextStyle = { font: 'small', colour: fighter.bright, outlined: true };
  return {
    ...fighter,
    nameKey: `arena-fighter-${id}` as const,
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

const NO_LETTER = -1;
/** By seat, since every frame asks for them all. */
const TAGS = CHARACTERS.map((_, seat) =>
  memoizeLast((team) => (team === NO_LETTER ? seatLabel(seat) : `${seatLabel(seat)} ${TEAM_LETTERS[team]}`)),
);

/** Team A wears the first fighter's colours, team B the second's, and so on. */
export function coloursOf(
  rules: ArenaRules,
  seat: number,
  { isColourSafe }: Pick<Preferences, 'isColourSafe'>,
): TeamColours & { readonly tagStyle: TextStyle } {
  return (isColourSafe ? SAFE_TEAM_COLOURS : CHARACTERS)[teamOf(rules, seat)];
}

export function seatLabel(seat: number): string {
  return t('arena-seat', { seat: seat + 1 });
}

/** The seat's label, and its team's letter. */
export function tagOf(rules: ArenaRules, seat: number): string {
  return TAGS[seat](rules.teams > 0 ? teamOf(rules, seat) : NO_LETTER);
}

export function teamName(team: number): string {
  return t('arena-team', { letter: TEAM_LETTERS[team] });
}

/** Online, the name of the person in the seat. Otherwise it is empty. */
export function personIn({ roster }: ArenaViewContext, seat: number): string {
  return roster ? showPlayerName(roster.names[seat] ?? '') : '';
}

/** The person's name, or else the character's. */
export function nameOf(context: ArenaViewContext, seat: number): string {
  return personIn(context, seat) || t(CHARACTERS[seat].nameKey);
}

/** Such as "Cinder wins", "Team B wins" or "Draw". */
export function resultText(context: ArenaViewContext): string {
  const { winner } = context.world.state;
  if (winner === NO_TEAM) return t('arena-result-draw');
  return context.world.rules.teams > 0
    ? t('arena-result-team', { letter: TEAM_LETTERS[winner] })
    : t('arena-result-fighter', { name: nameOf(context, winner) });
}
