import type { AgentOutput, AgentReport, TranscriptPart } from '#core';
import { skillUse } from '../bundles/skill-use.ts';
import { cutShort, type Ending, failedModelCall } from '../endings.ts';
import { answerParts, readEvents } from '../read-events.ts';
import { programEventSchema } from './protocol.ts';

/** Reads what `program.ts` prints. */
export function parseAiSdk(output: AgentOutput): AgentReport {
  const calls = new Map<string, Extract<TranscriptPart, { type: 'tool_call' }>>();
  const seen: { began?: true; ending?: Ending; answer?: string } = {};

  const transcript = readEvents(output.lines, programEventSchema, (event, at) => {
    switch (event.type) {
      case 'began':
        seen.began = true;
        return [];
      case 'text':
        seen.answer = event.text;
        return answerParts(event.text, at);
      case 'reasoning':
        return [{ type: 'reasoning', content: event.text, at }];
      case 'call': {
        const call = { type: 'tool_call', name: event.name, input: event.input, at } as const;
        calls.set(event.id, call);
        return [call];
      }
      case 'output':
      case 'error': {
        const call = calls.get(event.id);
        if (call) Object.assign(call, { [event.type]: event.text, endedAt: at });
        return call && [];
      }
      case 'retry':
        return [{ type: 'message', role: 'system', content: `Asking again for a cut reply: ${event.text}`, at }];
      case 'failed':
        seen.ending = seen.began ? failedModelCall(event.text) : { stop: 'crashed', fault: event.text };
        return [{ type: 'message', role: 'system', content: event.text, at }];
      case 'ended':
        seen.ending = { stop: event.stop };
        seen.answer = event.answer || seen.answer;
        return [];
    }
  });

  const ending = seen.ending ?? cutShort('The AI SDK agent', seen.began ?? false, output);
  return { answer: seen.answer ?? '', transcript, ...ending, ...skillUse(transcript) };
}
