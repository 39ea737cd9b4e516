import type { JsonSchema, ObjectSchema } from "../catalogue/json-schema.js";

// A reply is described in plain JSON Schema, which costs nothing at start-up, and these builders carry its type along.

/** `value` is never set: it only holds the type. */
export type Schema<Value> = JsonSchema & { value?: Value };
export type Shape<Value> = ObjectSchema & { value?: Value };
export type TypeOf<Described extends Schema<unknown>> = Exclude<Described["value"], undefined>;

type Properties = Record<string, Schema<unknown>>;
type Values<Given extends Properties> = { [Key in keyof Given]: TypeOf<Given[Key]> };
type AllOf<Shapes> = Shapes extends [Shape<infer First>, ...infer Rest] ? First & AllOf<Rest> : unknown;

export const text: Schema<string> = { type: "string" };
export const integer: Schema<number> = { type: "integer" };
export const flag: Schema<boolean> = { type: "boolean" };
/** A key that is true or absent. */
export const mark: Schema<true> = { type: "boolean" };

export const oneOf = <const Value extends string>(...values: Value[]): Schema<Value> => ({
  type: "string",
  enum: values,
});
export const listOf = <Item>(items: Schema<Item>): Schema<Item[]> => ({ type: "array", items });
export const texts: Schema<string[]> = listOf(text);

/** An object whose keys the schema leaves open. */
export const anyObject = <Value = Record<string, unknown>>(): Schema<NoInfer<Value>> => ({ type: "object" });

const shapeOf = (properties: ObjectSchema["properties"], required: string[]): ObjectSchema => ({
  type: "object",
  properties,
  ...(required.length > 0 && { required }),
});

/** An object with the keys that it always has, and then those that it may have. */
export const objectOf = <Always extends Properties, Maybe extends Properties = Record<never, never>>(
  always: Always,
  maybe?: Maybe,
): Shape<Values<Always> & Partial<Values<NoInfer<Maybe>>>> =>
  shapeOf({ ...always, ...maybe }, Object.keys(always));

/** An object with the keys of all these. */
export const allOf = <Shapes extends ObjectSchema[]>(...shapes: Shapes): Shape<AllOf<Shapes>> =>
  shapeOf(Object.assign({}, ...shapes.map((shape) => shape.properties)), [
    ...new Set(shapes.flatMap((shape) => shape.required ?? [])),
  ]);

/** One of two objects. Not every host reads `anyOf`, so the schema has the keys of both and requires what both do. */
export function either<A, B>(a: Shape<A>, b: Shape<B>): Shape<A | B> {
  const properties = { ...a.properties, ...b.properties };
  for (const [key, { enum: values }] of Object.entries(a.properties))
    if (values) properties[key] = oneOf(...new Set([...values, ...(b.properties[key]?.enum ?? [])]));
  return shapeOf(properties, a.required?.filter((key) => b.required?.includes(key)) ?? []);
}
