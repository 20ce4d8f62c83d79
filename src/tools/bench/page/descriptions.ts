// The page's words for the cases: the headings that they stand under, and what each one times.

import type { Case } from '../case.ts';

export const GROUP_TITLES: Readonly<Record<Case['group'], string>> = {
  systems: 'Systems',
  games: 'Whole ticks and games',
  state: 'Snapshots',
  files: 'Saves and replays',
  grid: 'Grid toolkit',
};

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  movement: 'One tick of walkers on every course, sliding round obstacles.',
  fuse: 'One tick of burning fuses. One bomb in 120 goes off.',
  blast: 'One tick of blasts that spread to their full reach.',
  chase: 'One tick of monsters following a flow field, whose target moves every 12 ticks.',
  autotile: 'Works out the ground’s shapes again, after scattered edits.',

  'tick-crowd': 'A whole tick of Descent. Every monster chases the miner, with a bomb to ten monsters.',
  'arena-classic-game': 'A whole classic Arena game from recorded inputs, making its world included.',
  'arena-hard-bot': 'One full decision of Arena’s hard bot, from a cold start.',
  'descent-generate-floor': 'Makes a floor of Descent, and proves that it needs no guess.',
  'descent-busiest-floor': 'One tick of Descent’s last floor, with every monster hunting.',
  'heist-generate-floor': 'Makes a floor of Heist, with its guards’ routines.',
  'heist-forecast': "One turn of Heist, and the forecast of the next for each of the player's moves.",
  'heist-turn': 'One turn of Heist, with its vision and light.',
  'mines-no-guess': 'Deals a 30×16 Minefield board that logic alone can clear.',
  'mines-no-guess-huge': 'Deals the largest board that logic alone can clear. A quarter of it is mines.',
  'mines-probability': 'Counts the exact chance of a mine in each cell of an expert position.',

  snapshot: 'Copies a whole world into a new buffer.',
  restore: 'Goes to and fro between two states 12 ticks apart, as a rollback does.',
  hash: 'Hashes a whole world.',
  'arena-clone': 'Copies a game of Arena, for a bot to search.',
  'arena-clone-and-step': 'Copies a game of Arena, and plays one tick of the copy.',

  'file-check': 'The check that recording adds to each tick.',
  'file-save': 'Writes a save of Descent, whose finished chapters are compressed already.',
  'file-load': 'Reads that save, and validates every keyframe.',
  'file-seek-cold': 'Jumps to a tick of a replay that has just been opened.',
  'file-seek-prepared': 'Jumps to a tick of a replay that the viewer has prepared.',
  'file-step-back': 'Steps a replay back by one tick.',

  jps: 'Finds a path across a cave by jump point search, with diagonals.',
  'jps-4way': 'Finds a path across a cave by jump point search, with no diagonals.',
  astar: 'Finds a path across a cave by A*, where every step costs the same.',
  'astar-terrain': 'Finds a path by A* through terrain of several costs.',
  'flow-field': 'Finds every cell’s distance to one target.',
  'dijkstra-map': 'Finds every cell’s cost to the nearer of two targets, over terrain.',
  regions: 'Labels the connected parts of a cave.',
  fov: 'Finds what can be seen from one cell.',
  'cost-vision': 'Finds what can be seen through foliage that dims the view.',
  'combined-vision': 'Finds what can be seen, by lines of sight and foliage together.',
  'light-map': 'Adds up 32 lights of radius 7, with their shadows.',
  cave: 'Grows a cave with a cellular automaton.',
  'random-walk': 'Digs a cave by a random walk.',
  vaults: 'Covers a map with turned copies of a drawn room.',
  'slice-copy': 'Copies a rectangle of a map onto one that overlaps it.',
  'event-queue': 'Takes the earliest event from a queue, and puts a later one in.',
};

/** Empty for a case that is not listed here. Each mode's ticks are timed without being listed. */
export function describeCase(name: string): string {
  const isTick = name.startsWith('tick-');
  return DESCRIPTIONS[name] ?? (isTick ? 'The mean tick of a game of bots, without their thinking.' : '');
}

/** A description names other cases, so it is searched only when no name or heading has the words. */
function casesWithWords(cases: readonly Case[], words: readonly string[]): Case[] {
  const hasWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const headingsOf = ({ name, group }: Case): string => `${name} ${GROUP_TITLES[group]}`;
  const named = cases.filter((each) => hasWords(headingsOf(each)));
  if (named.length > 0) return named;
  return cases.filter((each) => hasWords(`${headingsOf(each)} ${describeCase(each.name)}`));
}

/** The cases that have every word of the filter. Commas separate several filters, of which any may match. */
export function filterCases(cases: readonly Case[], filter: string): Case[] {
  const parts = filter
    .toLowerCase()
    .split(',')
    .filter((part) => part.trim() !== '');
  const found = new Set(parts.flatMap((part) => casesWithWords(cases, part.split(/\s+/))));
  return cases.filter((each) => parts.length === 0 || found.has(each));
}
