// Imports point one way only. Each layer may import those before it, and none beside it.

const CORE = [
  ['errors', 'time'],
  ['text'],
  ['catalog'],
  ['platform'],
  ['state'],
  ['settings'],
  ['runs'],
  ['snapshot'],
  ['verdict'],
  ['terminate'],
  ['survey'],
  ['diagnosis'],
  ['reaper', 'guard'],
  ['monitor'],
  ['index'],
];
const PACKAGES = [['trace'], ['core'], ['agents'], ['shell'], ['cli']];

function layered(layers, pathOf) {
  return layers.flatMap((layer, index) =>
    layer.flatMap((name) => {
      const above = layers
        .slice(index)
        .flat()
        .filter((other) => other !== name);
      const rule = {
        name: 'points-up',
        severity: 'error',
        from: { path: pathOf(name) },
        to: { path: above.map(pathOf) },
      };
      return above.length > 0 ? rule : [];
    }),
  );
}

module.exports = {
  forbidden: [
    { name: 'circle', severity: 'error', from: {}, to: { circular: true } },
    ...layered(CORE, (name) => `^packages/core/src/${name}[./]`),
    ...layered(PACKAGES, (name) => `^packages/${name}/`),
    {
      name: 'past-the-exports',
      severity: 'error',
      from: { path: '^packages/([^/]+)/' },
      to: { path: '^packages/', pathNot: '^packages/$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'verdict-reads-the-machine',
      severity: 'error',
      from: { path: '^packages/core/src/verdict/' },
      to: {
        path: [
          '^(node:)?(fs|os|child_process)$',
          '^packages/core/src/(platform/(?!tree|types)|snapshot/(?!facts)|state/)',
        ],
      },
    },
    {
      name: 'past-the-diagnosis-door',
      severity: 'error',
      from: { path: '^packages/core/src/', pathNot: '^packages/core/src/diagnosis/' },
      to: { path: '^packages/core/src/diagnosis/', pathNot: '/index\\.ts$' },
    },
    { name: 'unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/templates/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@test-orphan-guard/source', 'import', 'require', 'default'],
      extensions: ['.ts', '.js', '.json'],
    },
  },
};
