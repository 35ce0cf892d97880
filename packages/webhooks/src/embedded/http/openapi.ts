import { z } from 'zod';
import type { Endpoint } from './endpoint.ts';

const errorSchema = z.object({
  code: z.string(),
  status: z.number(),
  message: z.string(),
  data: z.unknown().optional(),
});

function jsonContent(schema: z.ZodType, io: 'input' | 'output'): object {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return { 'application/json': { schema: converted } };
}

function operationOf({ route, summary, query = [], body, response, status = 200 }: Endpoint): object {
  const inPath = [...route.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  return {
    summary,
    parameters: [...inPath, ...query.map((name) => ({ name, in: 'query', schema: {} }))],
    requestBody: body && { content: jsonContent(body, 'input') },
    responses: {
      [status]: { description: 'Success', content: jsonContent(response, 'output') },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** An OpenAPI 3.1 document, without `servers`. */
export function openApiDocument(title: string, endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const each of endpoints) {
    const [method = '', path = ''] = each.route.replace(/:(\w+)/g, '{$1}').split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(each) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title,
      version: '2025-07-01',
      description: 'A list filter takes `k=v`, several values as `k[0]=v`, or a comparison as `k[gte]=v`.',
    },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: { Error: { description: 'An error', content: jsonContent(errorSchema, 'output') } },
    },
  };
}
