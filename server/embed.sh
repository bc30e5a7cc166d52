#!/bin/sh
# Prints C source that holds the given files, as the table declared in http/assets.h.
set -eu

media_type() {
    case $1 in
    *.html) echo 'text/html; charset=utf-8' ;;
    *.css) echo 'text/css; charset=utf-8' ;;
    *.js) echo 'text/javascript; charset=utf-8' ;;
    *.svg) echo 'image/svg+xml' ;;
    *.yaml) echo 'application/yaml' ;;
    *) echo "$0: no media type for $1" >&2 && exit 1 ;;
    esac
}

echo '#include "http/assets.h"'
echo 'const asset assets[] = {'
for file; do
    path=/${file#server/}
    [ "$path" != /web/index.html ] || path=/
    type=$(media_type "$file")
    echo "{\"$path\", \"$type\", (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "}, $(wc -c <"$file")},"
done
echo '};'
echo "const size_t asset_count = $#;"
