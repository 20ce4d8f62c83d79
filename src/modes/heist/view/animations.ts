import {
  type AnimationRef,
  defineAnimation,
  defineAnimations,
  defineFacings,
} from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { PlainKey } from '../../../text/messages.ts';
import type { Status } from '../sim/player/statuses.ts';
import { TILES, type TileName } from '../sim/tiles.ts';

const ground = (animation: string, glyph = ''): AnimationRef =>
  defineAnimation('heist/ground', animation, glyph);
const prop = (animation: string, glyph = ''): AnimationRef =>
  defineAnimation('heist/props', animation, glyph);
const fixture = (animation: string, glyph: string): AnimationRef =>
  defineAnimation('heist/fixtures', animation, glyph);
const icon = (animation: string, glyph = ''): AnimationRef =>
  defineAnimation('heist/icons', animation, glyph);

const kit = (animation: string, glyph = ''): AnimationRef => defineAnimation('heist/kit', animation, glyph);

/** The draw order of the ground and the walls. All are below `Depth.standing`. */
// biome-ignore format: one run of numbers
export const Layer = {
  floor: 0, moss: 1, turf: 2, water: 3, light: 4, litter: 5, shade: 6, fog: 7, cliff: 8, rock: 9, wall: 10,
  fitting: 11, watch: 12, shadow: 13,
} as const;

// biome-ignore format: grouped by family
export const GROUND = {
  cave: ground('cave', '.'), flags: ground('flags', '·'), ripple: ground('ripple', '~'),
  rock: ground('rock', '▒'), unknown: ground('rock'), cap: ground('cap', '#'),
  ...defineAnimations('heist/ground', [
    'pebbles', 'seams', 'cliff', 'face', 'face-lit', 'shade', 'moss', 'turf', 'shore', 'pool', 'pool-flare', 'corner',
    'rim', 'fringe', 'solid', 'edge',
  ]),
};

export const PROPS = {
  ...defineAnimations('heist/props', ['banner', 'straw', 'litter', 'lily']),
  smoke: prop('smoke', '░'),
};

/** What stands on a tile, or is set into its wall. */
// biome-ignore format: grouped by family
const TILE_PROPS: Partial<Record<TileName, AnimationRef>> = {
  door: prop('door', '+'), openDoor: prop('door-open', '/'), hole: prop('hole', 'o'),
  foliage: prop('mushrooms', '♣'), fire: prop('fire', '^'), ash: prop('ash', ','), rubble: prop('rubble', ':'),
  barricade: kit('barricade', '▓'),
  barrel: prop('barrel', '0'), table: prop('table', 'π'),
  brazier: prop('brazier', '☼'), coldBrazier: prop('brazier-out', '○'),
  stairsDown: prop('stairs-down', '>'), stairsUp: prop('stairs-up', '<'),
  pedestal: fixture('pedestal', '|'), gildedStairs: fixture('gilded-stairs', '»'), hoard: fixture('hoard', '£'),
  cage: prop('cage', '╫'), openCage: prop('cage-open', '║'), chest: prop('chest', '$'), openChest: prop('chest-open', '_'),
};
export const PROP_OF: readonly (AnimationRef | undefined)[] = TILES.kinds.map(({ name }) => TILE_PROPS[name]);

// biome-ignore format: grouped by family
export const ICONS = {
  food: icon('food', '%'), key: icon('key', '⌐'), steps: icon('steps', '?'), bolt: icon('bolt', '↑'),
  dot: icon('dot', '•'), dotWatched: icon('dot-watched', '×'), cursor: icon('cursor', '□'),
  gadget: icon('smoke', '¶'), wait: icon('wait', '.'), explore: icon('explore', '*'), examine: icon('examine', '?'), log: icon('log', '≡'), map: icon('map', '#'),
  heart: defineAnimation('ui/icons', 'heart', '♥'), heartEmpty: defineAnimation('ui/icons', 'heart-empty', '♡'),
  ...defineAnimations('heist/icons', ['unseen', 'seen', 'lit', 'dot-small', 'arrow', 'facing', 'ring', 'plinth']),
  ...defineAnimations('minefield/icons', ['zoom-in', 'zoom-out', 'pause']),
};

// biome-ignore format: grouped by family
export const EFFECT_PICTURES = {
  snare: kit('snare-set', '∩'), portcullis: kit('portcullis', '#'), windUp: kit('wind-up', '*'), glow: kit('glow'),
  hanger: kit('hanger'),
};

// biome-ignore format: one run of names
export const STATUS_ICONS: Readonly<Record<Status, AnimationRef>> = {
  Glowing: kit('glowing'), Jingling: kit('jingling'), LockedIn: kit('locked-in'), Hushed: kit('hushed'),
  Listening: kit('listening'),
};

/** The marks of the coming turn. The arrows point east and north-east, to be turned. */
// biome-ignore format: grouped by family
export const FORECAST = {
  dots: defineAnimation('heist/forecast', 'dots', '┊'), dashes: defineAnimation('heist/forecast', 'dashes'),
  seen: defineAnimation('heist/forecast', 'seen', '×'),
  step: ['step', 'step-diagonal'].map((name) => defineAnimation('heist/forecast', name, '→')),
  turn: ['turn', 'turn-diagonal'].map((name) => defineAnimation('heist/forecast', name, '⇒')),
};

interface MoodStyle {
  readonly title: PlainKey;
  readonly colour: number;
  readonly hatch: AnimationRef;
  readonly bubble?: AnimationRef;
}

/** By mood. Each has a shape as well as a colour. */
// biome-ignore format: a table reads best in rows
export const MOODS: readonly MoodStyle[] = [
  { title: 'heist-mood.asleep',     colour: Colour.blue,   hatch: ground('hatch-calm'), bubble: icon('sleep', 'z') },
  { title: 'heist-mood.patrolling', colour: Colour.ice,    hatch: ground('hatch-calm', '╱') },
  { title: 'heist-mood.searching',  colour: Colour.yellow, hatch: ground('hatch-wary', '╱'), bubble: icon('search', '?') },
  { title: 'heist-mood.hunting',    colour: Colour.red,    hatch: ground('hatch-hunt', '╳'), bubble: icon('hunt', '!') },
];

/** The lists are by direction. */
export interface ActorAnimations {
  readonly idle: readonly AnimationRef[];
  readonly walk: readonly AnimationRef[];
}

function actorAnimations(sheet: string, glyph: string): ActorAnimations {
  return { idle: defineFacings(sheet, 'idle', glyph), walk: defineFacings(sheet, 'walk', glyph) };
}

export const PLAYER = {
  ...actorAnimations('arena/fighters/olma', '@'),
  ...defineAnimations('arena/fighters/olma', ['hurt', 'cheer', 'sulk'], '@'),
  ...defineAnimations('heist/hero', ['swim', 'barrel', 'table', 'vault'], '@'),
  wake: defineAnimation('heist/hero', 'wake'),
};

export const MINER = {
  ...actorAnimations('actors/miner', 'M'),
  cheer: defineAnimation('actors/miner', 'cheer', 'M'),
};
