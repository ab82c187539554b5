import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Face, sprite } from '../../counters/sprite';
import { penOf } from '../../map/tiles';

/** A counter in a panel, exactly as the map draws it. */
export function Counter({ face, size = 52 }: { face: Face; size?: number }) {
  const element = useRef<HTMLCanvasElement>(null);
  const image = sprite(face, size, devicePixelRatio);
  useLayoutEffect(() => {
    if (!element.current) return;
    const pen = penOf(element.current);
    pen.clearRect(0, 0, image.width, image.height);
    pen.drawImage(image, 0, 0);
  }, [image]);
  const width = image.width / devicePixelRatio;
  const style = { width: `${width}px`, margin: `${(size - width) / 2}px` };
  return (
    <canvas
      ref={element}
      class="counter"
      width={image.width}
      height={image.height}
      style={style}
      aria-hidden
    />
  );
}

export function Swatch({ colour }: { colour: string | undefined }) {
  return <span class="swatch" style={{ backgroundColor: colour ?? 'transparent' }} />;
}
