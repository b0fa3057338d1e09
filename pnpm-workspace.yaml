packages:
  - packages/*
  - bench
  - examples/*
  - test/engines
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - bun
  - esbuild
