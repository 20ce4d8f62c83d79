import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { Card, ModeDefinition } from '../mode-definition.ts';
import { createSweeper } from './bot/sweeper.ts';
import { BOARD_FILES } from './sim/files.ts';
import { minefield } from './sim/mode.ts';
import type { MinefieldRules } from './sim/rules.ts';
import type { MinefieldWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { SOUNDS } from './view/sounds.ts';
import { SKY_TUNE } from './view/tune.ts';
import { createMinefieldView } from './view/view.ts';

function card(rules: string, promise: string): Card {
  return {
    rules,
    briefing: ['Dig every safe cell. A number counts the mines in the eight round it.', promise],
    hints: [
      { intent: 'action', mouse: 'Click', touch: 'Tap', label: 'Dig, chord' },
      { intent: 'special', mouse: 'Right click', touch: 'Hold', label: 'Flag' },
    ],
    custom: { width: '40', height: '30', mines: '240' },
    hasDaily: true,
  };
}

export const minefieldDefinition: ModeDefinition<MinefieldRules, MinefieldWorld> = {
  mode: minefield,
  cover: {
    title: 'Minefield',
    titleStyle: headingStyle(Colour.lime, Colour.green),
    blurb: 'Never guess',
    picture: defineAnimation('minefield/card', 'no-guess'),
  },
  cards: [
    card('no-guess', 'Logic alone always clears the board.'),
    card('classic', 'Only the first cell is spared, so you may have to guess.'),
  ],
  otherActions: {
    power: 'Hint',
    hint: 'Hint',
    odds: 'Probabilities',
    swap: 'Swap dig and flag',
    undo: 'Undo',
    view: 'Flat view',
    again: 'New board',
  },
  difficultyNames: { easy: 'Beginner', normal: 'Intermediate', hard: 'Expert' },
  isRace: true,
  playsByTouch: true,
  files: BOARD_FILES,
  workbench: { sliders: () => ({ Board: { width: [5, 60], height: [5, 40], mines: [1, 500] } }) },
  glyphRules: GLYPH_RULES,
  tune: SKY_TUNE,
  sounds: Object.values(SOUNDS),
  botNames: ['sweeper'],
  createBot: createSweeper,
  createView: createMinefieldView,
};
