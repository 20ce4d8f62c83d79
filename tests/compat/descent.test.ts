import { testAgainstRelease } from './trace/suite.ts';

testAgainstRelease('descent', {
  newSystems: [
    'runStory',
    'wipeNumbers',
    'digestGems',
    'echoNoises',
    'runTremors',
    'shakeVaults',
    'blastRollers',
    'moveRollers',
  ],
});
