// Descent's input word. Without STEER the miner keeps his last course; STEER alone stops him.
export const STEER = 1;
export const UP = 2;
export const RIGHT = 4;
export const DOWN = 8;
export const LEFT = 16;
export const BOMB = 32;

export function steer(dx: number, dy: number): number {
  return STEER | (dx > 0 ? RIGHT : 0) | (dx < 0 ? LEFT : 0) | (dy > 0 ? DOWN : 0) | (dy < 0 ? UP : 0);
}
