import { describe, expect, it } from 'vitest';
import { Camera, TILE } from './camera';
import { cornerOf, DIRECTIONS, Grid, NONE } from './grid';
import { Layout } from './paint/layout';
import { wander } from './paint/noise';
import { rings } from './paint/shapes';
import { slotsUnder } from './tiles';

const grid = new Grid(360, 195, true);

function cameraOn(map: Grid, scale: number): Camera {
  const camera = new Camera(map);
  camera.resize(1366, 768, 1);
  camera.jumpTo({ x: 250, y: 150 }, scale);
  return camera;
}

describe('the grid', () => {
  it('finds the hex under any point inside it, on any lap of the world', () => {
    for (const hex of [grid.hex(0, 5), grid.hex(359, 5), grid.hex(181, 47)]) {
      for (const corner of DIRECTIONS) {
        const { x, y } = cornerOf(grid.centre(hex), corner, 0.95);
        expect([grid.hexAt({ x, y }), grid.hexAt({ x: x - grid.width, y })]).toEqual([hex, hex]);
      }
    }
  });

  it('numbers directions as the engine does', () => {
    const around = (name: string) =>
      DIRECTIONS.map((to) => grid.name(grid.neighbour(grid.parse(name), to)));
    expect(around('0,5')).toEqual(['0,4', '1,4', '1,5', '0,6', '359,5', '359,4']);
    expect(around('1,5')).toEqual(['1,4', '2,5', '2,6', '1,6', '0,6', '0,5']);
  });

  it.each(['360,0', '0,195', 'minsk', '1,2,3', undefined])('takes %s for no hex', (name) => {
    expect(grid.parse(name)).toBe(NONE);
  });
});

describe('the camera', () => {
  it('keeps the point under the pointer still while it zooms', () => {
    const camera = cameraOn(grid, 20);
    const pointer = { x: 200, y: 600 };
    const [before, scale] = [camera.toWorld(pointer), camera.scale];
    camera.zoom(2, pointer);
    while (camera.advance(16)) expect(camera.toWorld(pointer).x).toBeCloseTo(before.x);
    expect(camera.scale / scale).toBeCloseTo(2, 1);
  });

  it('flies the short way over the seam', () => {
    const camera = cameraOn(grid, 20);
    camera.jumpTo({ x: 3, y: 150 });
    camera.flyTo({ x: grid.width - 3, y: 150 });
    while (camera.advance(16)) expect(Math.min(camera.x, grid.width - camera.x)).toBeLessThan(3.01);
    expect(camera.x).toBeCloseTo(grid.width - 3);
  });

  it('stops at the pole', () => {
    const camera = cameraOn(grid, 20);
    camera.flyTo({ x: 10, y: -500 });
    while (camera.advance(16));
    expect(camera.view.top).toBeCloseTo(-1);
  });

  it('needs a screenful of tiles at any zoom, however large the world', () => {
    const screenful = (Math.ceil(1366 / TILE) + 1) * (Math.ceil(768 / TILE) + 1);
    for (const map of [grid, new Grid(1000, 1000, true)]) {
      for (const scale of [1, 5, 20, 70]) {
        const camera = cameraOn(map, scale);
        expect(slotsUnder(camera.view, camera.level, map).length).toBeLessThanOrEqual(screenful);
      }
    }
  });
});

describe('painting', () => {
  it('traces a ring of hexes as its shore and its lake', () => {
    const lake = grid.hex(0, 10);
    const patch = { west: -4, east: 4, north: 6, south: 14 };
    const found = rings(grid, patch, (hex) => grid.distance(hex, lake) === 1);
    expect(found.map((ring) => ring.length).sort((a, b) => a - b)).toEqual([6, 18]);
  });

  it('bends a coast alike on both sides of the seam', () => {
    const warp = wander(grid.width);
    expect(warp({ x: -0.4, y: 9 }).y).toBeCloseTo(warp({ x: grid.width - 0.4, y: 9 }).y);
  });

  it('gives a label its second choice when the first is taken, even across the seam', () => {
    const layout = new Layout(100);
    const at = (left: number, top: number) => ({ left, right: left + 6, top, bottom: top + 1 });
    layout.place([at(97, 0)]);
    layout.place([at(1, 0), at(1, 2)]);
    layout.place([at(2, 2)]);
    expect(layout.within({ left: 0, right: 20, top: 0, bottom: 5 })).toEqual([at(-3, 0), at(1, 2)]);
  });
});
