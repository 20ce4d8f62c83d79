import { InputError } from '../../../../core/input-error.ts';
import type { HeistWorld } from '../world.ts';
import type { Level } from './level.ts';
import { readLevel } from './level-file.ts';

/** The tutorial floor: a single route, with one new thing in each room. */
const ROWS = `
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

/** What to tell a player who stands in a rectangle of the first floor. */
export interface TutorialHint {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly text: string;
}

// biome-ignore format: a table reads best in rows
export const TUTORIAL_HINTS: readonly TutorialHint[] = [
  { x: 1, y: 1, width: 8, height: 8, text: 'Nothing moves until you do. Step on the smoke pot to take it.' },
  { x: 9, y: 1, width: 9, height: 8, text: 'Rubble crunches, and wakes sleepers. Go round it.' },
  { x: 18, y: 1, width: 15, height: 8, text: 'He sees only the tinted cells. Barrels and tables hide you.' },
  { x: 33, y: 1, width: 8, height: 8, text: 'Guards see far into light. Mushrooms are always dark.' },
  { x: 29, y: 9, width: 12, height: 5, text: 'Walk into a brazier to put it out.' },
  { x: 35, y: 14, width: 6, height: 4, text: 'Only you fit through a hole. A chest creaks, but is worth it.' },
  { x: 19, y: 10, width: 10, height: 8, text: 'Swim. Few guards see far into water, or follow you in.' },
  { x: 9, y: 10, width: 10, height: 8, text: 'He will not leave that door. Throw the bell to lure him off.' },
  { x: 4, y: 15, width: 5, height: 3, text: 'Walk into a guard to vault over him.' },
  { x: 1, y: 10, width: 5, height: 5, text: 'If you are seen, run, break his sight, and hide. Now go down.' },
];

export function firstFloor(): Level {
  return readLevel({ rows: ROWS, error: (cause) => new InputError(cause) });
}

/** False for a level file, even one at depth 1. */
export function isFirstFloor({ state }: HeistWorld): boolean {
  return state.depth === 1 && state.lastDepth > 1;
}
