// assemble.js writes site.js.

export const FILES: Record<string, { url: string; integrity: string }>;
