import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchemas } from '../package/schemas.mjs';

const SIMULATION = /(^|[\\/])src[\\/]modes[\\/]\w+[\\/]sim[\\/].*\.ts$/;
const WORKSHOP_LIST = /[\\/]moved-descriptions\.ts$/;
/** A quoted sentence. */
const SENTENCE = /'[A-Z][^'\\\n]* [^'\\\n]*\.'|"[A-Z][^"\\\n]* [^"\\\n]*\."/g;

/**
 * The fields of content describe themselves, for the JSON Schemas and the workshop. No player reads that, so the site
 * has those sentences in the workshop's script, and leaves their numbers in the modes'.
 */
export function stripDescriptions() {
  const described = JSON.stringify(jsonSchemas());
  const paths = readdirSync('src/modes', { recursive: true }).map((name) => join('src/modes', name));
  const literals = paths
    .filter((path) => SIMULATION.test(path))
    .sort()
    .flatMap((path) => readFileSync(path, 'utf8').match(SENTENCE) ?? []);
  const moved = [...new Set(literals)].filter((literal) =>
    described.includes(`"description":"${literal.slice(1, -1)}`),
  );
  const strip = (literal) => (moved.includes(literal) ? `'${moved.indexOf(literal)}'` : literal);
  return (path, contents) => {
    if (WORKSHOP_LIST.test(path)) return `export const MOVED_DESCRIPTIONS = [${moved}];`;
    return SIMULATION.test(path) ? contents.replace(SENTENCE, strip) : contents;
  };
}
