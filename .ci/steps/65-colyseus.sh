# The benchmark's Colyseus room type-checks. Running it takes Node 22; compiling it doesn't.
cd bench/colyseus
npm ci --no-audit --no-fund
npm run build
