// Listens for the workshop's key, and loads the workshop when it is first wanted.

import { SOURCES_PATH } from '../assets/asset-bundle.ts';
import { InputError, messageOf } from '../core/input-error.ts';
import type { LateArt } from '../drivers/browser/loading/late-art.ts';
import { addStyleSheet, fetchPart, importPart } from '../drivers/browser/loading/site.ts';
import { t } from '../text/messages.ts';
import type { Workshop, WorkshopHost } from '../tools/workshop/host.ts';

const KEY = 'F4';

/** The workshop edits every mode's sheets, rules and levels, so it needs them all. */
async function loadWorkshop(host: WorkshopHost, lateArt: LateArt): Promise<Workshop> {
  await Promise.all([host.app.modeLoader.load(), fetchPart('workshop'), addStyleSheet('workshop.css')]);
  await lateArt.load();
  await host.art.addBundle(SOURCES_PATH);
  await host.art.refresh();
  const { createWorkshop } = await importPart('workshop', () => import('../tools/workshop/workshop.ts'));
  return createWorkshop(host);
}

/** Returns a function that opens the workshop. */
export function installWorkshop(
  host: WorkshopHost,
  lateArt: LateArt,
  report: (error?: unknown) => void,
): () => void {
  let loading: Promise<Workshop> | undefined;
  let hasFailed = false;
  function use(action: keyof Workshop): void {
    // The workshop shows the player's own changes, which are set aside while a pack is on.
    if (host.app.model.packs.playing) {
      host.driver.onPackRequest?.({ kind: 'offerWorkshop' });
      return;
    }
    if (hasFailed) report();
    hasFailed = false;
    loading ??= loadWorkshop(host, lateArt);
    loading.then(
      (workshop) => workshop[action](),
      (error) => {
        loading = undefined;
        hasFailed = true;
        const advice = `${t('page-loading.no-workshop', { key: KEY })}\n${messageOf(error)}`;
        report(error instanceof InputError ? new InputError(advice) : error);
      },
    );
  }
  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== KEY || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) use('toggle');
  };
  addEventListener('keydown', onKey, { capture: true });
  return () => use('open');
}
