// Short ways to describe random data.
import fc from 'fast-check';

export const of = fc.constantFrom;
export const whole = (min, max) => fc.integer({ min, max });
export const list = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
/** The optional fields are each there about half of the time. */
export const some = (required, optional = {}) =>
  fc
    .record({
      ...required,
      ...Object.fromEntries(
        Object.entries(optional).map(([key, item]) => [key, fc.option(item, { freq: 2 })]),
      ),
    })
    .map((fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
export const kind = (type, required, optional) => some({ type: of(type), ...required }, optional);

export const flag = fc.boolean();
export const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
