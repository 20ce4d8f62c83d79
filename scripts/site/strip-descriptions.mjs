import { readFileSync } from 'node:fs';
import { jsonSchemas } from '../package/schemas.mjs';

const SIMULATION = /[\\/]src[\\/]modes[\\/]\w+[\\/]sim[\\/].*\.ts$/;
/** A quoted sentence. */
const SENTENCE = /'[A-Z][^'\\\n]* [^'\\\n]*\.'|"[A-Z][^"\\\n]* [^"\\\n]*\."/g;

/**
 * The fields of content describe themselves, for the JSON Schemas. No player reads that, so the site's scripts leave
 * it out, and whatever shows a description must take it from those schemas.
 */
export function stripDescriptions() {
  const described = JSON.stringify(jsonSchemas());
  const strip = (literal) => (described.includes(`"description":"${literal.slice(1, -1)}`) ? "''" : literal);
  return {
    name: 'strip descriptions',
    setup: (build) =>
      build.onLoad({ filter: SIMULATION }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace(SENTENCE, strip),
        loader: 'ts',
      })),
  };
}
