packages:
  - packages/*
  - bench
  - examples/*
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - esbuild
