# One manifest holds every dependency, so that npm can install the repository from a git URL.
packages:
  - .
verifyDepsBeforeRun: install
# Every native dependency ships its binary in a package, so no install script needs to run.
ignoredBuiltDependencies:
  - chdb
  - cpu-features
  - esbuild
  - msgpackr-extract
  - protobufjs
  - sharp
  - ssh2
