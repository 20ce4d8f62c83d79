import { testAgainstRelease } from './trace/suite.ts';

testAgainstRelease('descent', {
  newSystems: [
    'runStory',
    'landStrikes',
    'runGuardian',
    'wipeNumbers',
    'digestGems',
    'echoNoises',
    'runTremors',
    'shakeVaults',
    'blastRollers',
    'moveRollers',
  ],
});
