import type { Brush } from '../../../modes/workbench.ts';
import type { Host } from '../host.ts';
import { box, heading } from '../parts/controls.ts';
import type { MapView } from '../parts/map-view.ts';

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
  private readonly well = box('well');
  readonly root = box('terrain-preview', heading('Auto-tiled'), this.well);
  private readonly host: Host;
  private readonly map: MapView;

  constructor(host: Host, map: MapView) {
    this.host = host;
    this.map = map;
  }

  /** Hides itself for any other sheet. */
  show(name: string): void {
    const { host, map, well } = this;
    const terrain = host.app.model.definitions
      .flatMap(({ workbench }) => workbench?.terrains ?? [])
      .find(({ pieces, materials }) =>
        [...pieces.flat(), ...Object.values(materials), ...host.hazardMaterials].some(
          ({ sheet }) => sheet === name,
        ),
      );
    this.root.hidden = !terrain;
    if (!terrain) return;
    if (map.canvas.parentElement !== well) well.replaceChildren(map.canvas);
    map.show(
      { rows: ROWS, brushes: BRUSHES, terrain },
      { width: well.offsetWidth, height: well.offsetHeight },
    );
  }

  frame(): void {
    if (!this.root.hidden) this.map.frame();
  }
}
