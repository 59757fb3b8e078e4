#!/usr/bin/env bash
# compile.sh ENTT_INCLUDE [header|build|lisp]
#
# Times three things beside compiling a file that only includes EnTT: a file that only includes <septet/engine.hpp>; the
# first `./dev run` of a fresh copy of the project, on two cores and with no compiler cache; and the way from `septet
# new --kit lisp` to that game's first frame in a window, with the command of build/dev.
set -euo pipefail
export LC_ALL=C

fail() {
    echo "compile.sh: $*" >&2
    exit 1
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
entt=$1 what=${2:-all}
[[ -f $entt/entt/entt.hpp ]] || fail "$entt has no entt/entt.hpp to compare with"
[[ $what =~ ^(header|build|lisp|all)$ ]] || fail "no measurement \"$what\"; there are: header, build, lisp"
compiler=${CXX:-$(command -v clang++-19 || echo c++)}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Appends the command's wall, user and system seconds to the file of that name.
timed() {
    local TIMEFORMAT='%R %U %S'
    { time "${@:2}" >"$scratch/log" 2>&1; } 2>>"$scratch/$1" || { cat "$scratch/log" >&2 && fail "$1 failed"; }
}

# The least of an expression over a file of times, since other work on the machine only ever adds to them.
best() {
    awk "{ print $2 }" "$scratch/$1" | sort -n | sed -n 1p
}

compile() {
    echo "#include <$2>" >"$scratch/$1.cpp"
    timed "$1" "$compiler" -std=c++20 -I "$3" -c "$scratch/$1.cpp" -o "$scratch/$1.o"
}

row() {
    awk -v name="$1" -v ours="$2" -v peer="$3" -v most="$4" 'BEGIN {
        printf "%-26s %8.2f %8.2f %8.2f %8.2f %s\n", name, ours, peer, ours / peer, most,
            ours <= most * peer ? "met" : "MISSED" }'
}

wants() {
    [[ $what == all || $what == "$1" ]]
}

first_frame() {
    "$root/build/dev/bin/septet" new "$1" --kit lisp
    XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy "$root/build/dev/bin/septet" run "$1" --frames 1
}

# By turns, so that a change in the machine's load falls on both.
for turn in 1 2 3 4 5 6 7; do
    compile peer entt/entt.hpp "$entt"
    if wants header; then compile header septet/engine.hpp "$root/engine/include"; fi
    if wants lisp; then timed lisp first_frame "$scratch/game$turn"; fi
done

printf '%-26s %8s %8s %8s %8s\n' "${compiler##*/}" seconds EnTT ratio "at most"
if wants header; then
    row "<septet/engine.hpp>, CPU" "$(best header '$2 + $3')" "$(best peer '$2 + $3')" 1
fi
if wants lisp; then
    row "A new Lisp game, wall" "$(best lisp '$1')" "$(best peer '$1')" 1
fi
if wants build; then
    mkdir "$scratch/project"
    tar -C "$root" --exclude=./build --exclude=./.git -cf - . | tar -C "$scratch/project" -xf -
    timed build env -u PRESET CCACHE_DISABLE=1 CMAKE_BUILD_PARALLEL_LEVEL=2 \
        "$scratch/project/dev" run --headless --frames 1
    row "First ./dev run, wall" "$(best build '$1')" "$(best peer '$1')" 90
fi
