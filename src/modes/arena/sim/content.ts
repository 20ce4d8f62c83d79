// Arena's content is its boards. This reads and checks them, for the game's own files and for a pack's.

import * as v from 'valibot';
import { type Campaign, type Content, type ContentFormat, mapPath } from '../../../engine/content/content.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';
import { parseLevelFile } from '../../../engine/files/level-file.ts';
import { ALL_SYMBOLS, type Board, type BoardSet, CLASSIC_SYMBOLS, readMap } from './generation/board.ts';
import { themeIndex } from './generation/named-boards.ts';
import { checkMap, MOST_SEATS } from './generation/starts.ts';
import { BOARD_CHOICES, optionsFor } from './options.ts';
import { CLASSIC, PARTY } from './rules.ts';

export const CONTENT_FORMAT: ContentFormat = {
  mode: 'arena',
  tables: {},
  folders: ['boards'],
  generate: v.pipe(v.strictObject({}), v.description('A new random board. It has no settings.')),
};

/** The lobby and `shuffle` go through these first, so that themes alternate. Any other board follows by its name. */
// biome-ignore format: one run of names
const FIRST_BOARDS = ['meadow', 'rink', 'carousel', 'hollows', 'glacier', 'forge', 'orchard', 'portals', 'smelter', 'xblast'];

/** Any number of players may meet on a board, so it must be fit for the most. Of its settings, only the theme counts. */
function readBoard(path: string, text: string, names: readonly string[], isClassic = false): Board {
  const outline = { id: 'arena', rules: { party: {}, classic: {} }, options: optionsFor(names, true) };
  const { setup, picture } = parseLevelFile(path, text, [outline], 'arena');
  const map = readMap(picture, isClassic ? CLASSIC_SYMBOLS : ALL_SYMBOLS);
  checkMap(map, { ...PARTY, seats: MOST_SEATS }, picture);
  if (isClassic) checkMap(map, CLASSIC, picture);
  return { map, theme: Math.max(0, themeIndex(setup.theme?.toLowerCase())) };
}

function readRounds(
  { path, floors, ending }: Campaign,
  names: readonly string[],
  faults: ContentFaults,
): BoardSet['campaign'] {
  const cause = "Arena's campaign is only the boards of its rounds, with no story, shop or ending";
  if (ending !== undefined) faults.add(path, 'ending', cause);
  return floors.map(({ level, story, shop }, index) => {
    if (story !== undefined || shop) faults.add(path, `floor ${index + 1}`, shop ? 'shop' : 'story', cause);
    return level && faults.attempt(() => readBoard(level.name, level.text, names));
  });
}

function readBoards({ maps, campaign }: Content): BoardSet {
  const faults = new ContentFaults('arena');
  const texts = new Map(maps.boards?.map(({ name, text }) => [name.toLowerCase(), text]));
  const names = [...new Set([...FIRST_BOARDS.filter((name) => texts.has(name)), ...texts.keys()])];
  const named = new Map<string, Board>();
  for (const name of names) {
    const path = mapPath('arena', 'boards', name);
    if (BOARD_CHOICES.includes(name))
      faults.add(path, `a board cannot be called ${BOARD_CHOICES.join(', ')}`);
    const board = faults.attempt(() => readBoard(path, texts.get(name) ?? '', names, name === CLASSIC.board));
    if (board) named.set(name, board);
  }
  if (!texts.has(CLASSIC.board))
    faults.add(
      mapPath('arena', 'boards', CLASSIC.board),
      'the classic rules play on it, so it cannot be off',
    );
  const boards = { named, campaign: campaign && readRounds(campaign, names, faults) };
  faults.throwIfAny();
  return boards;
}

const compiled = new WeakMap<Content, BoardSet>();

/** Throws a ContentError. */
export function boardsOf(content: Content): BoardSet {
  const boards = compiled.get(content) ?? readBoards(content);
  compiled.set(content, boards);
  return boards;
}
