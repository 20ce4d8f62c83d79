/** The totals of a run that feats are judged by. */
// biome-ignore format: a list of names
type Total =
  | 'floorsCleared' | 'defusals' | 'longestChain' | 'bestMultiplier' | 'kills' | 'bombsLaid' | 'guardiansKilled';

/** It unlocks the kits and relics that name it in `unlockedBy`. */
export interface Feat {
  readonly name: string;
  isDone(world: { readonly state: Readonly<Record<Total, number>> }): boolean;
}

export const FEATS: readonly Feat[] = [
  { name: 'first-hatch', isDone: ({ state }) => state.floorsCleared >= 1 },
  { name: 'steady-hands', isDone: ({ state }) => state.defusals >= 5 },
  { name: 'domino', isDone: ({ state }) => state.longestChain >= 6 },
  { name: 'on-a-roll', isDone: ({ state }) => state.bestMultiplier >= 9 },
  { name: 'pest-control', isDone: ({ state }) => state.kills >= 15 },
  { name: 'powder-monkey', isDone: ({ state }) => state.bombsLaid >= 25 },
  { name: 'minesweeper', isDone: ({ state }) => state.defusals >= 40 },
  { name: 'tiptoe', isDone: ({ state }) => state.floorsCleared >= 3 && state.bombsLaid <= 3 },
  { name: 'giant-killer', isDone: ({ state }) => state.guardiansKilled >= 1 },
];

export const FEAT_NAMES = FEATS.map(({ name }) => name);
