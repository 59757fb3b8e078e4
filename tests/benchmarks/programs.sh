#!/usr/bin/env bash
# programs.sh BIN online|threads
#
# Times whole programs from outside: the samples with and without snapshots, or swarm on two threads and on one.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tests/benchmarks/timing.sh"

if [[ $2 == threads ]]; then
    for _ in 1 2 3 4 5; do
        for threads in 1 2; do
            timed "swarm$threads" "$1/septet-swarm" --headless --enemies 50000 --frames 600 --threads "$threads"
        done
    done
    heading "swarm at 50,000, wall" "two" "one"
    row "600 steps" "$(best swarm2 '$1')" "$(best swarm1 '$1')" 0.625
    exit
fi

heading "Playthrough, CPU" rollback without
for sample in lantern hopper tumble; do
    for _ in {1..15}; do
        for kind in septet plain; do
            timed "$kind-$sample" "$1/$kind-$sample" --headless --input "$root/tests/playthroughs/$sample.input"
        done
    done
    row "$sample" "$(best "septet-$sample" '$2 + $3')" "$(best "plain-$sample" '$2 + $3')" 1.05
done
time_rollback "$1/septet-hopper"
