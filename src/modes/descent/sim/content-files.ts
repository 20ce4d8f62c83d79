// `npm run build` writes this file from the contents of content/descent/.
import file0 from '../../../../content/descent/biomes.json';
import file1 from '../../../../content/descent/kits.json';
import file2 from '../../../../content/descent/monsters.json';
import file3 from '../../../../content/descent/moods.json';
import file4 from '../../../../content/descent/ranks.json';
import file5 from '../../../../content/descent/relics.json';
import file6 from '../../../../content/descent/rewards.json';
import file7 from '../../../../content/descent/tiles.json';
import file8 from '../../../../content/descent/vaults/cairn.txt';
import file9 from '../../../../content/descent/vaults/fence.txt';
import file10 from '../../../../content/descent/vaults/island.txt';
import file11 from '../../../../content/descent/vaults/pillars.txt';
import file12 from '../../../../content/descent/vaults/pit-bridge.txt';
import file13 from '../../../../content/descent/vaults/smelter.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/descent/biomes.json': JSON.stringify(file0),
  'content/descent/kits.json': JSON.stringify(file1),
  'content/descent/monsters.json': JSON.stringify(file2),
  'content/descent/moods.json': JSON.stringify(file3),
  'content/descent/ranks.json': JSON.stringify(file4),
  'content/descent/relics.json': JSON.stringify(file5),
  'content/descent/rewards.json': JSON.stringify(file6),
  'content/descent/tiles.json': JSON.stringify(file7),
  'content/descent/vaults/cairn.txt': file8,
  'content/descent/vaults/fence.txt': file9,
  'content/descent/vaults/island.txt': file10,
  'content/descent/vaults/pillars.txt': file11,
  'content/descent/vaults/pit-bridge.txt': file12,
  'content/descent/vaults/smelter.txt': file13,
};
