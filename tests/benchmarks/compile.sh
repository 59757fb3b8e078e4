#!/usr/bin/env bash
# compile.sh ENTT_INCLUDE [build|new|lisp|pack]
#
# Times three things beside compiling a file that only includes EnTT: the first `./dev run` of a fresh copy of the
# project, on two cores and with no compiler cache; the way from `septet new --kit lisp` to that game's first frame in
# a window; and a new topdown game's first `./dev pack web`, once another game has filled the cache. The last two use
# the command of build/dev. `new` also times the way from a fresh copy to a game of one's own, beside that first run.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tests/benchmarks/timing.sh"

entt=$1 what=${2:-all}
[[ -f $entt/entt/entt.hpp ]] || fail "$entt has no entt/entt.hpp to compare with"
[[ $what =~ ^(build|new|lisp|pack|all)$ ]] || fail "no measurement \"$what\"; there are: build, new, lisp, pack"
compiler=${CXX:-$(command -v clang++-19 || echo c++)}
septet=$root/build/dev/bin/septet

compile() {
    echo "#include <$2>" >"$scratch/$1.cpp"
    timed "$1" "$compiler" -std=c++20 -I "$3" -c "$scratch/$1.cpp" -o "$scratch/$1.o"
}

wants() {
    [[ $what == all || $what == "$1" ]]
}

first_frame() {
    "$septet" new "$1" --kit lisp
    XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy "$septet" run "$1" --frames 1
}

first_pack() {
    "$septet" new "$1" --kit topdown
    "$1/dev" pack web
}

fresh_copy() {
    mkdir "$1"
    tar -C "$root" --exclude=./build --exclude=./.git -cf - . | tar -C "$1" -xf -
}

first_game() {
    "$1/dev" new "$2" --kit topdown
    "$2/dev" run --headless --frames 1
}

# By turns, so that a change in the machine's load falls on both.
for turn in 1 2 3 4 5 6 7; do
    compile peer entt/entt.hpp "$entt"
    if wants lisp; then timed lisp first_frame "$scratch/game$turn"; fi
    if wants pack && ((turn <= 3)); then timed pack first_pack "$scratch/packed$turn"; fi
done

heading "${compiler##*/}" seconds EnTT
if wants lisp; then
    row "A new Lisp game, wall" "$(best lisp '$1')" "$(best peer '$1')" 1
fi
if wants pack; then
    row "A first web pack, wall" "$(best pack '$1')" "$(best peer '$1')" 30
fi
if wants build || wants new; then
    unset PRESET
    export CCACHE_DISABLE=1 CMAKE_BUILD_PARALLEL_LEVEL=2
    fresh_copy "$scratch/project"
    timed build "$scratch/project/dev" run --headless --frames 1
    row "First ./dev run, wall" "$(best build '$1')" "$(best peer '$1')" 88
fi
if wants new; then
    fresh_copy "$scratch/checkout"
    timed new first_game "$scratch/checkout" "$scratch/own"
    heading "From a fresh copy" seconds "dev run"
    row "A game of one's own, wall" "$(best new '$1')" "$(best build '$1')" 1.3
fi
