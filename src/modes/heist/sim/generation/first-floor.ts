import { InputError } from '../../../../core/input-error.ts';
import { xOf, yOf } from '../../../../grid/grid.ts';
import type { HeistRules } from '../rules.ts';
import { type HeistTables, kitOf } from '../tables.ts';
import { type HeistWorld, playerCellOf } from '../world.ts';
import { dealtAt } from './deal.ts';
import type { Level } from './level.ts';
import { readLevel } from './level-file.ts';

/** The teaching floor of release 0.1: a single route, with one new thing in each room. `s`, `1` and `4` stand for roles. */
const FIRST_EDITION_ROWS = `
xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
x%%%%%%%%%%%%%%%%%%%#############%""""%%%x
x%%""..%%%%%%sz.%%%%#0___s____p0#"""...%%x
x%"....."%%..*..%%%%#___________#""..&..%x
x%.@..1.....***.....+___________+"".....%x
x%"....."%%......%%%#____==_____#""...'s%x
x%%"..~~%%%......%%%#0_________0#""".....x
x%%%%~~%%%%%%..%%%%%#############%"""".%%x
x%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%"""%%%%x
x%%%%%%%%%%%%%%%%%%%%%%%%%%%#######+#####x
x%%%%%%%###########%%~~~~~%%#__________0#x
x%%..%%%#0_______0#.~~~~~~~.+______&____#x
x%.>..%%#________4+.~~~~~~~.#___________#x
x%...f%%#___==____#.~~~~~~~.#___________#x
x%%.%%%%#_________#..~~~~~..#_______==__#x
x%%.%%%%#_________#.s......p#________####x
x%%.zs..+s'_______#....&....#__'_____o_$#x
x%%%%%%%#_______==#%.......%#__s_____####x
x%%%%%%%###########%%%%%%%%%#############x
xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx`
  .trim()
  .split('\n');

/** Today's goes on from the sleeper, to a wall kick over rubble and a lit crossing that takes smoke. */
const LAST_ROOMS = `
x%%.%%%%#_______==#%.......%#__s_____####x
x%%.%%%%###########%%%%%%%%%#############x
x...0%%%%%###%%%%%%%%%%%%%%%%%%%%%%%%%%%%x
x.%%%%0%%%#&#%%%""%%%%%%%%%%%%%%%%%%%%%%%x
x.**...1_______..."%%%%%%%%%%%%%%%%%%%%%%x
x%%z%%#||||_#%%%.>."%%%%%%%%%%%%%%%%%%%%%x
x%%s%%#_____#%%%%.""%%%%%%%%%%%%%%%%%%%%%x
x%%%%%#____'#%%%%%%%%%%%%%%%%%%%%%%%%%%%%x
x%%%%%#0___s#%%%%%%%%%%%%%%%%%%%%%%%%%%%%x
x%%%%%#######%%%%%%%%%%%%%%%%%%%%%%%%%%%%x
xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx`
  .trim()
  .split('\n');
const SHARED_ROWS = 17;
const ROWS = [...FIRST_EDITION_ROWS.slice(0, SHARED_ROWS).map((row) => row.replace('>', '.')), ...LAST_ROOMS];

/** The lesson for a player who stands in each rectangle of the first floor. */
// biome-ignore format: a table reads best in rows
export const TUTORIAL_HINTS = [
  { x: 1, y: 1, width: 8, height: 8, lesson: 'turns' },
  { x: 9, y: 1, width: 9, height: 8, lesson: 'rubble' },
  { x: 18, y: 1, width: 15, height: 8, lesson: 'sight' },
  { x: 33, y: 1, width: 8, height: 8, lesson: 'light' },
  { x: 29, y: 9, width: 12, height: 5, lesson: 'brazier' },
  { x: 35, y: 14, width: 6, height: 4, lesson: 'hole' },
  { x: 19, y: 10, width: 10, height: 8, lesson: 'water' },
  { x: 9, y: 10, width: 10, height: 8, lesson: 'bell' },
  { x: 4, y: 15, width: 5, height: 3, lesson: 'vault' },
  { x: 1, y: 19, width: 3, height: 3, lesson: 'kick' },
  { x: 6, y: 21, width: 6, height: 1, lesson: 'smoke' },
  { x: 13, y: 20, width: 8, height: 4, lesson: 'stairs' },
] as const;
const FIRST_EDITION_STAIRS = { x: 1, y: 10, width: 5, height: 5, lesson: 'stairs' } as const;

/** What the teaching floor has to say where the player stands. */
export function lessonAt(world: HeistWorld): (typeof TUTORIAL_HINTS)[number]['lesson'] | undefined {
  const [x, y] = [xOf(world, playerCellOf(world)), yOf(world, playerCellOf(world))];
  return [...TUTORIAL_HINTS, ...(world.rules.edition === 1 ? [FIRST_EDITION_STAIRS] : [])].find(
    (area) => x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height,
  )?.lesson;
}

/** Its guards are the first kind that keeps prizes, and its gadgets the first two of the kit, whatever their symbols. */
export function firstFloor(tables: HeistTables, { edition }: HeistRules): Level {
  const { guards, gadgets } = tables;
  const sentry = dealtAt(guards, 1).find((kind) => guards[kind].keepsPrizes && !guards[kind].holdsKey);
  const [first, second] = kitOf(tables).map((row) => gadgets[row].symbol);
  const symbols: Readonly<Record<string, string | undefined>> = {
    s: sentry === undefined ? undefined : guards[sentry].symbol,
    1: first,
    4: second,
  };
  const rows = (edition === 1 ? FIRST_EDITION_ROWS : ROWS).map((row) =>
    row.replace(/[s14]/g, (role) => symbols[role] ?? '.'),
  );
  return readLevel(tables, { rows, error: (cause) => new InputError(cause) });
}

/** False for a level file, even one at depth 1. */
export function isTeachingFloor({ state, campaign, rules }: HeistWorld): boolean {
  const floor = campaign?.floors[state.depth - 1];
  return floor
    ? floor.depth === 1 && !floor.level
    : rules.teaches && state.depth === 1 && state.lastDepth > 1;
}
