import { InputError, messageOf } from '../core/input-error.ts';
import { Art } from '../drivers/browser/art.ts';
import { Speaker } from '../drivers/browser/audio.ts';
import { Banner } from '../drivers/browser/banner.ts';
import { BrowserDriver } from '../drivers/browser/driver.ts';
import { pageParameters } from '../drivers/browser/links.ts';
import { dropOfflineCopy, holdOwnFiles } from '../drivers/browser/offline.ts';
import { addToPage } from '../drivers/browser/site.ts';
import { onlineDefinitionOf } from '../modes/mode-definition.ts';
import { App } from '../shell/app.ts';
import { MENU_SOUNDS } from '../shell/ui/sounds.ts';
import { loadTheRest } from './hosted.ts';
import { MODE_DEFINITIONS } from './modes.ts';
import { onlineDoor } from './online-door.ts';
import { installWorkshop } from './workshop-loader.ts';

const elementById = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const banner = new Banner(elementById('message'));

/** With no error, withdraws the last. */
function report(error?: unknown): void {
  const isExpected = error instanceof InputError;
  const text = isExpected
    ? error.message
    : `Deepfuse hit a fault: ${messageOf(error)}\nReload the page to carry on.`;
  banner.say('fault', error === undefined ? [] : [text]);
}

async function start(): Promise<void> {
  const art = await Art.show(elementById('game') as HTMLCanvasElement, banner);
  const speaker = new Speaker(
    new Set([
      ...Object.values(MENU_SOUNDS),
      ...MODE_DEFINITIONS.flatMap(({ presentation }) => presentation?.sounds ?? []),
    ]),
  );
  const driver = new BrowserDriver(art.display, speaker, elementById('menu'));
  driver.openNetwork = onlineDoor(onlineDefinitionOf(MODE_DEFINITIONS));
  const app = new App(driver, MODE_DEFINITIONS, pageParameters());
  loadTheRest(art.packed, app, driver, banner);
  if (art.bundle.isLive) dropOfflineCopy();
  if (art.bundle.isLive) art.followServer((notice) => app.message({ kind: 'notify', notice }), report);
  driver.openWorkshop = installWorkshop({ app, art, driver }, report);
  if ('workshop' in pageParameters() || art.areShadersHeld) driver.openWorkshop();
  // For the browser tests and the console. It is not an interface: it changes with the code.
  Object.assign(globalThis, { deepfuseInternals: app });
}

addEventListener('error', (event) => report(event.error ?? event.message));
holdOwnFiles();
if ('bench' in pageParameters()) addToPage('bench.js').catch(report);
else start().catch(report);
