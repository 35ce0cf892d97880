import { z } from 'zod';

export const checkSchema = z.object({
  /** A sentence that is true when it passes, and the same for every seed. */
  name: z.string().min(1),
  passed: z.boolean(),
  expected: z.string().optional(),
  found: z.string().optional(),
  notes: z.string().optional(),
  judgeNotes: z.string().optional(),
  /** Its share of the score. The default is 1. */
  weight: z.number().nonnegative().optional(),
  /** With false, it counts in the score but a trial can pass without it. */
  required: z.boolean().optional(),
  /** It checks that something was not done, so it earns only in proportion to the other checks. */
  guard: z.boolean().optional(),
  /** Why it could not be tried here. It then counts neither way. */
  notRun: z.string().optional(),
});
export type CheckResult = z.infer<typeof checkSchema>;

/** A few points that show an incident. Times are milliseconds since the Unix epoch. */
export const incidentChartSchema = z.object({
  title: z.string(),
  unit: z.string(),
  series: z.array(z.object({ name: z.string(), points: z.array(z.tuple([z.number(), z.number()])) })),
  onsets: z.array(z.number()),
  claims: z.array(z.number()),
});
export type IncidentChart = z.infer<typeof incidentChartSchema>;
