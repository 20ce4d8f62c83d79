import { testAgainstRelease } from './trace/suite.ts';

testAgainstRelease('heist', { newSystems: ['scryGuards', 'changeWatch', 'spotMiner', 'wearOffEffects'] });
