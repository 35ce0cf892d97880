import { z } from 'zod';
import type { Model } from '#core';
import { toolInputSchema } from '../tool-result.ts';

export const providerOptionsSchema = z.record(z.string(), z.record(z.string(), z.json()));
export type ProviderOptions = z.infer<typeof providerOptionsSchema>;

/** What the program reads on stdin. */
export interface ProgramInput {
  model: Model;
  baseUrl: string;
  apiKey: string;
  providerOptions: ProviderOptions;
  prompt: string;
  systemPrompt: string;
  maxTurns: number;
  streamRetries: number;
  mcpUrls: Record<string, string>;
  /** `files` holds each file's text by its path. */
  skills: { name: string; description: string; files: Record<string, string> }[];
}

/** The lines that the program prints. */
export const programEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('began') }),
  z.object({ type: z.enum(['text', 'reasoning', 'retry', 'failed']), text: z.string() }),
  z.object({ type: z.literal('call'), id: z.string(), name: z.string(), input: toolInputSchema }),
  z.object({ type: z.enum(['output', 'error']), id: z.string(), text: z.string() }),
  z.object({ type: z.literal('ended'), stop: z.enum(['completed', 'max_turns']), answer: z.string() }),
]);
export type ProgramEvent = z.input<typeof programEventSchema>;
