import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

interface Source {
  path: string;
  text: string;
}

export function sources(folders: string[], pattern: RegExp): Source[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((path) => pattern.test(path))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

export function addressOf({ path }: Source): string {
  return dirname(path).replace(/^app|\/\(\w+\)/g, '') || '/';
}

function exportedNames(text: string): string[] {
  const declared = text.matchAll(/^export (?:async )?(?:const|let|function|default)\s+(\w+)/gm);
  const listed = text.matchAll(/^export (?:const )?\{([^}]*)\}/gm);
  return [...declared, ...listed].flatMap(([, names]) => names?.match(/\w+(?=\s*(,|$))/g) ?? []);
}

/** A route's methods as `PUT /a/[id]`, or a file's server actions as `folder/name`. */
export function entryPoints(source: Source): string[] {
  const { path, text } = source;
  if (/\/route\.tsx?$/.test(path))
    return exportedNames(text).flatMap((name) => (METHODS.includes(name) ? `${name} ${addressOf(source)}` : []));
  // An action written inside a component has no name that a test could give, so it always counts as untested.
  if (/^\s+['"]use server['"]/m.test(text.replace(/^\n+/gm, ''))) return [`an inline action in ${path}`];
  return /^['"]use server['"]/m.test(text)
    ? exportedNames(text).map((name) => `${basename(dirname(path))}/${name}`)
    : [];
}

export function routesIn(folder: string): string[] {
  return sources([folder], /\/route\.tsx?$/).flatMap(entryPoints);
}
