import { describe, expect } from 'vitest';
import { test } from '#test';
import { findTestRuns } from '../src';

const OTHERS = { unit: 'jest', serve: 'node server.js', lint: 'eslint .', up: 'jest && node server.js' };

function runsOf(project, scripts, name = Object.keys(scripts)[0]) {
  project.write('package.json', JSON.stringify({ scripts: { ...OTHERS, ...scripts } }));
  return findTestRuns(`npm run ${name}`, project.dir);
}

describe('a script is a test', () => {
  test.for([
    { test: 'newrunner' },
    { test: './scripts/test' },
    { test: 'bash scripts/test' },
    { test: 'node test' },
    { 'test:api': 'make api' },
    { 'test-api': 'node api.js' },
    { test: 'jest && node report.js' },
    { test: 'npm run up' },
    { check: 'tsc && jest' },
    { check: 'jest --ci | tee log' },
    { check: 'jest || exit 1' },
    { check: 'jest && echo passed' },
    { check: 'node server.js & (cd api; jest) >log' },
    { check: 'if [ "$CI" ]; then jest --ci; else jest; fi' },
    { check: 'sh -c "tsc; npm run unit"' },
    { check: 'run-s lint unit' },
    { check: 'run-p unit lint' },
    { check: 'npm-run-all serve --parallel unit lint' },
    { check: 'tsc', postcheck: 'jest' },
  ])('%j', async (scripts, { project }) => {
    expect(await runsOf(project, scripts)).not.toEqual([]);
  });
});

describe('a script is no test', () => {
  test.for([
    { test: 'echo none && exit 1' },
    { 'test:types': 'tsc && npm run lint' },
    { 'test-style': 'prettier --check .' },
    { testing: 'newrunner' },
    { test: '/usr/bin/test -f a && ./node_modules/.bin/eslint .' },
    { go: 'node --test && start-server' },
    { go: 'npm test; (nohup node server.js &)', test: 'jest' },
    { go: 'jest &' },
    { go: 'npm run up' },
    { go: 'sh -c "jest; node server.js"' },
    { go: 'if [ -z "$CI" ]; then node server.js; else jest; fi' },
    { go: 'case $MODE in dev) vite ;; *) jest ;; esac' },
    { go: 'run-s unit serve' },
    { go: 'npm-run-all -p unit lint -s serve' },
    { go: 'jest', postgo: 'node server.js' },
    { start: 'node server.js', prestart: 'npm test', test: 'jest' },
  ])('%j', async (scripts, { project }) => {
    expect(await runsOf(project, scripts)).toEqual([]);
  });
});

test('each test of a script that ends in one needs its limit', async ({ project }) => {
  const runs = await runsOf(project, { check: 'jest && gtest --memory 1G mocha', precheck: 'ava' });
  expect(runs.map(({ name, limited }) => [name, limited])).toEqual([
    ['ava', false],
    ['jest', false],
    ['mocha', true],
  ]);
});

test('a trusted name counts as limited only where its text cannot be read', async ({ project }) => {
  expect(await runsOf(project, {}, 'test:e2e')).toMatchObject([{ limited: true }]);
  expect(await runsOf(project, { 'test:e2e': 'node e2e.js' })).toMatchObject([{ limited: false }]);
});

test('a script that sets up and then runs a test file is a test', async ({ project }) => {
  const runs = await runsOf(project, { 'test:db': 'npm run test:db:up && node test/db.js', 'test:db:up': './up.sh' });
  expect(runs.map(({ purpose }) => purpose)).toEqual(['set-up', 'test']);
});
