# Lint and formatting of all TypeScript.
npm ci --no-audit --no-fund
npm run --silent lint
