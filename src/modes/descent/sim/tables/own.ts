// The game's own content, which goes through the same reader and checks as a pack's.
import { readContent } from '../../../../engine/content/read-content.ts';
import { CONTENT_FILES } from '../content-files.ts';
import { FORMAT, tablesOf } from './compile.ts';

export const OWN_CONTENT = readContent(FORMAT, CONTENT_FILES);

/** For making the mode, and for benchmarks. Systems, bots and views read `world.tables`. */
export const OWN_TABLES = tablesOf(OWN_CONTENT);
