import { useComputed, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { hexPicture } from '../../map/relief';
import { penOf } from '../../map/tiles';
import { useGame } from './context';

export function Minimap() {
  const { table, lookout, overlays } = useGame();
  const { grid } = table.world;
  const element = useRef<HTMLCanvasElement>(null);
  const [width, height] = [grid.columns, Math.round((grid.columns * grid.height) / grid.width)];
  const holdings = useComputed(() => {
    const { cells, shades } = overlays.control.value;
    return hexPicture(table.world, (hex) => shades[(cells[hex] ?? 0) - 1]?.colour);
  });

  useSignalEffect(() => {
    if (!element.current) return;
    const pen = penOf(element.current);
    const { left, top, right, bottom } = lookout.view.value;
    const scale = width / grid.width;
    pen.drawImage(lookout.relief, 0, 0, width, height);
    pen.drawImage(holdings.value, 0, 0, width, height);
    if (right - left >= grid.width) return;
    for (const lap of grid.wraps ? [-width, 0, width] : [0]) {
      for (const [colour, line] of [
        ['#14110e', 5],
        ['#ffd23f', 2.5],
      ] as const) {
        pen.strokeStyle = colour;
        pen.lineWidth = (line * width) / 360;
        pen.strokeRect(
          left * scale + lap,
          top * scale,
          (right - left) * scale,
          (bottom - top) * scale,
        );
      }
    }
  });

  function point(event: PointerEvent): void {
    if (event.buttons !== 1 || !element.current) return;
    const { clientWidth, clientHeight } = element.current;
    const x = (event.offsetX / clientWidth) * grid.width;
    const y = (event.offsetY / clientHeight) * grid.height;
    lookout.steer((camera) => camera.flyTo({ x, y }));
  }

  return (
    <canvas
      ref={element}
      class="minimap"
      role="img"
      aria-label="Minimap"
      {...{ width, height }}
      onPointerDown={point}
      onPointerMove={point}
    />
  );
}
