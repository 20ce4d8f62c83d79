import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { PlainKey } from '../../text/messages.ts';
import type { ModeInfo, RulesInfo } from '../mode-info.ts';
import { SKY_TUNE } from './view/tune.ts';

function rulesInfo(rules: string, title: PlainKey, promise: PlainKey): RulesInfo {
  return {
    rules,
    title,
    briefing: ['minefield-info.goal', promise],
    hints: [
      { intent: 'action', mouse: 'hint-click', touch: 'hint-tap', label: 'minefield-control.dig' },
      {
        intent: 'special',
        mouse: 'minefield-control.right-click',
        touch: 'minefield-control.hold',
        label: 'minefield-control.flag',
      },
    ],
    custom: { width: '40', height: '30', mines: '240' },
    hasDaily: true,
  };
}

export const minefieldInfo: ModeInfo = {
  id: 'minefield',
  title: 'minefield-info',
  titleStyle: headingStyle(Colour.lime, Colour.green),
  blurb: 'minefield-info.blurb',
  picture: defineAnimation('minefield/card', 'no-guess'),
  rulesets: [
    rulesInfo('no-guess', 'minefield-no-guess', 'minefield-no-guess.promise'),
    rulesInfo('classic', 'rules-classic', 'minefield-info.classic'),
  ],
  tune: SKY_TUNE,
  otherActions: {
    power: 'minefield-tool-hint',
    hint: 'minefield-tool-hint',
    odds: 'minefield-tool-odds',
    swap: 'minefield-tool-swap',
    undo: 'button-undo',
    view: 'minefield-tool-flat',
    again: 'button-new-board',
    zoomIn: 'hint-zoom-in',
    zoomOut: 'hint-zoom-out',
  },
  difficultyNames: {
    easy: 'minefield-difficulty.easy',
    normal: 'minefield-difficulty.normal',
    hard: 'minefield-difficulty.hard',
  },
  optionNames: {
    width: 'minefield-option.width',
    height: 'minefield-option.height',
    mines: 'minefield-option.mines',
  },
  isRace: true,
  linkKeys: ['width', 'height', 'mines'],
  readsBoards: true,
};
