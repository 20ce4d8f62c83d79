// Matches the animations that the game needs to those of a sheet that was drawn for something else, by their names.
import { type Sheet, withAliases } from './sheet.ts';
import { inNumberOrder, mentions, stemOf } from './sheet-names.ts';

/** The name that is given to all the frames of a sheet with no animations. */
const ALL_FRAMES = 'all';

/** The usual words for each action, best first. */
const ACTIONS = {
  idle: 'idle stand standing still default rest breathe wait',
  walk: 'walk walking run running move moving fly flying hop crawl',
  attack:
    'dig digging mine mining strike attack attacking slam charge slash swing punch kick shoot action use',
  hurt: 'hurt hit damage damaged pain stun',
  die: 'die death dead dying defeat ko',
  cheer: 'cheer win victory celebrate happy dance',
  sulk: 'sulk sad lose cry',
  sleep: 'sleep sleeping asleep sit',
  warn: 'warn alert windup angry',
  jump: 'jump jumping',
  fall: 'fall falling',
};
/** What stands in for an action, best first, before `idle` and `walk` do. A bare direction has the action ''. */
const NEAREST: Readonly<Record<string, readonly string[]>> = {
  walk: [''],
  attack: ['walk', ''],
  hurt: ['fall'],
  die: ['hurt', 'fall'],
  cheer: ['jump'],
  sulk: ['hurt'],
  warn: ['attack'],
};
const DIRECTIONS = {
  down: 'down south front s d',
  side: 'side right east e r',
  left: 'left west w l',
  up: 'up north back n u',
};
const HERO = /player|hero/;
const CELL_PIXELS = 16;
/** Beyond this a character hides the cells around it. The game's largest is five cells tall. */
const LARGEST_CHARACTER_PIXELS = 6 * CELL_PIXELS;
const MOST_GROWTH = 2.5;

interface Meaning {
  /** Its words, without the direction. */
  readonly subject: string;
  readonly direction?: string;
  /** Undefined if no word is known. */
  readonly action?: string;
  /** How far down its list the action's word is, plus how many other words there are. */
  readonly oddness: number;
  /** What comes before the action, as in `Frog_Idle`. */
  readonly prefix: string;
}

const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

const keyWith = (table: Readonly<Record<string, string>>, word: string): string | undefined =>
  Object.keys(table).find((key) => table[key].split(' ').includes(word));

const anyOf = (table: object): string => Object.values(table).join(' ').replaceAll(' ', '|');
/** As in `walkdown`. */
const RUN_TOGETHER = new RegExp(`^(${anyOf(ACTIONS)})(up|down|side|left|right|front|back)$`);

function meaningOf(name: string): Meaning {
  const all = wordsOf(name).flatMap((word) => RUN_TOGETHER.exec(word)?.slice(1) ?? word);
  const words = all.filter((word) => !keyWith(DIRECTIONS, word));
  const directions = all.flatMap((word) => keyWith(DIRECTIONS, word) ?? []);
  const place = words.findIndex((word) => keyWith(ACTIONS, word));
  const action = keyWith(ACTIONS, words[place]) as keyof typeof ACTIONS | undefined;
  const rank = action ? ACTIONS[action].split(' ').indexOf(words[place]) : 0;
  return {
    subject: words.join(''),
    // A diagonal is seen from the side.
    direction: directions.find((way) => way === 'side' || way === 'left') ?? directions[0],
    action: action ?? (directions.length > 0 ? '' : undefined),
    oddness: rank + words.length + directions.length,
    prefix: (action ? words.slice(0, place) : wordsOf(name.replace(/[^_/:]*$/, ''))).join(' '),
  };
}

/** Lower is nearer. The action counts most, then the direction, and then the spelling. */
function distance(wanted: Meaning, offered: Meaning): number {
  const actions = [wanted.action, ...(NEAREST[wanted.action ?? ''] ?? []), 'idle', 'walk', ''];
  const step = offered.action === undefined ? -1 : actions.indexOf(offered.action);
  const isSame = wanted.subject === offered.subject;
  const ways = [
    wanted.direction,
    undefined,
    wanted.direction === 'side' ? 'left' : 'down',
    'down',
    'side',
    'left',
    'up',
  ];
  const turn = ways.indexOf(offered.direction);
  return 1000 * (isSame ? 0 : step < 0 ? 9 : step) + 100 * turn + (isSame ? 0 : offered.oddness);
}

export const facesLeft = (name: string): boolean => meaningOf(name).direction === 'left';

/** Whether these are the animations of one character. Other sheets, such as the icons, hold many things. */
export const isCharacter = (names: Iterable<string>): boolean =>
  [...names].some((name) => /^(idle|walk)\b/.test(name));

/** The one of `offered` that plays best for `name`. */
export function nearestOf(name: string, offered: readonly string[]): string {
  const wanted = meaningOf(name);
  const distances = offered.map((other) => distance(wanted, meaningOf(other)));
  return offered[distances.indexOf(Math.min(...distances))];
}

/** The names of the sheet's animations by character, where it holds several. They go by source file, or by prefix. */
export function charactersOf({ ownAnimations, spellings, frameNames }: Sheet): Map<string, string[]> {
  const characters = new Map<string, string[]>();
  for (const [index, [first]] of [...ownAnimations.values()].entries()) {
    const tag = spellings[index].replace(/ \(\d+\)$/, '');
    const source = stemOf(frameNames[first].split('#')[0]);
    const file = mentions(source, tag) ? source.replace(tag, '') : source;
    const character = [...wordsOf(file), meaningOf(tag).prefix].join(' ').trim();
    characters.set(character, [...(characters.get(character) ?? []), spellings[index]]);
  }
  return characters;
}

/** The animations of the character that fits best. */
function bestCharacterOf(sheet: Sheet, needed: readonly string[]): string[] {
  const misfit = ([character, offered]: [string, string[]]): number => {
    const nearest = needed.map((name) => distance(meaningOf(name), meaningOf(nearestOf(name, offered))));
    return nearest.reduce((sum, far) => sum + far, 0) / (HERO.test(character) ? 4 : 1);
  };
  const characters = [...charactersOf(sheet)];
  const misfits = characters.map(misfit);
  return characters[misfits.indexOf(Math.min(...misfits))]?.[1] ?? [ALL_FRAMES];
}

/** Gives every needed animation the nearest of `offered`, which by default are those of one character. */
export function matchAll(
  sheet: Sheet,
  needed: readonly string[],
  offered = bestCharacterOf(sheet, needed),
): Map<string, string> {
  return new Map(needed.map((name) => [name, nearestOf(name, offered).toLowerCase()]));
}

/** Matches only the needed animations that the sheet has in another spelling, or with no direction. */
export function matchSpellings({ spellings }: Sheet, needed: readonly string[]): Map<string, string> {
  const offered = spellings.map(meaningOf);
  const matches = new Map<string, string>();
  for (const name of needed) {
    const { subject, direction } = meaningOf(name);
    const [place] = [direction, undefined]
      .map((way) => offered.findIndex((other) => other.subject === subject && other.direction === way))
      .filter((index) => index >= 0);
    if (place !== undefined) matches.set(name, spellings[place].toLowerCase());
  }
  return matches;
}

/**
 * What to play for the needed animations that a sheet neither has nor has an alias for. A character keeps to its own
 * frames. Any other sheet leaves what it cannot match to the game's own, if there is one.
 */
export function guessLacking(
  sheet: Sheet,
  needed: readonly string[],
  hasStandIn: boolean,
): Map<string, string> {
  const isSettled = (name: string): boolean =>
    sheet.ownAnimations.has(name) ||
    (hasStandIn ? sheet.aliases.has(name) : Boolean(sheet.aliases.get(name)));
  const lacking = needed.filter((name) => !isSettled(name));
  if (lacking.length === 0) return new Map();
  if (hasStandIn && !isCharacter(needed)) return matchSpellings(sheet, lacking);
  // The aliases, if there are any, have chosen the character already.
  const aliased = [...sheet.aliases.values()];
  const chosen = [...charactersOf(sheet).values()].find((names) =>
    names.some((name) => aliased.includes(name.toLowerCase())),
  );
  return matchAll(sheet, lacking, chosen ?? bestCharacterOf(sheet, needed));
}

/** The sheet's own animations or, if it has none, one of all its frames. */
export function animationsOrAll({ ownAnimations, frameNames }: Sheet): Sheet['ownAnimations'] {
  if (ownAnimations.size > 0) return ownAnimations;
  const isOneRun = new Set(frameNames.map(stemOf)).size === 1;
  const frames = [...frameNames.keys()];
  return new Map([[ALL_FRAMES, isOneRun ? inNumberOrder(frames, frameNames) : frames]]);
}

/** The sheet, with guesses among the animations that it plays. Its `aliases` stay those of its file. */
export function withGuesses<Base extends Sheet>(sheet: Base, guesses: ReadonlyMap<string, string>): Base {
  if (guesses.size === 0) return sheet;
  const { animations } = withAliases(
    { ownAnimations: animationsOrAll(sheet) },
    new Map([...sheet.aliases, ...guesses]),
  );
  // The renderer takes a new object for a changed sheet.
  const isSame = [...animations].every(
    ([name, order]) => order.join() === sheet.animations.get(name)?.join(),
  );
  return isSame ? sheet : { ...sheet, animations };
}

export const longestSideOf = ({ frames }: Pick<Sheet, 'frames'>): number =>
  Math.max(...frames.map(({ fullWidth, fullHeight }) => Math.max(fullWidth, fullHeight)));

/** Warns of frames that are far too large for a character, or beside those of the sheet that they replace. */
export function sizeWarnings(fileName: string, sheet: Sheet, replaced?: Sheet): string[] {
  const limit = Math.min(
    isCharacter(sheet.animations.keys()) ? LARGEST_CHARACTER_PIXELS : Infinity,
    replaced ? MOST_GROWTH * longestSideOf(replaced) : Infinity,
  );
  const frame = sheet.frames.find(({ fullWidth, fullHeight }) => Math.max(fullWidth, fullHeight) > limit);
  if (!frame) return [];
  const [across, down] = [frame.fullWidth, frame.fullHeight].map((side) => Math.round(side / CELL_PIXELS));
  return [
    `${fileName}: a frame of ${frame.fullWidth}×${frame.fullHeight} is drawn ${across} cells wide and ${down} tall, since a cell is 16×16`,
  ];
}
