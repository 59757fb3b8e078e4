#!/usr/bin/env bash
# web.sh NATIVE_BIN, under `septet-target with web`
#
# Times each playthrough under node beside the same on Linux, and weighs the pages of lantern and pong.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tests/benchmarks/timing.sh"
IFS=';' read -ra launcher <<<"$SEPTET_LAUNCHER"

heading "Playthrough" node native
for input in "$root"/tests/playthroughs/*.input; do
    name=$(basename "$input" .input)
    for _ in 1 2 3; do
        timed "$name" "$1/septet-${name%%-*}" --headless --input "$input"
        timed "$name-web" "${launcher[@]}" "$SEPTET_BIN/septet-${name%%-*}.js" --headless --input "$input"
    done
    row "$name" "$(best "$name-web" '$1')" "$(best "$name" '$1')" 2
done

time_rollback "${launcher[@]}" "$SEPTET_BIN/septet-hopper.js"

# What a player downloads: the files at the top of the pack, each gzipped as a host would.
weigh() {
    local archive bytes
    archive=$("$root/modules/app/septet-target" pack web "septet-$1" --out "$scratch")
    python3 -m zipfile -e "$archive" "$scratch/$1-page"
    bytes=$(find "$scratch/$1-page" -maxdepth 1 -type f -exec gzip -9 -c {} + | wc -c)
    row "$1" "${bytes}e-6" "$2" 1
}

heading "Page, gzipped" MB target
weigh lantern 2.5
weigh pong 0.8
