#!/usr/bin/env bash
# watch.sh BUILD ENTT_INCLUDE [SAMPLE]
#
# Times septet-watch from saving each of a sample's sources to the game being back at its frame, ten seconds into its
# playthrough, beside compiling a file that only includes EnTT. BUILD is configured with the preset `watch`.
set -euo pipefail
export LC_ALL=C SDL_VIDEODRIVER=${SDL_VIDEODRIVER:-offscreen} SDL_AUDIODRIVER=dummy

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1 entt=$2 sample=${3:-lantern}
[[ -f $entt/entt/entt.hpp ]] || { echo "watch.sh: $entt has no entt/entt.hpp to compare with" >&2 && exit 1; }
compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
scratch=$(mktemp -d)
watch=
trap '[[ -z $watch ]] || { kill "$watch" && wait "$watch"; }; rm -rf "$scratch"' EXIT

# The best of three, in microseconds, since other work on the machine only ever adds time.
best_of() {
    local best=0 start took
    for _ in 1 2 3; do
        start=${EPOCHREALTIME/./}
        "$@"
        took=$((${EPOCHREALTIME/./} - start))
        ((best != 0 && best < took)) || best=$took
    done
    echo "$best"
}

await_game() {
    read -r -t "$1" -u 3 line && [[ $line == "at frame "* ]] && return
    cat "$scratch/log" >&2
    echo "watch.sh: the game did not come back" >&2
    exit 1
}

save() {
    touch "$1"
    await_game 60
}

echo '#include <entt/entt.hpp>' >"$scratch/entt.cpp"
peer=$(best_of "$compiler" -std=c++20 -O0 -I "$entt" -c "$scratch/entt.cpp" -o "$scratch/entt.o")

mkfifo "$scratch/said"
"$root/modules/app/septet-watch" "$build/bin/septet-$sample" --input "$root/tests/playthroughs/$sample.input" \
    --seek 600 >"$scratch/said" 2>"$scratch/log" &
watch=$!
exec 3<"$scratch/said"
await_game 3600

printf '%-24s %8s %8s %8s\n' "Saved" seconds ratio "at most"
for source in "$root/samples/$sample"/src/*.cpp; do
    ours=$(best_of save "$source") || exit 1
    awk -v name="${source##*/}" -v ours="$ours" -v peer="$peer" 'BEGIN {
        printf "%-24s %8.2f %8.2f %8.2f %s\n", name, ours / 1e6, ours / peer, 2, ours <= 2 * peer ? "met" : "MISSED" }'
done
awk -v peer="$peer" 'BEGIN { printf "%-24s %8.2f\n", "<entt/entt.hpp> alone", peer / 1e6 }'
