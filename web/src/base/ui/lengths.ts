/** Pixels at 300 dpi in one of each unit. */
export const pixelsPer = { px: 1, mm: 300 / 25.4, cm: 3000 / 25.4, in: 300, pt: 300 / 72 };
export type Unit = keyof typeof pixelsPer;

/** A number of pixels, or a text such as `3mm`. */
export type Length = number | string;

export const isUnit = (unit: string): unit is Unit => Object.hasOwn(pixelsPer, unit);
export const rounded = (value: number) => Math.round(value * 1000) / 1000;

/** Reads `2.5 mm`, `2,5mm` or `1"`. The unit is empty if there is none. */
export function parseQuantity(text: string): { amount: number; unit: string } | undefined {
  const [, amount, unit = ''] = /^\s*([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*([a-z%°"×]*)\s*$/i.exec(text) ?? [];
  if (amount === undefined) return undefined;
  return { amount: Number(amount.replace(',', '.')), unit: unit === '"' ? 'in' : unit.toLowerCase() };
}

export function toPixels(length: Length): number | undefined {
  if (typeof length === 'number') return length;
  const quantity = parseQuantity(length);
  const unit = quantity?.unit || 'px';
  return quantity && isUnit(unit) ? quantity.amount * pixelsPer[unit] : undefined;
}
