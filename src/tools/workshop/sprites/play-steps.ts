// The timeline shows an animation's steps: its frames in play order, but only the way out of one that goes to and fro.
import { playOrder } from '../../../assets/sheet-tags.ts';

function isPingPong(order: readonly number[]): boolean {
  const outward = [...new Set(order)];
  return outward.length < order.length && playOrder(outward, 'pingpong').join() === order.join();
}

export const stepsOf = (order: readonly number[]): number[] =>
  isPingPong(order) ? [...new Set(order)] : [...order];

/** The play order of other steps, which goes to and fro if `order` does. */
export const withSteps = (order: readonly number[], steps: readonly number[]): number[] =>
  playOrder(steps, isPingPong(order) ? 'pingpong' : 'forward');
