// Loads the workshop's script when it is first wanted, and hands it the parts of the running game that it works with.
import { Banner } from '../drivers/browser/banner.ts';
import { Display } from '../drivers/browser/display.ts';
import { addToPage } from '../drivers/browser/site.ts';
import { loadSheet } from '../renderer/loaded-sheet.ts';
import { ANIMATIONS } from '../scene/animation-ref.ts';
import { Scene } from '../scene/scene.ts';
import { HAZARD_MATERIALS, TileLayer } from '../scene/tile-layer.ts';
import type { CreateWorkshop, RunningGame, Workshop } from '../tools/workshop/host.ts';

const KEY = 'F4';

async function loadWorkshop(game: RunningGame): Promise<Workshop> {
  await Promise.all([addToPage('workshop.js'), addToPage('workshop.css'), game.art.loadPlainFiles()]);
  const create: CreateWorkshop = Reflect.get(globalThis, 'deepfuseWorkshop');
  return create({
    ...game,
    animations: ANIMATIONS,
    hazardMaterials: HAZARD_MATERIALS,
    loadSheet,
    createScene: () => new Scene(),
    createTileLayer: (width, height, style) => new TileLayer(width, height, style),
    createDisplay: (canvas, assets) => new Display(canvas, new Banner(document.createElement('p')), assets),
  });
}

/** Listens for the workshop's key, and returns a function that opens it. */
export function installWorkshop(game: RunningGame, report: (error?: unknown) => void): () => void {
  let loading: Promise<Workshop> | undefined;
  function use(action: keyof Workshop): void {
    loading ??= loadWorkshop(game);
    loading.then(
      (workshop) => workshop[action](),
      (error) => {
        loading = undefined;
        report(error);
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
