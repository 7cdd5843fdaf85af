// assemble.js writes site.js.

export const FILES: Record<string, string>;
