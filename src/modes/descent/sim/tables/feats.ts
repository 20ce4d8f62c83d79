import type { DescentWorld } from '../world.ts';

export interface Feat {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** By its name in KITS or FINDS. */
  readonly unlocks: { readonly kind: 'kit' | 'relic'; readonly name: string };
  /** Asked at the end of a run, won or lost. */
  isDone(world: DescentWorld): boolean;
}

const kit = (name: string): Feat['unlocks'] => ({ kind: 'kit', name });
const relic = (name: string): Feat['unlocks'] => ({ kind: 'relic', name });

// biome-ignore format: a table reads best in rows
export const FEATS: readonly Feat[] = [
  { name: 'first-hatch', title: 'Going down', description: 'Clear a floor.',
    unlocks: kit('mason'), isDone: ({ state }) => state.floorsCleared >= 1 },
  { name: 'steady-hands', title: 'Steady hands', description: 'Defuse 5 mines in one run.',
    unlocks: kit('trickster'), isDone: ({ state }) => state.defusals >= 5 },
  { name: 'domino', title: 'Domino', description: 'Set off a chain of 6 blasts.',
    unlocks: relic('plunger'), isDone: ({ state }) => state.longestChain >= 6 },
  { name: 'on-a-roll', title: 'On a roll', description: 'Raise the multiplier to 9.',
    unlocks: relic('mainspring'), isDone: ({ state }) => state.bestMultiplier >= 9 },
  { name: 'pest-control', title: 'Pest control', description: 'See off 15 monsters in one run.',
    unlocks: relic('thunder-cap'), isDone: ({ state }) => state.kills >= 15 },
  { name: 'powder-monkey', title: 'Powder monkey', description: 'Lay 25 bombs in one run.',
    unlocks: kit('sapper'), isDone: ({ state }) => state.bombsLaid >= 25 },
  { name: 'minesweeper', title: 'Clean sweep', description: 'Defuse 40 mines in one run.',
    unlocks: relic('salve'), isDone: ({ state }) => state.defusals >= 40 },
  { name: 'tiptoe', title: 'Tiptoe', description: 'Clear 3 floors in a run with no more than 3 bombs laid.',
    unlocks: kit('burglar'), isDone: ({ state }) => state.floorsCleared >= 3 && state.bombsLaid <= 3 },
  { name: 'giant-killer', title: 'Giant killer', description: 'Bring down the golem.',
    unlocks: relic('apron'), isDone: ({ state }) => state.guardiansKilled >= 1 },
];
