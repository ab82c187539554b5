import type { Painter } from '../tiles';
import type { World } from '../world';
import { paintGround } from './ground';
import { Lettering } from './lettering';
import { paintLines } from './lines';
import { paintPlaces } from './places';

/** Paints all that never changes in a game. */
export function printedMap(world: World): Painter {
  const lettering = new Lettering(world);
  return (sheet) => {
    paintGround(world, sheet);
    paintLines(world, sheet);
    paintPlaces(world, sheet);
    lettering.paint(sheet);
    return true;
  };
}
