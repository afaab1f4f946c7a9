// The subshell that stands for a program in the background, and its helper.

import { expect } from 'vitest';
import { ROOT, test } from '#test';

test('they end as a job that is signalled as a whole does, however its signals race', async ({ project, needs }) => {
  needs('bash');
  const script = `source '${ROOT}/shell/test-orphan-guard.bash'; set -m
    for round in $(seq 100); do
      rm -f up; test_orphan_guard_relay sh -c 'sleep 0.02; echo >up; exec sleep 20' & job=$!
      until [ -e up ]; do sleep 0.01; done; kill -TERM -- -$job
      for poll in $(seq 1000); do kill -0 $job || break; sleep 0.01; done
      if kill -0 $job; then kill -KILL -- -$job; echo hung; exit; fi
      wait $job; status=$?; [ $status = 143 ] || { echo "status $status"; exit; }
    done 2>/dev/null; echo ended`;
  expect((await project.run(['bash', '-c', script])).stdout).toBe('ended\n');
});
