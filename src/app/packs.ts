// Packs in the page. It is imported only when a pack is on, or the player asks about them.
import { InputError } from '../core/input-error.ts';
import { pageParameters } from '../drivers/browser/links.ts';
import { loadEarlyLanguage } from '../drivers/browser/loading/early-language.ts';
import { applyPack } from '../drivers/browser/packs/apply-pack.ts';
import { loadBuiltPack, loadPack, urlOfSource } from '../drivers/browser/packs/load-pack.ts';
import {
  fetchQuestion,
  type PackPage,
  shadersQuestion,
  showRefusal,
} from '../drivers/browser/packs/pack-menus.ts';
import { addressWith, hasAgreedToFetch } from '../drivers/browser/packs/sources.ts';
import { showWayBack } from '../drivers/browser/packs/way-back.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import { storageOfPack } from '../packs/pack-storage.ts';
import type { App } from '../shell/app.ts';
import type { PackInfo } from '../shell/menus/packs.ts';
import type { Storage } from '../shell/storage/storage.ts';
import { t } from '../text/messages.ts';

export { handlePackRequest } from '../drivers/browser/packs/pack-menus.ts';

/** What the shell starts with. Without `playing`, it is the game's own title, which then says why. */
export interface PackStart {
  readonly playing?: PackInfo;
  readonly definitions?: readonly ModeDefinition[];
  readonly storage?: Storage;
  /** Call once the shell has read its settings, and so has its language. */
  onLoaded(app: App): void;
}

/** The link's game would be another without its pack, so the address gives it up too. */
function withoutPack(onLoaded: PackStart['onLoaded']): PackStart {
  history.replaceState(null, '', addressWith(''));
  return { onLoaded };
}

async function start(page: PackPage, storage: Storage): Promise<PackStart> {
  const [source, address] = [pageParameters().pack, location.href];
  const url = source === undefined ? undefined : urlOfSource(source);
  if (url && url.origin !== location.origin && !hasAgreedToFetch(source))
    return withoutPack((app) => app.dispatch({ kind: 'ask', question: fetchQuestion(source, url, address) }));
  const [pack] = await Promise.all([
    source ? loadPack(page, source) : loadBuiltPack(),
    page.ownDefinitions(),
  ]);
  page.art.disableShadersIfHung(pack.files);
  const definitions = await applyPack(page, pack);
  document.title = pack.info.title;
  showWayBack(() => addressWith(''));
  return {
    playing: pack.info,
    definitions,
    storage: storageOfPack(storage, pack.info.name),
    onLoaded(app) {
      if (page.art.haveShadersHung) app.dispatch({ kind: 'ask', question: shadersQuestion() });
    },
  };
}

/** Loads and applies the pack that the page's address names, before the shell starts. */
export async function startPack(page: PackPage, storage: Storage): Promise<PackStart> {
  await loadEarlyLanguage();
  page.banner.show('pack', [t('packs-loading')]);
  try {
    return await start(page, storage);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withoutPack(() => showRefusal(page.banner, error));
  } finally {
    page.banner.show('pack', []);
  }
}
