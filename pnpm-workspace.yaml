packages:
  - apps/*
  - packages/*
  - bench
  - test

# Their binaries arrive as optional dependencies, so no install script needs to run.
ignoredBuiltDependencies:
  - "@swc/core"
  - esbuild
  - protobufjs
  - sharp
