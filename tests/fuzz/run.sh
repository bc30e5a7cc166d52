#!/bin/sh
# Usage: run.sh BUILD 'LIBFUZZER FLAGS' TARGET...
# Each target starts from its lines of seeds.txt. An input that fails is left in BUILD.
set -eu
build=$1 flags=$2
shift 2

for target; do
    corpus=$build/corpus/$target
    rm -rf "$corpus" && mkdir -p "$corpus"
    count=0
    sed -n "s/^$target //p" "$(dirname "$0")/seeds.txt" | while IFS= read -r seed; do
        count=$((count + 1))
        printf %b "$seed" >"$corpus/seed-$count"
    done
    # shellcheck disable=SC2086 # the flags are several words
    if ! "$build/targets/$target" $flags -max_len=2048 -timeout=30 -artifact_prefix="$build/$target-" \
        "$corpus" 2>"$build/$target.log"; then
        tail -n 40 "$build/$target.log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$build/$target.log")"
done
