packages:
  - packages/*
engineStrict: true
# The packages name each other by plain versions, so that `npm pack` gives tarballs that install.
linkWorkspacePackages: true
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
