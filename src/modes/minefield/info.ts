import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeInfo, RulesInfo } from '../mode-info.ts';
import { SKY_TUNE } from './view/tune.ts';

function rulesInfo(rules: string, promise: string): RulesInfo {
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

export const minefieldInfo: ModeInfo = {
  id: 'minefield',
  title: 'Minefield',
  titleStyle: headingStyle(Colour.lime, Colour.green),
  blurb: 'Never guess',
  picture: defineAnimation('minefield/card', 'no-guess'),
  rulesets: [
    rulesInfo('no-guess', 'Logic alone always clears the board.'),
    rulesInfo('classic', 'Only the first cell is spared, so you may have to guess.'),
  ],
  tune: SKY_TUNE,
  otherActions: {
    power: 'Hint',
    hint: 'Hint',
    odds: 'Probabilities',
    swap: 'Swap dig and flag',
    undo: 'Undo',
    view: 'Flat view',
    again: 'New board',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
  },
  difficultyNames: { easy: 'Beginner', normal: 'Intermediate', hard: 'Expert' },
  isRace: true,
  linkKeys: ['width', 'height', 'mines'],
  readsBoards: true,
};
