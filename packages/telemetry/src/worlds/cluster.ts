import type { Random } from '#core';
import type { Pod } from '../scenario/world.ts';

export const REGIONS = ['us-east-1', 'us-west-2', 'eu-west-1', 'ap-southeast-1', 'eu-central-1'];

export interface ClusterNode {
  name: string;
  zone: string;
  region: string;
}

export interface PodOptions {
  version?: string;
  language?: string;
  environment?: string;
  /** The nodes to use, in turn. By default pods are spread over the regions, and then over their nodes. */
  nodes?: ClusterNode[];
}

/** Kubernetes clusters, one in each region, whose names the seed chooses. */
export interface Cluster {
  regions: string[];
  nodes: ClusterNode[];
  /** Pods with the sixteen resource attributes that a collector would give them. */
  pods(service: string, count: number, options?: PodOptions): Pod[];
  /** Replaces pod `i` at minute `at[i]` with one of the new version on the same node. Pods beyond `at` stay. */
  rollOut(pods: Pod[], rollout: { version: string; at: number[] }): { pods: Pod[]; added: Pod[] };
}

export function cluster(
  random: Random,
  { regions: regionCount = 1, nodesPerRegion = 6, namespace = 'shop' } = {},
): Cluster {
  const regions = REGIONS.slice(0, regionCount);
  const nodes = regions.flatMap((region, r) =>
    Array.from({ length: nodesPerRegion }, (_, i) => ({
      name: `ip-10-${20 + r}-${i * 8 + random.int(0, 7)}-${random.int(4, 250)}`,
      zone: `${region}${'abc'[i % 3]}`,
      region,
    })),
  );
  const identity = (service: string, replicaSet: string): Record<string, string> => {
    const name = `${service}-${replicaSet}-${random.hex(5)}`;
    return { 'k8s.pod.name': name, 'k8s.pod.uid': random.hex(32).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') };
  };
  const spread = (): ClusterNode[] => {
    const byRegion = regions.map((region) => random.shuffle(nodes.filter((node) => node.region === region)));
    return Array.from({ length: nodesPerRegion }, (_, i) => byRegion.flatMap((list) => list[i] ?? [])).flat();
  };
  return {
    regions,
    nodes,
    pods(
      service,
      count,
      { version = someVersion(random), language = 'go', environment = 'production', nodes: on = spread() } = {},
    ) {
      const replicaSet = random.hex(9);
      const placed = Array.from({ length: count }, (_, i) => on[i % on.length] ?? []).flat();
      return placed.map((node) => ({
        resource: {
          'service.name': service,
          'service.namespace': namespace,
          'service.version': version,
          'deployment.environment.name': environment,
          'cloud.provider': 'aws',
          'cloud.region': node.region,
          'cloud.availability_zone': node.zone,
          'k8s.cluster.name': `main-${node.region}`,
          'k8s.namespace.name': namespace,
          'k8s.deployment.name': service,
          'k8s.container.name': service,
          'k8s.node.name': node.name,
          ...identity(service, replicaSet),
          'telemetry.sdk.name': 'opentelemetry',
          'telemetry.sdk.language': language,
        },
      }));
    },
    rollOut(pods, { version, at }) {
      const replicaSet = random.hex(9);
      const added = pods.slice(0, at.length).map(({ resource }, i) => ({
        from: at[i],
        resource: { ...resource, 'service.version': version, ...identity(resource['service.name'] ?? '', replicaSet) },
      }));
      return { pods: [...pods.map((pod, i) => ({ ...pod, to: at[i] ?? pod.to })), ...added], added };
    },
  };
}

/** A version such as 2.17.3. */
export const someVersion = (random: Random): string => `${random.int(1, 4)}.${random.int(2, 48)}.${random.int(0, 6)}`;

export const podName = (pod: Pod): string => pod.resource['k8s.pod.name'] ?? '';
