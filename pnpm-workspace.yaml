packages:
  - packages/*
  - bench
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - esbuild
