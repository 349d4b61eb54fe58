#!/bin/sh
# Copy the browser's libraries, at the versions in package.json, into static/vendor with their licences.
set -eu
from=node_modules
to=static/vendor

# A page has no import map, which its content security policy would have to allow, so imports become relative.
copy() {
    sed -e '/^\/\/# sourceMappingURL/d' -e 's|from"preact"|from"./preact.js"|' "$from/$1" >"$to/$2.js"
    printf "$4\n" "$3" >"$to/$2.d.ts"
}
copy preact/dist/preact.module.js preact preact 'export * from "%s";'
copy preact/hooks/dist/hooks.module.js hooks preact/hooks 'export * from "%s";'
copy htm/dist/htm.module.js htm htm 'export { default } from "%s";'
copy socket.io-client/dist/socket.io.esm.min.js socket.io socket.io-client 'export * from "%s";'
cp "$from/@fontsource/roboto-slab/files/roboto-slab-latin-600-normal.woff2" "$to/roboto-slab.woff2"
for package in preact htm socket.io-client @fontsource/roboto-slab; do
    cp "$from/$package/LICENSE" "$to/LICENSE-$(basename "$package").txt"
done
