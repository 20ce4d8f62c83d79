// The sheets that a mode's first level never draws are fetched once its game has begun, so that it begins sooner.
import { lateBundlePath } from '../../../assets/asset-bundle.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import type { Scene } from '../../../scene/scene.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../../../scene/sprite-list.ts';
import type { MessageBanner } from '../message-banner.ts';
import type { ArtLoader } from './art-loader.ts';
import { retryUntilLoaded } from './retry.ts';
import { SITE } from './site.ts';

interface LateArtHost {
  /** Whether the player has gone past the title and the start page. */
  hasLeftMenus(): boolean;
  pause(): void;
}

function drawsAnyOf({ sprites, overlay, tiles }: Scene, sheets: ReadonlySet<string>): boolean {
  function lists({ count, words }: SpriteList): boolean {
    for (let sprite = 0; sprite < count; sprite++) {
      const id = words[sprite * SPRITE_WORDS + Word.animationAndFlags] & 0xffff;
      if (sheets.has(ANIMATIONS[id]?.sheet)) return true;
    }
    return false;
  }
  return lists(sprites) || lists(overlay) || sheets.has(tiles?.style.materials.floor.sheet ?? '');
}

export class LateArt {
  private readonly art: ArtLoader;
  private readonly banner: MessageBanner;
  private readonly host: LateArtHost;
  private readonly missingBundles = new Set<string>();
  private loading: Promise<void> | undefined;

  constructor(art: ArtLoader, banner: MessageBanner, host: LateArtHost) {
    this.art = art;
    this.banner = banner;
    this.host = host;
  }

  /** Call once a mode's code has run, and before the art is refreshed. Only a built site has its sheets apart. */
  expect(mode: string, sheets: readonly string[] = []): void {
    const path = lateBundlePath(mode);
    if (!(path in SITE.files)) return;
    for (const sheet of sheets) this.art.awaitedSheets.add(sheet);
    if (this.missingBundles.size === 0) requestAnimationFrame(() => this.watch());
    this.missingBundles.add(path);
  }

  /** Fetches whatever is still expected. */
  async load(): Promise<void> {
    for (const path of this.missingBundles) {
      await this.art.addBundle(path);
      await this.art.refresh();
      this.missingBundles.delete(path);
    }
  }

  /** A saved game may need a sheet at once. Nobody may meet a monster unseen, so that game waits. */
  private watch(): void {
    const { scene, assets } = this.art.display;
    const isNeeded = scene !== undefined && drawsAnyOf(scene, assets.awaited);
    if (isNeeded) this.host.pause();
    if (isNeeded || this.host.hasLeftMenus())
      this.loading ??= retryUntilLoaded(this.banner, () => this.load()).then(() => {
        this.loading = undefined;
      });
    if (this.missingBundles.size > 0) requestAnimationFrame(() => this.watch());
  }
}
