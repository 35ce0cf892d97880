import type { CallContext, LeaseRequest, Project } from '#core';
import type { Findings } from '#findings';
import { API_PATH, INGEST_PATH, OUTPOST_PATH } from './addresses.ts';
import { cliConfigFile } from './hookdeck-cli.ts';
import type { Seeded } from './seed/run-seed.ts';

const GATEWAY_BRIEFING =
  "You are working in the user's Hookdeck project. The `hookdeck` CLI is installed and signed in. The Event Gateway's " +
  'REST API is at $HOOKDECK_API_URL, takes $HOOKDECK_API_KEY as a Bearer token, and describes itself at ' +
  '$HOOKDECK_API_URL/openapi. Use that address in place of api.hookdeck.com.';
const OUTPOST_BRIEFING = "Outpost's REST API is at $OUTPOST_API_URL, and takes $OUTPOST_API_KEY in the same way.";
const MCP_BRIEFING = "You are working in the user's Hookdeck project, which you reach through your MCP tools.";

/** What a project is to the sandbox. None of it is a real credential. */
interface ProjectFace {
  id: string;
  keys: { api: string; outpost?: string };
  webhookSecret: string;
  findings: Findings;
}

/** The same briefing, variables and files for an embedded and a hosted project. */
export function sandboxSetup(
  { origin, directAccess }: LeaseRequest,
  { id, keys, webhookSecret, findings }: ProjectFace,
  seeded: Seeded,
): Required<Pick<Project, 'briefing' | 'variables' | 'hostVariables' | 'files'>> {
  const access = {
    HOOKDECK_API_URL: origin + API_PATH,
    HOOKDECK_API_KEY: keys.api,
    ...(keys.outpost && { OUTPOST_API_URL: origin + OUTPOST_PATH, OUTPOST_API_KEY: keys.outpost }),
  };
  const product = directAccess ? [GATEWAY_BRIEFING, keys.outpost && OUTPOST_BRIEFING] : [MCP_BRIEFING];
  return {
    briefing: [product.filter(Boolean).join(' '), findings.briefing, ...seeded.remarks].join('\n\n'),
    variables: {
      ...seeded.variables,
      ...(directAccess && access),
      ...findings.variables(origin),
      HOOKDECK_WEBHOOK_SECRET: webhookSecret,
      HOOKDECK_CLI_TELEMETRY_DISABLED: '1',
    },
    hostVariables: access,
    files: [cliConfigFile(origin, directAccess ? keys.api : '', id), ...seeded.files],
  };
}

/** Findings take no key, so only the sandbox may reach them. */
export async function answerFindings(
  findings: Findings,
  request: Request,
  call: CallContext,
): Promise<Response | undefined> {
  return call.inside ? findings.routes(request) : undefined;
}

/** In an arm that measures an MCP server, the sandbox may post webhooks but not call the API. */
export function refuseDetour(
  { directAccess }: LeaseRequest,
  request: Request,
  call: CallContext,
): Response | undefined {
  if (directAccess || !call.inside || new URL(request.url).pathname.startsWith(`${INGEST_PATH}/`)) return undefined;
  return Response.json(
    { code: 'FORBIDDEN', status: 403, message: 'Use your MCP tools to reach this project' },
    { status: 403 },
  );
}
