import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';

export interface Phrase {
  readonly text: string;
  readonly tone: TextStyle;
}

/** What a panel says of its subject. */
export interface Description {
  readonly title: string;
  readonly picture?: AnimationRef;
  readonly state: Phrase;
  readonly lines: readonly Phrase[];
}
