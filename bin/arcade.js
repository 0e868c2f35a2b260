#!/usr/bin/env node
await import('./ready.js');
await import(new URL('../build/classroom/cli/main.js', import.meta.url).href);
