# Baked levels against navcat, an independent Recast/Detour.
cd reference/navcat
npm ci --no-audit --no-fund
npm test
