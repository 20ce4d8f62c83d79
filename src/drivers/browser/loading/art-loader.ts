import {
  type AssetBundle,
  type AssetFiles,
  type AssetUpdate,
  BUNDLE_PATH,
  isBundlePath,
  isShaderPath,
  SOURCES_PATH,
  STACK_PATH,
  withUpdate,
} from '../../../assets/asset-bundle.ts';
import type { Assets } from '../../../renderer/assets.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import { packAnimationListeners } from '../../../scene/row-looks.ts';
import { Display } from '../graphics/display.ts';
import { AdaptiveQuality } from '../graphics/quality.ts';
import type { MessageBanner } from '../message-banner.ts';
import { readChangedFiles } from '../storage/change-store.ts';
import { STORED_QUALITY } from '../storage/stored-quality.ts';
import { withStorage } from '../storage/with-storage.ts';
import { decodeAssets, fetchBundle } from './assets.ts';
import { listenForChanges } from './changes.ts';
import { retryUntilLoaded } from './retry.ts';
import { ShaderWatchdog } from './shader-watchdog.ts';
import { SITE } from './site.ts';

const SHADERS_OFF_KEY = 'deepfuse:shaders-off';

/** Loads the display's assets: the served files, overridden by a pack, or else by the changes made in the workshop. */
export class ArtLoader {
  bundle: AssetBundle;
  changes: AssetFiles;
  /** Edited shaders and all effects are disabled by the player or by a hang, until the player enables them again. */
  areShadersDisabled = false;
  haveShadersHung = false;
  /** Called when the display has new assets. */
  readonly listeners = new Set<() => void>();
  /** Sheets whose files are still to come, and so are not missing. */
  readonly awaitedSheets = new Set<string>();
  display!: Display;
  private readonly watchdog = new ShaderWatchdog();
  private latest: Promise<unknown> = Promise.resolve();
  private hasEveryBundle = false;
  private waiting: Promise<void> | undefined;

  private constructor(bundle: AssetBundle, changes: AssetFiles) {
    this.bundle = bundle;
    this.changes = changes;
    this.disableShadersIfHung(changes);
  }

  static async show(canvas: HTMLCanvasElement, banner: MessageBanner): Promise<ArtLoader> {
    // Storage that cannot be read cannot be written either, and the workshop says so then.
    const changes = await readChangedFiles().catch(() => ({}));
    const art = new ArtLoader(await retryUntilLoaded(banner, fetchBundle), changes);
    const assets = await art.decode();
    art.startWatchdog();
    art.display = new Display(canvas, banner, assets, new AdaptiveQuality(STORED_QUALITY));
    canvas.addEventListener('webglcontextlost', () => art.startWatchdog());
    packAnimationListeners.add(() => void art.refresh());
    return art;
  }

  private get hasChangedShaders(): boolean {
    return Object.keys(this.changes).some(isShaderPath);
  }

  /** Adds a mode's sheets to the bundle, where the site has them apart. Call `refresh` once its code has run. */
  async addBundle(path: string): Promise<void> {
    if (!(path in SITE.files)) return;
    const { files } = await fetchBundle(path);
    const had = this.bundle.files;
    this.bundle = {
      ...this.bundle,
      files: path === SOURCES_PATH ? { ...had, ...files } : { ...files, ...had },
    };
  }

  /** Draws with these files over the served ones. */
  showChanges(changes: AssetFiles): Promise<void> {
    this.changes = changes;
    return this.refresh();
  }

  /** Gives the display the sheets of every animation defined so far. Calls that come during one are joined into one more. */
  refresh(): Promise<void> {
    this.waiting ??= this.latest.then(() => {
      this.waiting = undefined;
      return this.apply();
    });
    this.latest = this.waiting.catch(() => {});
    return this.waiting;
  }

  /** For the files that the page starts with. */
  disableShadersIfHung(changes: AssetFiles): void {
    this.haveShadersHung = this.watchdog.hasFailed && Object.keys(changes).some(isShaderPath);
    this.areShadersDisabled =
      this.haveShadersHung || Boolean(withStorage(() => localStorage.getItem(SHADERS_OFF_KEY)));
    if (this.haveShadersHung) this.watchdog.keepFailure();
    else this.watchdog.clear();
  }

  /** The choice is kept for later visits. */
  disableShaders(): Promise<void> {
    this.areShadersDisabled = true;
    withStorage(() => localStorage.setItem(SHADERS_OFF_KEY, '1'));
    return this.refresh();
  }

  enableShaders(): Promise<void> {
    this.areShadersDisabled = this.haveShadersHung = false;
    withStorage(() => localStorage.removeItem(SHADERS_OFF_KEY));
    this.watchdog.clear();
    return this.refresh();
  }

  /** Hot-reloads the assets that the development server watches. A change of code reloads the page. */
  listenForReloads(notify: (notice: string) => void, report: (error?: unknown) => void): void {
    listenForChanges((change) => {
      if (change === 'code') location.reload();
      // One at a time, so that a slow load cannot land on top of a newer one.
      else this.latest = this.latest.then(() => this.reload(change, notify)).then(() => report(), report);
    });
  }

  private async reload(change: AssetUpdate | 'assets', notify: (notice: string) => void): Promise<void> {
    const [{ files: before }, { warnings }] = [this.bundle, this.display.assets];
    this.bundle = (change !== 'assets' && withUpdate(this.bundle, change)) || (await fetchBundle());
    await this.apply();
    const { files } = this.bundle;
    const hidden = Object.keys(this.changes).find(
      (path) => files[path] !== before[path] && files[path] !== this.changes[path],
    );
    const notice = hidden
      ? `${hidden} is hidden by your change in the workshop`
      : this.display.assets.warnings.find((warning) => !warnings.includes(warning));
    if (notice) notify(notice);
  }

  /** A pack's row may borrow a sheet of another mode, which the site has apart. Without it, a stand-in is drawn. */
  private addBorrowedSheets(): void {
    const isMissing = (path: string): boolean => !(path in this.bundle.files || path in this.changes);
    if (
      this.hasEveryBundle ||
      !ANIMATIONS.some((ref) => ref.isFromPack && isMissing(`sprites/${ref.sheet}.png`))
    )
      return;
    this.hasEveryBundle = true;
    const paths = Object.keys(SITE.files).filter((path) => isBundlePath(path) && path !== BUNDLE_PATH);
    void Promise.allSettled(paths.map((path) => this.addBundle(path))).then(() => this.refresh());
  }

  private async apply(): Promise<void> {
    this.addBorrowedSheets();
    const previous = this.display.assets;
    const assets = await this.decode(previous);
    const isNew = (path: string): boolean =>
      isShaderPath(path) && assets.files[path] !== previous.files[path];
    if (Object.keys(assets.files).some(isNew)) this.startWatchdog();
    this.display.setAssets(assets);
    for (const listener of this.listeners) listener();
  }

  private decode(previous?: Assets): Promise<Assets> {
    const { files, originals } = this.bundle;
    const shown = Object.entries(this.changes).filter(
      ([path]) => !(this.areShadersDisabled && isShaderPath(path)),
    );
    const awaited = new Set([...this.awaitedSheets].filter((sheet) => !(`sprites/${sheet}.png` in files)));
    return decodeAssets(
      { ...files, ...Object.fromEntries(shown), ...(this.areShadersDisabled && { [STACK_PATH]: '[]' }) },
      { ...files, ...originals },
      previous,
      awaited,
    );
  }

  private startWatchdog(): void {
    if (!this.areShadersDisabled && this.hasChangedShaders) this.watchdog.begin(() => this.display?.canDraw);
  }
}
