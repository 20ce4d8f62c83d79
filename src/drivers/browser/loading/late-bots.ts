// A mode's bots can be a part of their own, since most visits never use them.
import type { AnyWorld } from '../../../ecs/world.ts';
import type { Bot } from '../../../engine/mode.ts';
import type { Bots, LazyBots } from '../../../modes/mode-definition.ts';
import type { MessageBanner } from '../message-banner.ts';
import { retryUntilLoaded } from './retry.ts';
import { importPart } from './site.ts';

export class LateBots implements Bots<AnyWorld> {
  readonly names: readonly string[];
  private readonly lazy: LazyBots;
  private readonly banner: MessageBanner;
  private loaded: Bots<AnyWorld> | undefined;
  private loading: Promise<void> | undefined;

  constructor(lazy: LazyBots, banner: MessageBanner) {
    this.names = lazy.names;
    this.lazy = lazy;
    this.banner = banner;
  }

  async load(): Promise<void> {
    this.loaded ??= await importPart('bots', this.lazy.load);
  }

  isOnItsWay(): boolean {
    if (!this.loaded) this.loading ??= retryUntilLoaded(this.banner, () => this.load());
    return !this.loaded;
  }

  create(world: AnyWorld, name: string, seat: number, seed: string): Bot {
    // A game takes no tick while the code is on its way, so the bot is made for its first.
    let bot: Bot | undefined;
    return () => {
      bot ??= (this.loaded as Bots<AnyWorld>).create(world, name, seat, seed);
      return bot();
    };
  }
}
