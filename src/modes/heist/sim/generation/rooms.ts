import { parseVault, reflectVault, rotateVault, type Vault } from '../../../../grid/generation/vault.ts';
import { TILES } from '../tiles.ts';

/** A corner of a room that may hold stairs, a chest or an item without blocking a path. */
export const NOOK = 200;

const LEGEND = { ...Object.fromEntries(TILES.kinds.map(({ symbol }, tile) => [symbol, tile])), '?': NOOK };

/** A room in each of its eight rotations and reflections. */
function variantsOf(picture: string): readonly Vault[] {
  const room = parseVault(picture, LEGEND);
  return [room, reflectVault(room)].flatMap((side) => [0, 1, 2, 3].map((turns) => rotateVault(side, turns)));
}

// Each has two doors or more, so that no chase ends in a trap.
export const ROOMS = [
  `#####+#####
   #?_______0#
   #__==_==__#
   +____&____o
   #__==_==__#
   #0_______?#
   #####+#####`,
  `###+#####
   #0___00?#
   #0______#
   o___00__+
   #?______#
   #########`,
  `#####o#####
   #?________#
   #__#___#__#
   +____&____+
   #__#___#__#
   #________?#
   ###########`,
  `####+####
   #?_____0#
   #__~~~__#
   #_&~~~__+
   #__~~~__#
   #0_____?#
   ##o######`,
  `############
   #?__0#____?#
   #____+__&__#
   +_==_#_____+
   #____o__==_#
   ############`,
  `####+####
   #""___"?#
   #""_&_""#
   +_______+
   #""___""#
   #?""_"""#
   #########`,
  `###+###
   #____?#
   #_=&__o
   #0____#
   ###+###`,
  `#########
   #?__#__0#
   #___o___+
   +_&_#___#
   #___##+##
   #______?#
   ####+####`,
  `###o#######
   #?__*____0#
   +___**_&__+
   #0___*___?#
   ###########`,
  `##+#######
   #_______?#
   #_######_#
   #_o___?#_#
   #_####&#_#
   #________+
   ##########`,
].map(variantsOf);

export const JAIL = variantsOf(`
  ######+######
  #0_________0#
  #__&_____==_#
  o_____m_____+
  #_==_____&__#
  #0__________#
  ###+#########`);
