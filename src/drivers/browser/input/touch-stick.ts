import type { Intent } from '../../../scene/view.ts';

/** In game pixels from the stick's centre. `release` is below `press` so that a shaky thumb does not push twice. */
const STICK = { press: 7, release: 4, reach: 15 };
/** How much farther a thumb must lean the other way before a push turns. */
const TURN_BIAS = 1.3;

/** A four-way virtual stick. It appears under the thumb and follows it, so reversing takes only a short move. */
export class Stick {
  direction: Intent | undefined;
  x: number;
  y: number;
  dx = 0;
  dy = 0;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  moveTo(x: number, y: number): void {
    const distance = Math.hypot(x - this.x, y - this.y);
    const kept = Math.min(1, STICK.reach / distance);
    this.dx = (x - this.x) * kept;
    this.dy = (y - this.y) * kept;
    this.x = x - this.dx;
    this.y = y - this.dy;
    this.direction =
      distance < (this.direction ? STICK.release : STICK.press) ? undefined : this.dominantDirection();
  }

  private dominantDirection(): Intent {
    const { direction, dx, dy } = this;
    const bias = !direction ? 1 : direction === 'left' || direction === 'right' ? TURN_BIAS : 1 / TURN_BIAS;
    if (Math.abs(dx) * bias >= Math.abs(dy)) return dx < 0 ? 'left' : 'right';
    return dy < 0 ? 'up' : 'down';
  }
}
