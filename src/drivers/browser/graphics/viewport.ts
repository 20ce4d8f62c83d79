import type { DeviceConfig } from '../../../shell/devices/device-config.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * View sizes in game pixels: the ideal, the smallest that menus fit without scrolling, the smallest that is
 * taken to keep text legible, and the most zoomed in.
 */
const LANDSCAPE = {
  ideal: { width: 480, height: 270 },
  minimum: { width: 360, height: 232 },
  cramped: { width: 360, height: 186 },
  closest: { width: 300, height: 176 },
};
const PORTRAIT = {
  ideal: { width: 230, height: 400 },
  minimum: { width: 200, height: 330 },
  cramped: { width: 200, height: 240 },
  closest: { width: 186, height: 300 },
};
/** A window shorter than this is taken for a phone's, where the zoom is rounded up. */
const PHONE_CSS_PIXELS = 500;
/** The CSS pixels to a game pixel at which the small font, five pixels high, can still be read. */
const LEGIBLE_SCALE = 1.3;
const ZOOM_STEP = 1.25;

export type ZoomRequest = Pick<DeviceConfig, 'zoom' | 'leastViewWidth' | 'leastViewHeight'>;

export const DEFAULT_ZOOM: ZoomRequest = { zoom: 'usual', leastViewWidth: 0 };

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

/** Picks the whole-number zoom that brings a window nearest to the ideal view. */
export function fitViewport(
  cssWidth: number,
  cssHeight: number,
  pixelRatio: number,
  request = DEFAULT_ZOOM,
): Viewport {
  const deviceWidth = Math.max(1, Math.round(cssWidth * pixelRatio));
  const deviceHeight = Math.max(1, Math.round(cssHeight * pixelRatio));
  const zoomFor = ({ width, height }: Size): number => Math.min(deviceWidth / width, deviceHeight / height);
  const { ideal, minimum, cramped, closest } = deviceHeight > deviceWidth ? PORTRAIT : LANDSCAPE;
  const round = cssHeight < PHONE_CSS_PIXELS ? Math.ceil : Math.round;
  const roomy = Math.min(round(zoomFor(ideal)), Math.floor(zoomFor(minimum)));
  const legible = Math.min(Math.ceil(LEGIBLE_SCALE * pixelRatio), Math.floor(zoomFor(cramped)));
  const usual = Math.max(roomy, legible);
  const wanted = {
    small: Math.min(usual - 1, Math.round(usual / ZOOM_STEP)),
    usual,
    large: Math.min(Math.max(usual + 1, Math.round(usual * ZOOM_STEP)), Math.floor(zoomFor(closest))),
  }[request.zoom];
  const most = Math.floor(zoomFor({ width: request.leastViewWidth, height: request.leastViewHeight ?? 0 }));
  const zoom = Math.max(1, Math.min(wanted, most));
  const [width, height] = [Math.ceil(deviceWidth / zoom), Math.ceil(deviceHeight / zoom)];
  return { deviceWidth, deviceHeight, pixelRatio, zoom, cssPerPixel: zoom / pixelRatio, width, height };
}

/**
 * The fewest canvas pixels to a game pixel that keep everything legible: each pixel of the HUD and of a world that
 * zooms apart from it keeps at least one, and letters in the system's font get two.
 */
export function leastLegibleZoom(zoom: number, worldZoom: number | undefined, hasFineText: boolean): number {
  return Math.max(Math.min(zoom, hasFineText ? 2 : 1), zoom / (worldZoom ?? zoom));
}
