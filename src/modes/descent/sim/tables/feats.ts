import type { DescentWorld } from '../world.ts';

export interface Feat {
  readonly name: string;
  /** By its name in KITS or FINDS. */
  readonly unlocks: { readonly kind: 'kit' | 'relic'; readonly name: string };
  /** Asked at the end of a run, won or lost. */
  isDone(world: DescentWorld): boolean;
}

const kit = (name: string): Feat['unlocks'] => ({ kind: 'kit', name });
const relic = (name: string): Feat['unlocks'] => ({ kind: 'relic', name });

// biome-ignore format: a table reads best in rows
export const FEATS: readonly Feat[] = [
  { name: 'first-hatch', unlocks: kit('mason'), isDone: ({ state }) => state.floorsCleared >= 1 },
  { name: 'steady-hands', unlocks: kit('trickster'), isDone: ({ state }) => state.defusals >= 5 },
  { name: 'domino', unlocks: relic('plunger'), isDone: ({ state }) => state.longestChain >= 6 },
  { name: 'on-a-roll', unlocks: relic('mainspring'), isDone: ({ state }) => state.bestMultiplier >= 9 },
  { name: 'pest-control', unlocks: relic('thunder-cap'), isDone: ({ state }) => state.kills >= 15 },
  { name: 'powder-monkey', unlocks: kit('sapper'), isDone: ({ state }) => state.bombsLaid >= 25 },
  { name: 'minesweeper', unlocks: relic('salve'), isDone: ({ state }) => state.defusals >= 40 },
  { name: 'tiptoe', unlocks: kit('burglar'), isDone: ({ state }) => state.floorsCleared >= 3 && state.bombsLaid <= 3 },
  { name: 'giant-killer', unlocks: relic('apron'), isDone: ({ state }) => state.guardiansKilled >= 1 },
];
