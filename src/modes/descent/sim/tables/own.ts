// The game's own content, which goes through the same reader and checks as a pack's.
import { OWN_CONTENT, tablesOf } from './compile.ts';

export { OWN_CONTENT };

/** For making the mode, and for benchmarks. Systems, bots and views read `world.tables`. */
export const OWN_TABLES = tablesOf(OWN_CONTENT);
