// What `deepfuse pack new` writes: a little of each kind of text file, to be changed.
import { MANIFEST_PATH } from './layout.ts';
import { formatManifest, packNameOf, packTitleOf } from './manifest.ts';
import { RULES_PATH } from './rules-file.ts';

/** Its dot keeps it out of the pack. Editors complete and check the JSON files from it. */
export const SCHEMA_FOLDER = '.schemas';

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

const TEXT = `# A message of the game's own name replaces it. The game's text/en.ftl lists them all.
descent-monster-slime = Jelly
`;

/** By path. */
export function starterPack(title: string): Record<string, string> {
  return {
    [MANIFEST_PATH]: formatManifest({
      $schema: `${SCHEMA_FOLDER}/pack.json`,
      name: packNameOf(title),
      title: packTitleOf(title),
      author: '',
      description: 'A short descent, with a new monster.',
    }),
    [RULES_PATH]: json({ 'descent/expedition': { hearts: 5 } }),
    'text/en.ftl': TEXT,
  };
}
