import type { BrowserDriver } from '../../drivers/browser/driver.ts';
import type { PackTarget } from '../../drivers/browser/packs/apply-pack.ts';
import type { App } from '../../shell/app.ts';

/** The running game, which the workshop works on. */
export interface WorkshopHost extends PackTarget {
  readonly app: App;
  readonly driver: BrowserDriver;
}

export interface Workshop {
  open(): void;
  toggle(): void;
}
