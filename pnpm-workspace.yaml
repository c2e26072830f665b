packages:
  - packages/*
  - apps/*
  - tooling

allowBuilds:
  esbuild: true
  protobufjs: false
