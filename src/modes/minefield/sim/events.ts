import type { EventSink } from '../../../engine/events.ts';

/** The detail of `dug` and `chorded` is the number of cells opened. */
export type MinefieldEvent =
  | 'dug'
  | 'chorded'
  | 'chordRefused'
  | 'flagged'
  | 'unflagged'
  | 'dealRefused'
  | 'mineHit'
  | 'undone'
  | 'won'
  | 'lost';

export type MinefieldEvents = EventSink<MinefieldEvent>;
