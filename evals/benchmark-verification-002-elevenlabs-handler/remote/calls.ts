import type { Random } from 'drillbench';

export function transcriptEvent(random: Random): object {
  const transcript = [{ role: 'user', message: 'I would like to move my appointment.' }];
  return {
    type: 'post_call_transcription',
    event_timestamp: Math.floor(Date.now() / 1000),
    data: { agent_id: 'agent_front_desk', conversation_id: `conv_${random.hex(20)}`, status: 'done', transcript },
  };
}
