/** One row of the speed table. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  /** Left out when it could not be measured. */
  met?: boolean;
}

/** The sample that this fraction of all the samples do not exceed. */
export function percentile(samples: number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1] ?? Number.NaN;
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export const ms = (millis: number) => `${millis.toFixed(millis < 1 ? 2 : millis < 100 ? 1 : 0)} ms`;
