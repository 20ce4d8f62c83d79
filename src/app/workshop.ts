import { createWorkshop } from '../tools/workshop/workshop.ts';

// A script of its own, so that players never load it. `workshop-loader.ts` takes it from here.
Object.assign(globalThis, { deepfuseWorkshop: createWorkshop });
