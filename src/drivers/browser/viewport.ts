const IDEAL = { width: 480, height: 270 };
/** The least that the title screen and the menus fit in. */
const SMALLEST = { width: 424, height: 236 };

export interface Viewport {
  /** The window, in device pixels. */
  readonly deviceWidth: number;
  readonly deviceHeight: number;
  readonly pixelRatio: number;
  /** Device pixels to a game pixel: always whole, so every game pixel is the same size. */
  readonly zoom: number;
  /** In game pixels. The last row and column may be cut short by the window's edge. */
  readonly width: number;
  readonly height: number;
}

export function fitViewport(cssWidth: number, cssHeight: number, pixelRatio: number): Viewport {
  const deviceWidth = Math.max(1, Math.round(cssWidth * pixelRatio));
  const deviceHeight = Math.max(1, Math.round(cssHeight * pixelRatio));
  const zoomFor = ({ width, height }: typeof IDEAL): number =>
    Math.min(deviceWidth / width, deviceHeight / height);
  const zoom = Math.max(1, Math.min(Math.round(zoomFor(IDEAL)), Math.floor(zoomFor(SMALLEST))));
  const [width, height] = [Math.ceil(deviceWidth / zoom), Math.ceil(deviceHeight / zoom)];
  return { deviceWidth, deviceHeight, pixelRatio, zoom, width, height };
}
