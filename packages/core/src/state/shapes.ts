// The one check of what is read back from the state folder. A shape fills in what older releases did not write, and
// leaves out what is damaged. Every guarded run reads through it, so it does without the config's schema library, which
// takes longer to load than a run may cost.

const DAMAGED = Symbol('damaged');

export type Shape<Value> = (stored: unknown) => Value | typeof DAMAGED;

const when =
  <Value>(fits: (stored: unknown) => boolean): Shape<Value> =>
  (stored) =>
    fits(stored) ? (stored as Value) : DAMAGED;

export const text: Shape<string> = when((stored) => typeof stored === 'string');
export const number: Shape<number> = when(Number.isFinite);
export const integer: Shape<number> = when(Number.isSafeInteger);
export const flag: Shape<boolean> = when((stored) => typeof stored === 'boolean');
export const time: Shape<string> = when((stored) => typeof stored === 'string' && !Number.isNaN(Date.parse(stored)));

export const oneOf = <const Value>(...values: Value[]): Shape<Value> =>
  when((stored) => values.includes(stored as Value));

/** For a field that may be missing or null. */
export const orElse =
  <Value, const Fallback>(shape: Shape<Value>, fallback: Fallback): Shape<Value | Fallback> =>
  (stored) =>
    stored === undefined || stored === null ? fallback : shape(stored);

export const optional = <Value>(shape: Shape<Value>): Shape<Value | undefined> => orElse(shape, undefined);
export const optionalOrNull =
  <Value>(shape: Shape<Value>): Shape<Value | null | undefined> =>
  (stored) =>
    stored === null ? null : optional(shape)(stored);
export const nullable = <Value>(shape: Shape<Value>): Shape<Value | null> => orElse(shape, null);

/** The items that have the shape. One that is damaged does not cost the others. */
export function undamaged<Value>(shape: Shape<Value>, items: unknown[]): Value[] {
  return items.map((item) => shape(item)).filter((item): item is Value => item !== DAMAGED);
}

export const listOf =
  <Value>(shape: Shape<Value>): Shape<Value[]> =>
  (stored) =>
    Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;

export const listOrEmpty =
  <Value>(shape: Shape<Value>): Shape<Value[]> =>
  (stored) =>
    listOf(shape)(stored ?? []);

const isObject = (stored: unknown): stored is Record<string, unknown> =>
  typeof stored === 'object' && stored !== null && !Array.isArray(stored);

/** An object whose keys are data, such as paths. */
export const tableOf =
  <Value>(shape: Shape<Value>): Shape<Partial<Record<string, Value>>> =>
  (stored) =>
    isObject(stored)
      ? Object.fromEntries(
          Object.keys(stored).flatMap((key) => undamaged(shape, [stored[key]]).map((one) => [key, one])),
        )
      : DAMAGED;

export type Fields<Value> = { [Key in keyof Required<Value>]: Shape<Value[Key]> };

/** The compiler sees to it that every field has a shape. Those that a later release has added stay as they are. */
export const record =
  <Value>(fields: Fields<Value>): Shape<Value> =>
  (stored) => {
    if (!isObject(stored)) return DAMAGED;
    const value = { ...stored };
    for (const [key, shape] of Object.entries<Shape<unknown>>(fields)) {
      const field = shape(stored[key]);
      if (field === DAMAGED) return DAMAGED;
      if (field !== undefined) value[key] = field;
      else delete value[key];
    }
    return value as Value;
  };
