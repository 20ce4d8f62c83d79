import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HASHED_NAME, hashedFiles, isBuiltSite, SINGLE_FILE_NAME, tableIn } from '../assets/site-table.ts';
import { InputError, printable } from '../core/input-error.ts';
import { singleFileWithPack } from '../packs/embed-pack.ts';
import type { Pack } from '../packs/pack-file.ts';
import { PAGE_NAME, readPage } from '../server/built-site.ts';
import { packedSiteFiles, type SiteFiles } from '../server/packed-site.ts';
import { defineCommand } from './command.ts';
import { builtPath, openPackIfAny } from './open-pack.ts';
import { writeFolder } from './write-folder.ts';

/** What a site holds that its page does not list. */
const UNLISTED = ['sw.js', 'licences.txt'];

/** The hashed files that a built page lists. Undefined for any other page. */
function listedBy(html: string): string[] | undefined {
  const table = tableIn(html);
  if (!table || !isBuiltSite(table)) return undefined;
  return hashedFiles(table)
    .map(({ url }) => url)
    .filter((url) => HASHED_NAME.test(url));
}

/** What an earlier build wrote to this folder, which is all that the next may replace. */
function earlierBuildIn(folder: string): string[] {
  try {
    const listed = listedBy(readPage(folder));
    return listed ? [...listed, ...UNLISTED, SINGLE_FILE_NAME, PAGE_NAME] : [];
  } catch {
    return [];
  }
}

/** The page comes last, so that it never lists a file that is not there yet. */
function filesToWrite(site: string, pack: Pack | undefined): SiteFiles {
  const ownPage = readPage(site);
  const changed = pack && packedSiteFiles(site, ownPage, pack);
  const page = String(changed?.get(PAGE_NAME) ?? ownPage);
  const single = readFileSync(builtPath(SINGLE_FILE_NAME), 'utf8');
  const names = [...(listedBy(page) ?? []), ...UNLISTED];
  return new Map(names.map((name) => [name, changed?.get(name) ?? readFileSync(join(site, name))]))
    .set(SINGLE_FILE_NAME, pack ? singleFileWithPack(single, pack) : single)
    .set(PAGE_NAME, page);
}

export const build = defineCommand({
  name: 'build',
  summary: 'Writes the game as a static site, and as one HTML file.',
  options: {
    out: { value: 'DIR', help: 'where to write. Only the files of an earlier build there are replaced' },
    pack: { value: 'PATH', help: 'makes a pack the game: a folder or a zip' },
  },
  async run({ out, pack }) {
    if (out === undefined) throw new InputError('--out is missing; see "deepfuse build --help"');
    const site = builtPath('site');
    if (!existsSync(builtPath(SINGLE_FILE_NAME)))
      throw new InputError('the site has not been built; run "npm run build"');
    if (existsSync(out) && realpathSync(out) === realpathSync(site))
      throw new InputError(`--out: ${printable(out)} is what every build starts from; choose another folder`);
    const files = filesToWrite(site, await openPackIfAny(pack));
    const earlier = earlierBuildIn(out);
    writeFolder(out, files, earlier);
    for (const name of earlier) if (!files.has(name)) rmSync(join(out, name), { force: true });
    for (const name of [PAGE_NAME, SINGLE_FILE_NAME]) console.log(printable(join(out, name)));
  },
});
