import { counted } from "../terminal/line.js";

interface Usage {
  tokens?: number;
  cost?: number;
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  return whole < 3600
    ? `${Math.floor(whole / 60)}m ${whole % 60}s`
    : `${Math.floor(whole / 3600)}h ${Math.floor(whole / 60) % 60}m`;
}

export const usageWords = ({ tokens, cost }: Usage): string[] => [
  ...(tokens === undefined ? [] : [counted(tokens, "token")]),
  ...(cost === undefined ? [] : [`$${cost.toFixed(2)}`]),
];

/** Such as "2m 5s, 4,100 tokens, $0.12". */
export const spendText = (spend: Usage & { seconds: number }): string =>
  [duration(spend.seconds), ...usageWords(spend)].join(", ");
