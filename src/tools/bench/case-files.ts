// `npm run build` writes this file from the contents of cases/.
export { CASES as cloneCases } from './cases/clone.ts';
export { CASES as descentCases } from './cases/descent.ts';
export { CASES as filesCases } from './cases/files.ts';
export { CASES as gamesCases } from './cases/games.ts';
export { CASES as gridCases } from './cases/grid.ts';
export { CASES as heistCases } from './cases/heist.ts';
export { CASES as minesCases } from './cases/mines.ts';
export { CASES as systemsCases } from './cases/systems.ts';
