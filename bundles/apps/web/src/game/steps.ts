import type { Step } from '../api/types';

const isWithin = (path: string, outer: string) => path === outer || path.startsWith(`${outer}/`);

/** A step and all those inside it. */
export const flatten = (steps: Step[]): Step[] =>
  steps.flatMap((step) => [step, ...flatten(step.children)]);

/** The steps that hold a path, outermost first. */
export const stepsAround = (steps: Step[], path: string) =>
  flatten(steps).filter((step) => isWithin(path, step.path));
