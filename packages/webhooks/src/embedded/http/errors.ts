import type { z } from 'zod';
import { ConfigError, parseWith } from '#core';

/** An answer of the API that is not a success. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly data: unknown;

  constructor(status: number, code: string, message: string, data?: unknown) {
    super(message);
    this.status = status;
    this.code = code;
    this.data = data;
  }

  toResponse(): Response {
    const { code, status, message, data } = this;
    return Response.json({ code, status, message, data }, { status });
  }
}

export function invalid(...problems: string[]): Refusal {
  return new Refusal(422, 'UNPROCESSABLE_ENTITY', problems.join('\n'), problems);
}

export function badRequest(message: string): Refusal {
  return new Refusal(400, 'BAD_REQUEST', message);
}

export function notFound(what: string): Refusal {
  return new Refusal(404, 'NOT_FOUND', `${what} was not found`);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  try {
    return parseWith(schema, value, where);
  } catch (error) {
    throw error instanceof ConfigError ? invalid(...error.problems.slice(0, 20)) : error;
  }
}
