import { testAgainstRelease } from './trace/suite.ts';

testAgainstRelease('descent', {
  newSystems: ['runStory', 'runTremors', 'shakeVaults', 'blastRollers', 'moveRollers'],
});
