name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # Nothing is published until the owner asks for it: see docs/releasing.md.
    if: ${{ vars.PUBLISH_TO_NPM == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test && npm run check-generated
      - name: Open the pull request for the next versions, or publish them
        uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
          commit: Release the pending changes
          title: Release the pending changes
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Push the root package's tag
        run: git push origin 'refs/tags/v*'
