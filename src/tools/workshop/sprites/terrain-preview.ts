import type { Brush } from '../../../modes/workshop.ts';
import { HAZARD_MATERIALS } from '../../../scene/tile-layer.ts';
import type { WorkshopHost } from '../host.ts';
import { box, heading } from '../widgets/controls.ts';
import type { MapView } from '../widgets/map-view.ts';

// biome-ignore format: a picture
const ROWS = [
  '###################',
  '###################',
  '######%%%%%%%%..###',
  '#####%%%%%%%%.....#',
  '###...%%..%%..#.%.#',
  '#..........%......#',
  '#.~~~~..%.....LLL.#',
  '#.~~~~~...__..LLL.#',
  '#..~~~..%%___...L.#',
  '##......%%%...OO..#',
  '###################',
];
const PLANES = { '.': [], '%': [0], '#': [0, 1], '~': [2], _: [3], L: [4], O: [5] };
const BRUSHES = Object.entries(PLANES).map(([symbol, planes]): Brush => ({ symbol, name: symbol, planes }));

/** A patch of auto-tiled ground, for a sheet that ground is made of. */
export class TerrainPreview {
  private readonly canvasArea = box('canvas-area');
  readonly root = box('terrain-preview', heading('Auto-tiled'), this.canvasArea);
  private readonly host: WorkshopHost;
  private readonly map: MapView;

  constructor(host: WorkshopHost, map: MapView) {
    this.host = host;
    this.map = map;
  }

  /** Hides itself for any other sheet. */
  show(name: string): void {
    const { host, map, canvasArea } = this;
    const terrain = host.app.model.definitions
      .flatMap(({ workshop }) => workshop?.terrains ?? [])
      .find(({ pieces, materials }) =>
        [...pieces.flat(), ...Object.values(materials), ...HAZARD_MATERIALS].some(
          ({ sheet }) => sheet === name,
        ),
      );
    this.root.hidden = !terrain;
    if (!terrain) return;
    if (map.canvas.parentElement !== canvasArea) canvasArea.replaceChildren(map.canvas);
    map.show(
      { rows: ROWS, brushes: BRUSHES, terrain },
      { width: canvasArea.offsetWidth, height: canvasArea.offsetHeight },
    );
  }

  animate(): void {
    if (!this.root.hidden) this.map.animate();
  }
}
