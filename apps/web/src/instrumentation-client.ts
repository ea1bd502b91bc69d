// Zod would try `eval`, which the content security policy forbids. Set this way, it stays out of pages that need none.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
