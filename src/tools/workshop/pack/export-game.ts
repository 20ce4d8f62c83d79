// Makes one HTML file that plays a pack, from the game's single file.
import { type AssetBundle, type AssetFiles, BUNDLE_PATH } from '../../../assets/asset-bundle.ts';
import { pathsOf } from '../../../assets/asset-paths.ts';
import { SINGLE_FILE_NAME, tableIn } from '../../../assets/site-table.ts';
import { InputError } from '../../../core/input-error.ts';
import { fetchFile, OWN_SINGLE_FILE } from '../../../drivers/browser/loading/site.ts';
import { singleFileWithPack } from '../../../packs/embed-pack.ts';
import type { Pack } from '../../../packs/pack-file.ts';

/** `served` is the art that the workshop shows under the pack, which a server may have changed since it was built. */
export async function gameOfPack({ info, files }: Pack, served: AssetFiles): Promise<string> {
  const html =
    OWN_SINGLE_FILE ??
    (await fetchFile(SINGLE_FILE_NAME).then(
      (response) => response.text(),
      () => '',
    ));
  const bundle = tableIn(html)?.files[BUNDLE_PATH];
  if (!bundle || !('text' in bundle) || !/<\/html>\s*$/.test(html))
    throw new InputError(
      `The game is made from ${SINGLE_FILE_NAME}, which did not arrive from this site. Check that you are online, and that the site has that file beside its page. Export pack works without it.`,
    );
  const built = (JSON.parse(bundle.text) as AssetBundle).files;
  const newer = Object.keys(served)
    .filter((path) => served[path] !== built[path])
    .flatMap(pathsOf);
  const art = newer.flatMap((path) => (path in served ? [[path, served[path]]] : []));
  return singleFileWithPack(html, { info, files: { ...Object.fromEntries(art), ...files } });
}
