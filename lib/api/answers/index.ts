/**
 * Each export is one of the OpenAPI document's schemas. The compiler holds a route to the one that it names, and
 * `z.toZod` holds a schema to a service's type, optional fields included.
 */
export * from './accounts';
export * from './categories';
export * from './changes';
export * from './chats';
export * from './error';
export * from './files';
export * from './reports';
export * from './transactions';
export * from './user';
