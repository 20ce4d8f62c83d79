import { charges, flutters, hunts, type Trait, wanders } from './traits.ts';

export interface MonsterKind {
  /** Also names its sheet, `sprites/actors/NAME`. */
  readonly name: string;
  /** Its letter in a level file, and on a text screen. */
  readonly symbol: string;
  /** Its share of a cave's monsters, against the other rows. */
  readonly frequency: number;
  readonly hearts: number;
  readonly speed: number;
  readonly flies: boolean;
  /** How many cells it sees when awake. Asleep, it sees half as far. */
  readonly sight: number;
  /** How far a noise carries to it, as a share of the noise's own reach. */
  readonly hearingPercent: number;
  /** Tried in order, whenever it is at rest, until one acts. */
  readonly traits: readonly Trait[];
}

// biome-ignore format: a table reads best in rows
export const MONSTERS: readonly MonsterKind[] = [
  { name: 'slime', symbol: 's', frequency: 3, hearts: 1, speed: 48, flies: false, sight: 8, hearingPercent: 100, traits: [hunts, wanders] },
  { name: 'bat',   symbol: 'b', frequency: 1, hearts: 1, speed: 96, flies: true,  sight: 5, hearingPercent: 250, traits: [flutters, hunts, wanders] },
  { name: 'crab',  symbol: 'c', frequency: 1, hearts: 2, speed: 32, flies: false, sight: 8, hearingPercent: 100, traits: [charges, hunts, wanders] },
];
