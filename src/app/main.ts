// Starts the game in a page. Only the menus are loaded at first: each mode, online play, packs and each tool are imported
// when they are first wanted. docs/hosting.md tells how the build splits them.

import { modeBundlePath } from '../assets/asset-bundle.ts';
import { BUILT_PACK_NAME, isBuiltSite } from '../assets/site-table.ts';
import { InputError, messageOf } from '../core/input-error.ts';
import { BrowserDriver } from '../drivers/browser/driver.ts';
import { pageParameters } from '../drivers/browser/links.ts';
import { ArtLoader } from '../drivers/browser/loading/art-loader.ts';
import { loadEarlyLanguage } from '../drivers/browser/loading/early-language.ts';
import { LateArt } from '../drivers/browser/loading/late-art.ts';
import { LateAudio } from '../drivers/browser/loading/late-audio.ts';
import { LateBots } from '../drivers/browser/loading/late-bots.ts';
import {
  dropOfflineCopy,
  holdOwnFiles,
  keepOfflineCopyWhenIdle,
} from '../drivers/browser/loading/offline.ts';
import { retryUntilLoaded } from '../drivers/browser/loading/retry.ts';
import { addStyleSheet, fetchPart, importPart, isOwnError, SITE } from '../drivers/browser/loading/site.ts';
import { whenIdle } from '../drivers/browser/loading/when-idle.ts';
import { MessageBanner } from '../drivers/browser/message-banner.ts';
import { addShaderBar } from '../drivers/browser/shader-bar.ts';
import type { LazyMode, ModeDefinition } from '../modes/mode-definition.ts';
import { App } from '../shell/app.ts';
import type { ProfilerPanel } from '../shell/game/profiler-overlay.ts';
import { MENU_SOUNDS } from '../shell/ui/sounds.ts';
import { t } from '../text/messages.ts';
import { LAZY_MODES } from './lazy-modes.ts';
import { installWorkshop } from './workshop-launcher.ts';

const elementById = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const banner = new MessageBanner(elementById('message'));

/** With no error, withdraws the last. */
function report(error?: unknown): void {
  const cause = messageOf(error);
  const text = error instanceof InputError ? cause : t('page-fault', { cause });
  banner.show('fault', error === undefined ? [] : [text]);
}

/** A game from such a link has bots or friends from its first frame, so it waits for what others fetch late. */
const LINKS_THAT_NEED_ALL = ['watch', 'players', 'room', 'workshop'];

/** A first visit fetches the sound after this long a pause in the menus, or else once its game runs. */
const SOUND_IDLE_MS = 800;

/** Makes a mode bring its art and its sounds with it, so that it can be shown as soon as the shell has it. */
function withAssets(
  { info, load, bots }: LazyMode,
  art: ArtLoader,
  lateArt: LateArt,
  audio: LateAudio,
): LazyMode {
  let definition: ModeDefinition | undefined;
  async function loadWithAssets(): Promise<ModeDefinition> {
    // The files come before the code, since each animation that is defined must find its sheet.
    await Promise.all([art.addBundle(modeBundlePath(info.id)), fetchPart(info.id)]);
    const loaded = await importPart(info.id, load);
    lateArt.expect(info.id, loaded.presentation?.lateSheets);
    await art.refresh();
    audio.prepare(loaded.presentation?.sounds ?? []);
    const lateBots = bots && new LateBots(bots, banner);
    if (LINKS_THAT_NEED_ALL.some((key) => key in pageParameters()))
      await Promise.all([lateArt.load(), lateBots?.load()]);
    const { loadGhost } = loaded;
    return {
      ...loaded,
      ...(lateBots && { bots: lateBots }),
      // A ghost may have relics, or friends, from its first frame.
      ...(loadGhost && {
        loadGhost: async () => (await Promise.all([importPart('ghost', loadGhost), lateArt.load()]))[0],
      }),
    };
  }
  return { info, load: async () => (definition ??= await loadWithAssets()) };
}

async function loadInspector(app: App, { display }: ArtLoader): Promise<ProfilerPanel | undefined> {
  try {
    const [{ Inspector }] = await Promise.all([
      importPart('inspector', () => import('../tools/inspector/inspector.ts')),
      addStyleSheet('inspector.css'),
    ]);
    return new Inspector(app, display);
  } catch (error) {
    app.message({ kind: 'notify', notice: messageOf(error) });
    return undefined;
  }
}

const importPacks = () => importPart('packs', () => import('./packs.ts'));

async function startGame(): Promise<void> {
  const link = pageParameters();
  // This download overlaps the title's art. If it fails, it is tried again and reported when the link is followed.
  if (link.mode) fetchPart(link.mode.toLowerCase()).catch(() => {});
  const art = await ArtLoader.show(elementById('game') as HTMLCanvasElement, banner);
  const audio = new LateAudio(banner);
  audio.prepare(Object.values(MENU_SOUNDS));
  const driver = new BrowserDriver(art.display, audio, elementById('menu'));
  driver.onFault = report;
  driver.fetchLanguage = fetchPart;
  let started: App | undefined;
  const lateArt = new LateArt(art, banner, {
    hasLeftMenus: () => !['title', 'start'].includes(started?.model.page ?? 'title'),
    pause: () => started?.message({ kind: 'interrupted' }),
  });
  const modes = LAZY_MODES.map((mode) => withAssets(mode, art, lateArt, audio));
  const ownDefinitions = () => Promise.all(modes.map((mode) => mode.load()));
  const page = { art, audio, lateArt, banner, ownDefinitions };
  const hasPack = link.pack ?? BUILT_PACK_NAME in SITE.files;
  const pack = hasPack
    ? await (await retryUntilLoaded(banner, importPacks)).startPack(page, driver.storage)
    : undefined;
  driver.storage = pack?.storage ?? driver.storage;
  // A pack that does not start takes its link's game out of the address.
  const app: App = new App(driver, pack?.definitions ?? modes, pageParameters());
  started = app;
  app.dispatch({ kind: 'packsChanged', packs: { playing: pack?.playing, canSwitch: true } });
  driver.onPackRequest = (request) =>
    importPacks().then(
      ({ handlePackRequest }) => handlePackRequest(page, app, request),
      (error) => app.message({ kind: 'notify', notice: messageOf(error) }),
    );
  banner.allowClosing();
  driver.openNetwork = async () => {
    const { pageNetwork } = await importPart('online', () => import('./online.ts'));
    return pageNetwork();
  };
  app.profiler.loadPanel = () => loadInspector(app, art);
  driver.openWorkshop = installWorkshop({ ...page, app, driver }, lateArt, report);
  if ('workshop' in link || (art.haveShadersHung && !pack?.playing)) driver.openWorkshop();
  addShaderBar(art, driver.openWorkshop);
  if (art.bundle.isLive) {
    dropOfflineCopy();
    art.listenForReloads((notice) => app.message({ kind: 'notify', notice }), report);
  }
  const activity = {
    isLoading: () => app.modeLoader.isWaiting,
    isPlaying: () => app.shownSession !== undefined,
  };
  keepOfflineCopyWhenIdle(activity);
  const isDownloaded = !isBuiltSite(SITE) || Boolean(navigator.serviceWorker?.controller);
  if (isDownloaded) void audio.load();
  else void whenIdle(activity, SOUND_IDLE_MS).then(() => audio.load());
  // For the browser tests and the console. It is not an interface: it changes with the code.
  Object.assign(globalThis, { deepfuseInternals: Object.assign(app, { lateArt }) });
  await app.loaded;
  pack?.onLoaded(app);
}

async function startBench(): Promise<void> {
  const [{ openBench }] = await retryUntilLoaded(banner, () =>
    Promise.all([importPart('bench', () => import('./bench.ts')), addStyleSheet('bench.css')]),
  );
  openBench(pageParameters().bench);
}

// index.html has checked the browser, and shows this notice in one that is too old.
if (elementById('too-old').hidden) {
  addEventListener('error', (event) => isOwnError(event) && report(event.error));
  holdOwnFiles();
  ('bench' in pageParameters() ? startBench() : startGame()).catch(async (error) => {
    report(error);
    await loadEarlyLanguage();
    report(error);
  });
}
