export { type EvalConfig, type RegistryServer, readEvalConfig } from './read-eval-config.ts';
export { type ExperimentToml, readExperimentToml } from './read-experiment-toml.ts';
export { readGatewayToml } from './read-gateway-toml.ts';
export { readMcpJson } from './read-mcp-json.ts';
export { selectPlugins, selectServers } from './select-arms.ts';
export { spanMatrix } from './span-matrix.ts';
export { tomlExperiments } from './toml-experiments.ts';
export { updateEvalConfig } from './update-eval-config.ts';
