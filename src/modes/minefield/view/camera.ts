import { clamp } from '../../../core/numbers.ts';
import { type Size, xOf, yOf } from '../../../grid/grid.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Scene } from '../../../scene/scene.ts';
import { ZoomCamera } from '../../../scene/zoom-camera.ts';
import { boundsOf, groundAt, pixelX, pixelY } from './board/projection.ts';
import { FLAT, ISOMETRIC_SETS, type TileSet } from './board/tile-sets.ts';

/** A size at which the board is crisp: a set of art, and how many screen pixels each of its pixels takes. */
interface ZoomLevel {
  readonly set: TileSet;
  readonly scale: number;
}

/** In the view's pixels: the room that the HUD needs, and that the tools need under a flat board. */
const MARGIN = { side: 1, top: 24, bottom: 26, corner: 76 };
/** The margin for a board that fits between the HUD's corners, as the tip of an isometric one does. */
const TIP_MARGIN = 5;
/** A fitted board has at most this many view pixels to an art pixel. The player can zoom to twice that. */
const MOST_ENLARGEMENT = 2;
/** Zoom levels that are closer together than this factor are left out. */
const LEAST_STEP = 1.08;
/** A board that cannot fit starts with cells at least this wide, in the view's pixels. */
const COMFORTABLE_CELL = { isometric: 24, flat: 14 };
/** On a touch screen they start at least this wide, in CSS pixels. Both shapes then have the same area. */
const FINGER_CELL = { isometric: 64, flat: 32 };
/** How near to the edge of the view the keyboard's cursor may come, and how far past it a board may be dragged. */
const EDGE = 44;
/** How far up the view the tools and the buttons of a loss reach. A narrow view stacks them. */
export const BUTTONS_REACH = { wide: 30, narrow: 58 };

const bottomMarginOf = ({ isFlat }: TileSet): number => (isFlat ? MARGIN.bottom : TIP_MARGIN);
const cellWidth = ({ set, scale }: ZoomLevel): number => 2 * set.halfWidth * scale;

function zoomLevelsFor(isFlat: boolean, zoom: number): ZoomLevel[] {
  const scales = Array.from({ length: 2 * MOST_ENLARGEMENT * zoom }, (_, index) => index + 1);
  const all = (isFlat ? [FLAT] : ISOMETRIC_SETS).flatMap((set) => scales.map((scale) => ({ set, scale })));
  // The smaller sets are for fitting a large board, so they are never scaled beyond the HUD.
  const usable = all.filter(({ set, scale }) => isFlat || set === ISOMETRIC_SETS[0] || scale <= zoom);
  const levels: ZoomLevel[] = [];
  for (const level of usable.sort((a, b) => cellWidth(a) - cellWidth(b))) {
    if (levels.length === 0 || cellWidth(level) >= LEAST_STEP * cellWidth(levels[levels.length - 1]))
      levels.push(level);
  }
  return levels;
}

/** Fits the board to the window, until the player zooms or drags it. Zooming switches between sets of art. */
export class BoardCamera extends ZoomCamera {
  /** Counts pans, zooms and changes of view, so that the mouse can tell when the board has moved under it. */
  moveCount = 0;
  /** The view is narrow, or too small for an isometric board whose cells fit a finger. */
  isCramped = false;
  private readonly board: Size;
  private readonly prefersFlat: (isCramped: boolean) => boolean;
  private readonly isPlayed: boolean;
  /** Read only when the window changes, so that a first touch cannot move the board from under the finger. */
  private isForFingers = false;
  private levels: readonly ZoomLevel[] = [];
  private level = 0;
  private isFlatView = false;
  /** Until the player zooms, the board follows the size of the window. */
  private isFitted = true;
  private fittedTo = { width: 0, height: 0, zoom: 0 };

  constructor(board: Size, scene: Scene, prefersFlat: (isCramped: boolean) => boolean, isPlayed = false) {
    super(scene);
    this.board = board;
    this.prefersFlat = prefersFlat;
    this.isPlayed = isPlayed;
    this.followWindow();
  }

  get set(): TileSet {
    return this.levels[this.level].set;
  }

  protected get scale(): number {
    return this.levels[this.level].scale;
  }

  get showsWholeBoard(): boolean {
    return this.fits(this.levels[this.level]);
  }

  /** Whether over half a cell of the board lies beyond the side of the view that (dx, dy) points at. */
  runsOff(dx: number, dy: number): boolean {
    const { set, scene } = this;
    const { left, top, right, bottom } = boundsOf(set, this.board);
    if (dx < 0) return left + set.halfWidth < this.worldX(0);
    if (dx > 0) return right - set.halfWidth > this.worldX(scene.width);
    return dy < 0
      ? top + set.halfHeight < this.worldY(0)
      : bottom - set.halfHeight > this.worldY(scene.height);
  }

  get runsOffAnySide(): boolean {
    return this.runsOff(-1, 0) || this.runsOff(1, 0) || this.runsOff(0, -1) || this.runsOff(0, 1);
  }

  /** Whether the board, or the cliff under it, is in front of any of a box of the view. */
  covers(left: number, top: number, right: number, bottom: number): boolean {
    const { set, board } = this;
    const [west, east] = [this.worldX(left), this.worldX(right)];
    const [north, south] = [this.worldY(top) - set.halfWidth, this.worldY(bottom) + set.rise];
    // The corners of the box that reach farthest along each axis of the board.
    const leastX = groundAt(set, west, north).x;
    const mostX = groundAt(set, east, south).x;
    const leastY = groundAt(set, east, north).y;
    const mostY = groundAt(set, west, south).y;
    return mostX > -0.5 && mostY > -0.5 && leastX < board.width - 0.5 && leastY < board.height - 0.5;
  }

  viewX(cell: number): number {
    return this.toViewX(pixelX(this.set, xOf(this.board, cell), yOf(this.board, cell)));
  }

  viewY(cell: number): number {
    return this.toViewY(pixelY(this.set, xOf(this.board, cell), yOf(this.board, cell)));
  }

  /** Call in every frame. */
  aim(): void {
    this.followWindow();
    this.applyToScene();
  }

  /** Zooms about a point of the view. */
  zoom(steps: number, viewX: number, viewY: number): void {
    this.isFitted = false;
    this.changeAround(
      viewX,
      viewY,
      () => (this.level = clamp(this.level + steps, 0, this.levels.length - 1)),
    );
  }

  switchView(): void {
    this.isFlatView = !this.isFlatView;
    this.isFitted = true;
    this.changeAround(this.scene.width / 2, this.scene.height / 2, () => this.chooseZoomLevel());
  }

  /** Pans just far enough to show a cell. */
  bringIntoView(cell: number): void {
    const { width, height } = this.scene;
    const [x, y] = [this.viewX(cell), this.viewY(cell)];
    // A board that fits may still have been dragged out of view.
    if (this.showsWholeBoard && x > 0 && x < width && y > 0 && y < height) return;
    const [dx, dy] = [clamp(x, EDGE, width - EDGE) - x, clamp(y, EDGE, height - EDGE) - y];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** Pans up if the buttons of a loss would hide a cell. */
  liftAboveButtons(cell: number): void {
    const { scene } = this;
    const lowest = scene.height - BUTTONS_REACH[isNarrow(scene) ? 'narrow' : 'wide'];
    const excess = this.viewY(cell) + this.set.halfHeight / this.density - lowest;
    if (excess > 0) this.pan(0, -excess);
  }

  private followWindow(): void {
    const { width, height, zoom } = this.scene;
    const { fittedTo, board } = this;
    if (fittedTo.width === width && fittedTo.height === height && fittedTo.zoom === zoom) return;
    const { x, y } =
      fittedTo.zoom === 0 ? { x: (board.width - 1) / 2, y: (board.height - 1) / 2 } : this.formerMiddle();
    this.fittedTo = { width, height, zoom };
    this.isFitted ||= fittedTo.zoom !== zoom;
    this.chooseView();
    if (this.isFitted) this.chooseZoomLevel();
    this.centreOn(x, y, width / 2, height / 2);
  }

  /** Cramped and roomy views each remember their own choice of flat or isometric. */
  private chooseView(): void {
    const { scene } = this;
    this.isForFingers = this.isPlayed && scene.preferences.device === 'touch';
    const fitsFingers = (level: ZoomLevel): boolean =>
      cellWidth(level) >= FINGER_CELL.isometric * scene.pixelRatio && this.fits(level);
    this.isCramped =
      isNarrow(scene) || (this.isForFingers && !zoomLevelsFor(false, scene.zoom).some(fitsFingers));
    const isFlat = scene.textScreen !== undefined || this.prefersFlat(this.isCramped);
    this.isFitted ||= isFlat !== this.isFlatView;
    this.isFlatView = isFlat;
  }

  /** The place that was in the middle of the window before its size changed. */
  private formerMiddle(): { x: number; y: number } {
    const { width, height, zoom } = this.fittedTo;
    const density = zoom / this.levels[this.level].scale;
    return groundAt(this.set, this.left + (width * density) / 2, this.top + (height * density) / 2);
  }

  private fits({ set, scale }: ZoomLevel): boolean {
    const { left, top, right, bottom } = boundsOf(set, this.board);
    const { width, height, zoom } = this.scene;
    const spareWidth = width - ((right - left) * scale) / zoom;
    const passesHud = !set.isFlat || spareWidth >= 2 * MARGIN.corner;
    const spareHeight = height - ((bottom - top) * scale) / zoom;
    return (
      spareWidth >= 2 * MARGIN.side &&
      spareHeight >= (passesHud ? TIP_MARGIN : MARGIN.top) + bottomMarginOf(set)
    );
  }

  private chooseZoomLevel(): void {
    const { zoom } = this.scene;
    const mostFitted = MOST_ENLARGEMENT * zoom;
    this.levels = this.scene.textScreen ? [{ set: FLAT, scale: 1 }] : zoomLevelsFor(this.isFlatView, zoom);
    const largest = this.levels.findLastIndex((level) => level.scale <= mostFitted && this.fits(level));
    const shape = this.isFlatView ? 'flat' : 'isometric';
    const finger = this.isForFingers ? FINGER_CELL[shape] * this.scene.pixelRatio : 0;
    const comfortable = COMFORTABLE_CELL[shape] * zoom;
    // Smaller cells are accepted to show the whole board: down to half the size, or 90% in a narrow view.
    const least = Math.max(finger, comfortable * (isNarrow(this.scene) ? 0.9 : 0.5));
    if (largest >= 0 && cellWidth(this.levels[largest]) >= least) this.level = largest;
    else {
      const tooSmall = this.levels.filter((level) => cellWidth(level) < Math.max(finger, comfortable));
      this.level = Math.min(tooSmall.length, this.levels.length - 1);
    }
  }

  /** Makes a change of zoom or view, and keeps the place under a point of the view where it is. */
  private changeAround(viewX: number, viewY: number, change: () => void): void {
    const { x, y } = groundAt(this.set, this.worldX(viewX), this.worldY(viewY));
    change();
    this.centreOn(x, y, viewX, viewY);
  }

  private centreOn(x: number, y: number, viewX: number, viewY: number): void {
    const { set, density, scene } = this;
    const { left, top, right, bottom } = boundsOf(set, this.board);
    if (!this.showsWholeBoard) this.pin(pixelX(set, x, y), pixelY(set, x, y), viewX, viewY);
    else {
      // A little above the middle, since the cliffs hang below.
      const spare = scene.height - (bottom - top) / density;
      const above = Math.max(
        Math.min(spare * 0.45, spare - bottomMarginOf(set)),
        Math.min(MARGIN.top, spare - bottomMarginOf(set)),
      );
      this.moveTo((left + right - scene.width * density) / 2, top - above * density);
    }
  }

  /** Keeps some of the board in view, and rounds to whole screen pixels or characters. */
  protected moveTo(left: number, top: number): void {
    const { set, density, scene, board } = this;
    const [halfWidth, halfHeight] = [(scene.width * density) / 2, (scene.height * density) / 2];
    const middle = groundAt(set, left + halfWidth, top + halfHeight);
    const slack = this.showsWholeBoard ? Math.max(1, EDGE / (2 * set.halfHeight)) : 0.5;
    const x = clamp(middle.x, -slack, board.width - 1 + slack);
    const y = clamp(middle.y, -slack, board.height - 1 + slack);
    const { scale } = this;
    this.moveCount++;
    const round = (pixel: number): number =>
      scene.textScreen
        ? (2 * Math.round(pixel / (2 * set.halfWidth) + 0.5) - 1) * set.halfWidth
        : Math.round(pixel * scale) / scale;
    this.left = round(pixelX(set, x, y) - halfWidth);
    this.top = round(pixelY(set, x, y) - halfHeight);
  }
}
