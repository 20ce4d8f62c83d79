export type PowerName = 'slow' | 'block' | 'decoy';

export interface Kit {
  readonly name: string;
  readonly power: PowerName;
  readonly bombs: number;
  /** Added to the rules' hearts. */
  readonly hearts: number;
  readonly relics: readonly string[];
}

/** What a run starts with. The first is open to all, and feats unlock the rest. */
// biome-ignore format: a table reads best in rows
export const KITS: readonly Kit[] = [
  { name: 'prospector', power: 'slow', bombs: 3, hearts: 0, relics: [] },
  { name: 'mason', power: 'block', bombs: 3, hearts: 0, relics: [] },
  { name: 'trickster', power: 'decoy', bombs: 3, hearts: 0, relics: [] },
  { name: 'sapper', power: 'block', bombs: 5, hearts: -1, relics: ['iron-boot', 'quick-match'] },
  { name: 'burglar', power: 'decoy', bombs: 0, hearts: -1, relics: ['felt-boots', 'canary'] },
];
