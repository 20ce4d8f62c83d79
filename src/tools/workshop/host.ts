import type { BrowserDriver } from '../../drivers/browser/driver.ts';
import type { Art } from '../../drivers/browser/loading/art.ts';
import type { App } from '../../shell/app.ts';

/** The running game, which the workshop works on. */
export interface WorkshopHost {
  readonly app: App;
  readonly art: Art;
  readonly driver: BrowserDriver;
}

export interface Workshop {
  open(): void;
  toggle(): void;
}
