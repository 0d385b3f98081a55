import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A file may import from its own layer and from those listed before it. */
const LAYERS = [
  ['lib/text', 'lib/lists', 'lib/money', 'lib/calendar', 'lib/i18n', 'lib/input', 'lib/markdown'],
  ['lib/config'],
  ['db'],
  ['lib/ledger'],
  ['lib/auth', 'lib/http'],
  ['lib/assistant', 'lib/statements'],
  ['lib/api'],
  ['app', 'middleware.ts'],
  ['ops', 'tests'],
];

const layerOf = (file) => LAYERS.findIndex((folders) => folders.some((folder) => `${file}/`.startsWith(`${folder}/`)));
const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** Type imports, re-exports and `import()` count too. */
function specifiers(source) {
  const found = source.matchAll(
    /^(?:import|export|\})(?: [^'\n]*)? from '(.+?)'|^import '(.+?)'|\bimport\('(.+?)'\)/gm,
  );
  return [...found].map((match) => match[1] ?? match[2] ?? match[3]);
}

function ownImports(file) {
  return specifiers(readFileSync(file, 'utf8'))
    .filter((specifier) => /^(\.|@\/)/.test(specifier))
    .map((specifier) => (specifier.startsWith('@/') ? specifier.slice(2) : posix.join(posix.dirname(file), specifier)))
    .map((path) => ['', '.ts', '.tsx', '/index.ts'].map((ending) => path + ending).find(isFile) ?? path);
}

function upwardImports(graph) {
  return [...graph].flatMap(([file, imports]) =>
    imports.filter((target) => layerOf(target) > layerOf(file)).map((target) => `${file} → ${target}`),
  );
}

function cycles(graph) {
  const found = [];
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return found.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (cleared.has(file)) return;
    for (const target of graph.get(file) ?? []) visit(target, [...trail, file]);
    cleared.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return found;
}

const sources = ['app', 'lib', 'db', 'ops']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.(tsx?|js)$/.test(file) && !/\.test\.tsx?$/.test(file))
  .concat('middleware.ts');
const graph = new Map(sources.map((file) => [file, ownImports(file)]));

test('every source file is in a layer', () => {
  expect(sources.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports run one way', () => {
  expect(graph.get('db/database.ts')).toContain('db/migrations/index.ts');
  expect(upwardImports(graph)).toEqual([]);
});

test('no files import each other, directly or not', () => {
  expect(cycles(graph)).toEqual([]);
});

test('the pure folders reach neither Node, Next nor the database', () => {
  const impure = (file) => specifiers(readFileSync(file, 'utf8')).some((name) => /^(node:|next|pg$|kysely)/.test(name));
  expect(sources.filter((file) => layerOf(file) === 0 && impure(file))).toEqual([]);
});

test('these checks see each form of import, an upward one and a cycle', () => {
  const source = `import a from 'a';\nimport type {\n  B,\n} from 'b';\nexport * from 'c';\nimport 'd';\nawait import('e');`;
  expect(specifiers(source)).toEqual(['a', 'b', 'c', 'd', 'e']);
  const tangled = new Map([
    ['app/a', ['db/b']],
    ['db/b', ['app/a']],
  ]);
  expect(upwardImports(tangled)).toEqual(['db/b → app/a']);
  expect(cycles(tangled)).toEqual(['app/a → db/b → app/a']);
});
