export type PowerName = 'slow' | 'block' | 'decoy';

export interface Kit {
  readonly name: string;
  readonly title: string;
  readonly lore: string;
  readonly power: PowerName;
  readonly bombs: number;
  /** Added to the rules' hearts. */
  readonly hearts: number;
  readonly relics: readonly string[];
}

/** What a run starts with. The first is open to all, and feats unlock the rest. */
// biome-ignore format: a table reads best in rows
export const KITS: readonly Kit[] = [
  { name: 'prospector', title: 'Prospector', power: 'slow', bombs: 3, hearts: 0, relics: [],
    lore: 'Three bombs, and the power to slow every monster.' },
  { name: 'mason', title: 'Mason', power: 'block', bombs: 3, hearts: 0, relics: [],
    lore: 'Three bombs, and a block to shut the tunnel behind you.' },
  { name: 'trickster', title: 'Trickster', power: 'decoy', bombs: 3, hearts: 0, relics: [],
    lore: 'Three bombs, and a decoy to draw monsters onto them.' },
  { name: 'sapper', title: 'Sapper', power: 'block', bombs: 5, hearts: -1, relics: ['iron-boot', 'quick-match'],
    lore: 'Five bombs, a block, the iron boot and the quick match, but only two hearts.' },
  { name: 'burglar', title: 'Burglar', power: 'decoy', bombs: 0, hearts: -1, relics: ['felt-boots', 'canary'],
    lore: 'Felt boots, a canary and a decoy, but two hearts and no bombs until you defuse some.' },
];
