# What the benchmarks that time whole programs share.
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Appends the command's wall, user and system seconds to the file of that name.
timed() {
    local TIMEFORMAT='%R %U %S'
    { time "${@:2}" >"$scratch/log" 2>&1; } 2>>"$scratch/$1" || { cat "$scratch/log" >&2 && fail "$1 failed"; }
}

# The least of an expression over a file of times, since other work on the machine only ever adds to them.
best() {
    awk "{ print $2 }" "$scratch/$1" | sort -n | sed -n 1p
}

heading() {
    printf '%-26s %8s %8s %8s %8s\n' "$@" ratio "at most"
}

row() {
    awk -v name="$1" -v ours="$2" -v peer="$3" -v most="$4" 'BEGIN {
        printf "%-26s %8.2f %8.2f %8.2f %8.2f %s\n", name, ours, peer, ours / peer, most,
            ours <= most * peer ? "met" : "MISSED" }'
}

# Restoring hopper and playing eight frames again, with their snapshots, beside a frame at 60 Hz. Takes the program.
time_rollback() {
    timed rollback "$@" --check-rollback --input "$root/tests/playthroughs/hopper.input"
    heading "A rollback of 8 frames" ms "a frame"
    row hopper "$(sed -n 's/.* frames takes \([0-9.]*\) ms.*/\1/p' "$scratch/log")" 16.67 0.25
}
