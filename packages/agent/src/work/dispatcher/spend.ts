/** What a model's calls came to. A program that does not report one of these leaves it out. */
export interface Usage {
  /** Input, cached input and output together. */
  tokens?: number;
  /** In US dollars. */
  cost?: number;
}

const sum = (a: number | undefined, b: number | undefined): number | undefined =>
  a === undefined && b === undefined ? undefined : Math.round(((a ?? 0) + (b ?? 0)) * 1e6) / 1e6;

export function addUsage(a: Usage, b: Usage): Usage {
  const [tokens, cost] = [sum(a.tokens, b.tokens), sum(a.cost, b.cost)];
  return { ...(tokens !== undefined && { tokens }), ...(cost !== undefined && { cost }) };
}
