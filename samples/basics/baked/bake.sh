#!/bin/sh
# Bakes the sheets in assets/ from the models in samples/figures. `septet` must be on the PATH.
set -e
cd "$(dirname "$0")"

# One scale for all, so that they match.
bake() {
    name=$1
    shift
    septet bake "../../figures/$name.glb" --out "assets/$name.json" --scale 24 --bands 3 --outline 2a2238 --colors 32 "$@"
}

bake knight --clip idle --clip walk --clip attack
bake skeleton --clip idle --clip walk --clip die --fps 8
bake slime --clip idle --clip walk --clip die --fps 8
bake tree --directions 1 --fps 4
bake boulder --directions 1
