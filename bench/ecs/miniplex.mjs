// miniplex, where an entity is an object. A loop reads a query's array with no iterator, and runs backwards
// where it changes that array.
import { World } from 'miniplex';
import { defineCases } from './cases.mjs';

function start(population) {
  const world = new World();
  for (const values of population) world.add({ ...values });
  const having = (...names) => world.with(...names).entities;
  return { world, having, valuesOf: (name) => having(name).map((entity) => entity[name]) };
}

// Each loop is written out, so that it meets only one property.
export const CASES = defineCases(start, {
  packed({ having }) {
    const [a, b, c, d, e] = [...'ABCDE'].map((name) => having(name));
    // biome-ignore format: five alike read best in rows
    return [
      () => { for (let index = 0; index < a.length; index++) a[index].A <<= 1; },
      () => { for (let index = 0; index < b.length; index++) b[index].B <<= 1; },
      () => { for (let index = 0; index < c.length; index++) c[index].C <<= 1; },
      () => { for (let index = 0; index < d.length; index++) d[index].D <<= 1; },
      () => { for (let index = 0; index < e.length; index++) e[index].E <<= 1; },
    ];
  },
  simple({ having }) {
    const [ab, cd, ce] = [having('A', 'B'), having('C', 'D'), having('C', 'E')];
    // biome-ignore format: three alike read best in rows
    return [
      () => { for (let i = 0; i < ab.length; i++) { const it = ab[i]; const { A, B } = it; it.A = B; it.B = A; } },
      () => { for (let i = 0; i < cd.length; i++) { const it = cd[i]; const { C, D } = it; it.C = D; it.D = C; } },
      () => { for (let i = 0; i < ce.length; i++) { const it = ce[i]; const { C, E } = it; it.C = E; it.E = C; } },
    ];
  },
  fragmented({ having }) {
    const withData = having('Data');
    return [
      () => {
        for (let index = 0; index < withData.length; index++) withData[index].Data <<= 1;
      },
    ];
  },
  cycle({ world, having }) {
    const [withA, withB] = [having('A'), having('B')];
    return [
      () => {
        for (let index = 0; index < withA.length; index++) {
          world.add({ B: withA[index].A });
          world.add({ B: withA[index].A });
        }
      },
      () => {
        for (let index = withB.length - 1; index >= 0; index--) world.remove(withB[index]);
      },
    ];
  },
  'add-remove'({ world, having }) {
    const [withA, withB] = [having('A'), having('B')];
    return [
      () => {
        for (let index = 0; index < withA.length; index++)
          world.addComponent(withA[index], 'B', withA[index].A);
      },
      () => {
        for (let index = withB.length - 1; index >= 0; index--) world.removeComponent(withB[index], 'B');
      },
    ];
  },
});
