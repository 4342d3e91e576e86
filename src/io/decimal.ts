const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const [ZERO, NINE, POINT, MINUS] = [0x30, 0x39, 0x2e, 0x2d];

/** `Number` without its taste for blanks, hexadecimal and "Infinity"; NaN if it is no number. */
export function parseDecimal(text: string): number {
  const value = DECIMAL.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

/** The same, straight from bytes. Up to 15 digits one division is exact, and no string is made. */
export function parseDecimalBytes(bytes: Uint8Array, start: number, end: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let digits = 0;
  let point = -1;
  let i = first;
  for (; i < end; i++) {
    const byte = bytes[i];
    if (byte >= ZERO && byte <= NINE) digits = digits * 10 + (byte - ZERO);
    else if (byte === POINT && point < 0 && end - first > 1) point = i;
    else break;
  }
  if (i === end && end > first && end - first <= 15) {
    const value = point < 0 ? digits : digits / POWERS_OF_TEN[end - point - 1];
    return first > start ? 0 - value : value;
  }
  if (end - start > 400) return NaN;
  return parseDecimal(Reflect.apply(String.fromCharCode, null, bytes.subarray(start, end)));
}

/** 33.3% is exactly what 0.333 is, which a bare division would miss by a last bit. */
export function fromPercent(percent: number): number {
  return Number((percent / 100).toPrecision(15));
}
