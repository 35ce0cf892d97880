import { readFileSync } from 'node:fs';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { isStepCount, streamText, wrapLanguageModel } from 'ai';
import { connectServers, skillTools } from './program-tools.ts';
import type { ProgramEvent, ProgramInput } from './protocol.ts';
import { causeOf, wholeReplies } from './whole-replies.ts';

const print = (event: ProgramEvent): void => void process.stdout.write(`${JSON.stringify(event)}\n`);

function languageModel({ model, baseUrl: baseURL, apiKey }: ProgramInput) {
  if (model.provider === 'anthropic') return createAnthropic({ baseURL: `${baseURL}/v1`, apiKey })(model.id);
  if (model.provider === 'openai') return createOpenAI({ baseURL, apiKey }).responses(model.id);
  return createOpenAICompatible({ name: model.provider, baseURL, apiKey, includeUsage: true })(model.id);
}

async function run(input: ProgramInput): Promise<void> {
  const servers = await connectServers(input.mcpUrls);
  const skills = skillTools(input.skills);
  const system = [input.systemPrompt, ...servers.instructions, ...skills.instructions].filter(Boolean).join('\n\n');
  print({ type: 'began' });
  const result = streamText({
    model: wrapLanguageModel({
      model: languageModel(input),
      middleware: wholeReplies(input.streamRetries, (text) => print({ type: 'retry', text })),
    }),
    instructions: system || undefined,
    prompt: input.prompt,
    tools: { ...servers.tools, ...skills.tools },
    providerOptions: input.providerOptions,
    stopWhen: isStepCount(input.maxTurns),
    // The gateway retries, so that it can tell an outage from the agent's own time.
    maxRetries: 0,
    // Errors are read from the stream below; the default would print each again.
    onError() {},
  });

  const open = { text: '', reasoning: '' };
  for await (const part of result.stream) {
    if (part.type === 'text-delta') open.text += part.text;
    if (part.type === 'reasoning-delta') open.reasoning += part.text;
    if (['text-end', 'reasoning-end', 'tool-call', 'finish-step'].includes(part.type)) {
      for (const type of ['reasoning', 'text'] as const) {
        if (open[type] !== '') print({ type, text: open[type] });
        open[type] = '';
      }
    }
    if (part.type === 'tool-call') {
      print({ type: 'call', id: part.toolCallId, name: servers.fullName(part.toolName), input: part.input });
    }
    if (part.type === 'tool-result') print({ type: 'output', id: part.toolCallId, text: String(part.output) });
    if (part.type === 'tool-error') print({ type: 'error', id: part.toolCallId, text: causeOf(part.error) });
    if (part.type === 'error') return print({ type: 'failed', text: causeOf(part.error) });
  }
  const { toolCalls, text } = await result.finalStep;
  print({ type: 'ended', stop: toolCalls.length > 0 ? 'max_turns' : 'completed', answer: text });
}

// The SDK's warnings would otherwise be printed among the events.
globalThis.AI_SDK_LOG_WARNINGS = ({ warnings }) => console.error(JSON.stringify(warnings));
await run(JSON.parse(readFileSync(0, 'utf8'))).catch((error) => print({ type: 'failed', text: causeOf(error) }));
