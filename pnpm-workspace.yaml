packages:
  - packages/*
engineStrict: true
# The packages name each other by plain versions, so that `npm pack` gives tarballs that install.
linkWorkspacePackages: true
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
# Wine does not show a link as a link, so under it cross-spawn finds its dependencies only at the top.
publicHoistPattern: [which, isexe, path-key, shebang-command, shebang-regex]
