import type { DeviceConfig } from '../../shell/devices/device-config.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The view to aim at, the least that every screen is laid out for, and the least that a player may zoom in to. */
const WIDE = {
  ideal: { width: 480, height: 270 },
  least: { width: 360, height: 232 },
  closest: { width: 300, height: 176 },
};
const UPRIGHT = {
  ideal: { width: 230, height: 400 },
  least: { width: 200, height: 330 },
  closest: { width: 186, height: 300 },
};
/** A window with a side shorter than this is a phone's, on which larger pixels are the better error. */
const PHONE_CSS_PIXELS = 500;
const ZOOM_STEP = 1.25;

export type ViewWish = Pick<DeviceConfig, 'zoom' | 'leastViewWidth'>;

export const USUAL_VIEW: ViewWish = { zoom: 'usual', leastViewWidth: 0 };

export interface Viewport {
  /** The window, in device pixels. */
  readonly deviceWidth: number;
  readonly deviceHeight: number;
  readonly pixelRatio: number;
  /** Device pixels to a game pixel: always whole, so every game pixel is the same size. */
  readonly zoom: number;
  readonly cssPerPixel: number;
  /** In game pixels. The last row and column may be cut short by the window's edge. */
  readonly width: number;
  readonly height: number;
}

export function fitViewport(
  cssWidth: number,
  cssHeight: number,
  pixelRatio: number,
  wish = USUAL_VIEW,
): Viewport {
  const deviceWidth = Math.max(1, Math.round(cssWidth * pixelRatio));
  const deviceHeight = Math.max(1, Math.round(cssHeight * pixelRatio));
  const zoomFor = ({ width, height }: Size): number => Math.min(deviceWidth / width, deviceHeight / height);
  const { ideal, least, closest } = deviceHeight > deviceWidth ? UPRIGHT : WIDE;
  const round = cssHeight < PHONE_CSS_PIXELS ? Math.ceil : Math.round;
  const usual = Math.min(round(zoomFor(ideal)), Math.floor(zoomFor(least)));
  const wanted = {
    small: Math.min(usual - 1, Math.round(usual / ZOOM_STEP)),
    usual,
    large: Math.min(Math.max(usual + 1, Math.round(usual * ZOOM_STEP)), Math.floor(zoomFor(closest))),
  }[wish.zoom];
  const zoom = Math.max(1, Math.min(wanted, Math.floor(deviceWidth / wish.leastViewWidth)));
  const [width, height] = [Math.ceil(deviceWidth / zoom), Math.ceil(deviceHeight / zoom)];
  return { deviceWidth, deviceHeight, pixelRatio, zoom, cssPerPixel: zoom / pixelRatio, width, height };
}
