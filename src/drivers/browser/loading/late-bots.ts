// Fetches a mode's bots as a separate script when a game first has one, since most visits never use them.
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
    // The script may not have loaded yet. The game does not tick until it has, so the bot is created in the first tick.
    let bot: Bot | undefined;
    return () => {
      bot ??= (this.loaded as Bots<AnyWorld>).create(world, name, seat, seed);
      return bot();
    };
  }
}
