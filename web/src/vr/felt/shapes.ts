import { type BufferGeometry, CanvasTexture, ExtrudeGeometry, Shape, ShapeGeometry, SRGBColorSpace } from 'three';

const made = new Map<string, BufferGeometry>();

function once(key: unknown[], make: () => BufferGeometry): BufferGeometry {
  const geometry = made.get(key.join()) ?? make();
  made.set(key.join(), geometry);
  return geometry;
}

function outline(width: number, height: number, corner: number): Shape {
  const radius = Math.max(Math.min(corner, width / 2, height / 2), 0.01);
  const x = width / 2 - radius;
  const y = height / 2 - radius;
  const quarter = Math.PI / 2;
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

/** A rounded rectangle, which a texture fills. */
export function plate(width: number, height: number, corner: number): BufferGeometry {
  return once(['plate', width, height, corner], () => {
    const geometry = new ShapeGeometry(outline(width, height, corner), 5);
    const uv = geometry.getAttribute('uv');
    for (let at = 0; at < uv.count; at++) uv.setXY(at, uv.getX(at) / width + 0.5, uv.getY(at) / height + 0.5);
    return geometry;
  });
}

export function ring(width: number, height: number, corner: number, line: number): BufferGeometry {
  return once(['ring', width, height, corner, line], () => {
    const shape = outline(width + 2 * line, height + 2 * line, corner + line);
    shape.holes.push(outline(width, height, corner));
    return new ShapeGeometry(shape, 5);
  });
}

/** A rounded block that is one unit thick and lies below its origin. */
export function slab(width: number, height: number, corner: number): BufferGeometry {
  const options = { depth: 1, bevelEnabled: false, curveSegments: 5 };
  return once(['slab', width, height, corner], () =>
    new ExtrudeGeometry(outline(width, height, corner), options).translate(0, 0, -1),
  );
}

function painted(side: number, paint: (pen: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  if (pen) paint(pen);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** A pool of light. */
export function glow(middle: string, edge: string) {
  return painted(256, (pen) => {
    const gradient = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    gradient.addColorStop(0, middle);
    gradient.addColorStop(1, edge);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 256, 256);
  });
}

/** A soft shadow, for an object that covers three quarters of the texture. */
export const SHADOW = painted(64, (pen) => {
  Object.assign(pen, { shadowColor: '#000000', shadowBlur: 6, shadowOffsetX: 64 });
  pen.fillRect(8 - 64, 8, 48, 48);
});
