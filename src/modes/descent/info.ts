import { defineAnimation } from '../../scene/animation-ref.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { LOAM_TUNE } from './view/tunes/loam.ts';

const MOVE = { intent: 'move', label: 'descent-control.move' } as const;
const PAUSE = { intent: 'pause', label: 'hint-pause' } as const;
const KITS = ['kit', 'kit2', 'kit3', 'kit4'];
const RANKS = 10;

export const descentInfo: ModeInfo = {
  id: 'descent',
  title: 'descent-info',
  titleStyle: GOLD_HEADING,
  blurb: 'descent-info.blurb',
  picture: defineAnimation('title/descent-card', 'still'),
  rulesets: [
    {
      rules: 'expedition',
      title: 'descent-expedition',
      briefing: ['descent-expedition.goal', 'descent-expedition.mines'],
      hints: [
        { intent: 'move', label: 'descent-control.dig' },
        { intent: 'action', label: 'hint-bomb' },
        {
          intent: 'special',
          label: 'descent-control.defuse',
          picture: defineAnimation('ui/touch', 'defuse'),
        },
        { intent: 'power', label: 'descent-control.power' },
      ],
      options: ['players', ...KITS, 'length', 'rank'],
      fairOptions: ['players', ...KITS, 'finds', 'length', 'rank'],
      recordOptions: {
        length: ['full', 'short'],
        rank: Array.from({ length: RANKS + 1 }, (_, rank) => String(rank)),
      },
      largestParty: KITS.length,
      hasDaily: true,
    },
    {
      rules: 'classic',
      title: 'rules-classic',
      briefing: ['descent-classic.goal', 'descent-classic.slimes', 'descent-classic.death'],
      hints: [MOVE, PAUSE],
    },
  ],
  tune: LOAM_TUNE,
  hasGhosts: true,
  otherActions: { view: 'descent-control.skip' },
  optionNames: {
    players: 'descent-option-players',
    length: 'descent-option-length',
    rank: 'descent-option-rank',
    kit: 'descent-option-kit',
    kit2: 'descent-option-friend.kit2',
    kit3: 'descent-option-friend.kit3',
    kit4: 'descent-option-friend.kit4',
  },
  linkKeys: ['players', ...KITS, 'depth', 'length', 'rank', 'mood', 'finds'],
};
