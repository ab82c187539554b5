// Runs npm only if what it reads has changed since it last succeeded, for the Maven build.
// Usage: node scripts/if-changed.js install|build
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGES = ['package.json', 'package-lock.json'];
const SOURCES = ['src', 'public', 'index.html', 'tsconfig.json', 'vite.config.js'];

const TASKS = {
  install: {
    command: 'npm ci --include=dev --ignore-scripts --loglevel=error',
    inputs: PACKAGES,
    outputs: ['node_modules/vite'],
    stamp: 'node_modules/.installed',
  },
  build: {
    command: 'npm run --silent build',
    inputs: [...PACKAGES, ...SOURCES, '../server/src/main/resources/openapi.yaml'],
    outputs: ['target/classes/static/index.html', 'target/generated/schema.ts'],
    stamp: 'target/built',
  },
};

function files(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => files(join(path, name)));
}

const { command, inputs, outputs, stamp } = TASKS[process.argv[2]];
const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
for (const file of inputs.flatMap(files)) hash.update(file).update(readFileSync(file));
const digest = hash.digest('hex');

if (![stamp, ...outputs].every(existsSync) || readFileSync(stamp, 'utf8') !== digest) {
  rmSync(stamp, { force: true });
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}
