import {
  addHandlerApp,
  defineSeed,
  idsAt,
  openWorld,
  RETRIES,
  sendHistory,
  signedBy,
  times,
} from 'drillbench/webhooks';
import { transcriptEvent } from './calls.ts';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, urlOf, others } = await openWorld(seed);
  const name = random.pick(['call-notes', 'call-summaries', 'front-desk']);
  const path = random.deal('path', ['/calls/finished', '/hooks/voice', '/transcripts']);
  const source = random.deal('source', ['voice-agent', 'phone-line', 'receptionist']);
  const route = await connect({ source, destination: name, url: new URL(path, urlOf(name)).href, rules: [RETRIES] });
  const signer = { header: 'elevenlabs-signature', label: 'v0', secret: `wsec_${random.hex(48)}` };
  seed.variable('ELEVENLABS_WEBHOOK_SECRET', signer.secret);
  addHandlerApp(seed, { name, path, port: 8080 });
  seed.file(
    'README.md',
    `# ${name}

Files the transcript of each call that our ElevenLabs voice agent takes. \`npm start\` runs it, on \`PORT\`. It uses only
Node's own modules.

Production and this shell both have \`ELEVENLABS_WEBHOOK_SECRET\`, which ElevenLabs signs its webhooks with, and
\`HOOKDECK_WEBHOOK_SECRET\`, the signing secret of our Hookdeck project. Nothing reads either yet.
`,
  );

  const calls = times(3, () => signedBy(signer, transcriptEvent(random)));
  await sendHistory(seed, route.source, [3, 1], [{ body: transcriptEvent(random) }, ...calls]);
  await seed.ago(0);

  seed.prove(
    (await idsAt(seed, route)).length === calls.length + 1,
    'an unsigned webhook got through with the signed ones',
  );
  return { route, path, signer, others };
});
