/** A kind of destination. A field that ends in `?` is optional, and the first field of `config` is its address. */
interface DestinationType {
  label: string;
  config: string[];
  credentials: string[];
}

const AWS = ['key', 'secret', 'session?'];
const LOGIN = ['username', 'password'];

export const DESTINATION_TYPES = new Map<string, DestinationType>([
  ['webhook', { label: 'Webhook', config: ['url', 'custom_headers?'], credentials: ['secret?'] }],
  ['aws_sqs', { label: 'AWS SQS', config: ['queue_url', 'endpoint?'], credentials: AWS }],
  ['aws_kinesis', { label: 'AWS Kinesis', config: ['stream_name', 'region', 'endpoint?'], credentials: AWS }],
  ['aws_s3', { label: 'AWS S3', config: ['bucket', 'region'], credentials: AWS }],
  ['rabbitmq', { label: 'RabbitMQ', config: ['server_url', 'exchange', 'tls?'], credentials: LOGIN }],
  ['kafka', { label: 'Kafka', config: ['brokers', 'topic', 'sasl_mechanism', 'tls?'], credentials: LOGIN }],
  ['gcp_pubsub', { label: 'GCP Pub/Sub', config: ['topic', 'project_id'], credentials: ['service_account_json'] }],
  ['azure_servicebus', { label: 'Azure Service Bus', config: ['name'], credentials: ['connection_string'] }],
  ['hookdeck', { label: 'Hookdeck Event Gateway', config: [], credentials: ['token'] }],
]);

/** The URL whose receiver answers for a destination: its own if it has one, else `<type>://<address>`. */
export function addressOf({ type, config }: { type: string; config: Record<string, string> }): string {
  const address = config[DESTINATION_TYPES.get(type)?.config[0] ?? ''] ?? '';
  return /^https?:/.test(address) ? address : `${type}://${address}`;
}
