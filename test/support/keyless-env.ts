const KEPT =
  /^(PATH|HOME|TMPDIR|XDG_\w+|DOCKER_\w+|DRILLBENCH_\w+|NODE_EXTRA_CA_CERTS|SSL_\w+|npm_config_\w+|\w+_proxy)$/i;

/** This shell's variables, without its credentials. */
export function drillbenchEnv() {
  const kept = Object.entries(process.env).filter(([name]) => KEPT.test(name));
  return { ...Object.fromEntries(kept), DRILLBENCH_NO_DOTENV: '1' };
}
