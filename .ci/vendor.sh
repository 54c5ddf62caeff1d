#!/bin/sh
# Copies the versions of Preact and htm that package.json pins into the static files: `npm run vendor`.
set -eu
vendor=blindplay/static/blindplay/vendor

# Browsers resolve only relative imports, and the source maps are not shipped.
copy() {
    sed -e 's|from"preact"|from"./preact.js"|' -e '/^\/\/# sourceMappingURL=/d' "node_modules/$1" >"$vendor/$2"
}

copy preact/dist/preact.mjs preact.js
copy preact/hooks/dist/hooks.mjs hooks.js
copy htm/dist/htm.mjs htm.js
cp node_modules/preact/LICENSE "$vendor/preact.LICENSE.txt"
cp node_modules/htm/LICENSE "$vendor/htm.LICENSE.txt"
