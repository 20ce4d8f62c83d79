import { testAgainstRelease } from './trace/suite.ts';

testAgainstRelease('arena', { newSystems: ['boardRim', 'moveRiders', 'lobBombs'] });
