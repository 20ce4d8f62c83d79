import type { BrowserDriver } from '../../drivers/browser/driver.ts';
import type { ArtLoader } from '../../drivers/browser/loading/art-loader.ts';
import type { App } from '../../shell/app.ts';

/** The running game, which the workshop works on. */
export interface WorkshopHost {
  readonly app: App;
  readonly art: ArtLoader;
  readonly driver: BrowserDriver;
}

export interface Workshop {
  open(): void;
  toggle(): void;
}
